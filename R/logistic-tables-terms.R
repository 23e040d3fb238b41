# The tables of a logistic regression's terms.

# A table with a row for each model and term. `rows` come from name_tests().
term_table <- function(rows, title, columns, notes) {
  if (length(rows$model) > 0) {
    stubs <- list(model = stub("Step"), term = stub(text = rows$label))
    new_table(rows[c("model", "term", names(columns))], title, stubs, columns, notes)
  }
}

in_equation_table <- function(report, models) {
  rows <- bind_fields(lapply(models, logit_coefficients, report = report))
  interval <- paste(format_percent(report$level), "C.I. for Exp(B)")
  columns <- list(
    b = column("B", "estimate"), se = column("S.E.", "estimate"), wald = column("Wald"),
    df = count_column("df"), p = p_column(), odds_ratio = column("Exp(B)", "estimate"),
    lower = column("Lower", "estimate", spanner = interval),
    upper = column("Upper", "estimate", spanner = interval)
  )
  term_table(rows, block_title("Variables in the Equation", models), columns, c(
    logistic_context(report), coding_notes(report, rows), coded_number_notes(report, rows),
    estimate_notes(report, rows),
    if (models[1] > 0) list(left_out_note(report), selection_note(report))
  ))
}

not_in_equation_table <- function(report, models) {
  rows <- bind_fields(lapply(models, logit_scores, report = report))
  term_table(
    rows, block_title("Variables not in the Equation", models),
    list(score = column("Score"), df = count_column("df"), p = p_column()),
    list(footnote("Constant, or redundant given the model.", "df", which(rows$df == 0)))
  )
}

term_removed_table <- function(report) {
  removal <- report$settings$removal
  if (removal == "wald" && is.null(report$settings$criteria$information)) {
    return(NULL)
  }
  term_table(
    bind_fields(lapply(report$models, logit_removals, report = report)), "Model if Term Removed",
    list(
      log_likelihood = column("Model Log Likelihood"),
      change = column("Change in -2 Log Likelihood"), df = count_column("df"),
      p = p_column("Sig. of the Change")
    ),
    list(if (removal == "conditional" && is.null(report$settings$criteria$information)) {
      footnote("Based on conditional parameter estimates")
    })
  )
}

logit_correlations_table <- function(report) {
  rows <- bind_fields(lapply(report$models, function(model) {
    stage <- logistic_stage(report$fit, model)
    finite <- which(!stage$solution$columns %in% stage$unbounded)
    if (length(finite) > 0) {
      at <- matrix_cells(finite)
      list(
        model = rep(model, nrow(at)), row = stage$solution$columns[at[, 1]],
        column = stage$solution$columns[at[, 2]], r = cov2cor(stage$solution$inverse)[at]
      )
    }
  }))
  if (is.null(rows)) {
    return(NULL)
  }
  data <- list(
    model = rows$model, term = column_names(report, rows$row),
    with = column_names(report, rows$column), r = rows$r
  )
  new_table(data, "Correlation Matrix",
    list(model = stub("Step"), term = stub(text = column_labels(report, rows$row))),
    list(r = column("Correlation")),
    spread = spread("with", column_labels(report, rows$column), "r")
  )
}
