coefficient_correlations_table <- function(report) {
  rows <- bind_fields(lapply(report$descriptions, coefficient_pairs, report = report))
  new_table(
    replace(
      rows, c("term", "with"), lapply(rows[c("term", "with")], column_names, report = report)
    ),
    "Coefficient Correlations",
    stubs = list(model = stub("Model"), term = stub(text = column_labels(report, rows$term))),
    columns = list(r = column("Correlations"), covariance = column("Covariances", "estimate")),
    notes = c(context_notes(report), list(robust_note(report, NULL, "These figures"))),
    spread = spread("with", column_labels(report, rows$with), c("r", "covariance"), after = 1)
  )
}

collinearity_table <- function(report) {
  rows <- bind_fields(map_with_progress(report$models, "Collinearity", function(model) {
    columns <- in_order_of_appearance(report, report$columns[[model]])
    columns <- c(if (report$constant == 1) 0L, columns)
    if (length(columns) > 0) {
      c(
        list(model = rep(model, length(columns)^2)),
        variance_decomposition(report$moments, columns)
      )
    }
  }))
  if (is.null(rows)) {
    return(NULL)
  }
  new_table(
    replace(rows, "term", list(column_names(report, rows$term))), "Collinearity Diagnostics",
    stubs = list(model = stub("Model"), dimension = stub("Dimension")),
    columns = list(
      eigenvalue = column("Eigenvalue", "estimate"), condition_index = column("Condition Index"),
      proportion = column("Variance Proportions", decimals = 2)
    ),
    notes = context_notes(report),
    spread = spread(
      "term", column_labels(report, rows$term), "proportion", 2, "Variance Proportions"
    )
  )
}
