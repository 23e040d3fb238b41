# What each term outside a model would do if it alone were entered next.
excluded_variables_table <- function(report) {
  rows <- excluded_candidates(report)
  if (is.null(rows)) {
    return(NULL)
  }
  data <- excluded_statistics(report, rows)
  if (!any(rows$several)) data[c("f", "df")] <- NULL
  if (!wants(report, "tol")) data[c("vif", "min_tolerance")] <- NULL
  labels <- ifelse(rows$several, report$labels$terms[rows$term], column_labels(report, rows$column))
  with_beta <- function(own) own[!is.na(data$beta_in[own])]
  by_model <- lapply(split(seq_along(rows$model), rows$model), with_beta)
  new_table(data, "Excluded Variables",
    stubs = list(model = stub("Model"), term = stub(text = labels)),
    columns = list(
      beta_in = column("Beta In"), t = column("t"), f = column("F"), df = count_column("df"),
      p = p_column(), partial = column("Partial Correlation"),
      tolerance = tolerance_column("Tolerance"), vif = vif_column(),
      min_tolerance = tolerance_column("Minimum Tolerance")
    ),
    notes = c(
      context_notes(report),
      if (!is.null(report$vcov)) list(footnote("These tests use the usual standard errors.", "p")),
      predictor_notes(report, "beta_in", by_model, unique(rows$model), "Predictors in the Model:")
    )
  )
}
