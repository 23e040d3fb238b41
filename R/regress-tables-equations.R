# Short tables of one or several final models, for the analyses that stand on them.

equations_table <- function(reports) {
  rows <- bind_fields(lapply(reports, function(report) {
    fit <- lapply(fit_statistics(report), utils::tail, 1)
    c(fit[c("r", "r_squared")], list(mse = utils::tail(report$mse, 1)), model_tests(report))
  }))
  new_table(c(list(outcome = names(reports)), rows), "Model Summary",
    stubs = list(outcome = stub("Outcome", equation_labels(reports))),
    columns = c(
      list(r = column("R"), r_squared = column("R Square"), mse = column("MSE", "estimate")),
      f_test_columns("F")
    ),
    notes = c(equation_notes(reports[[1]]), list(robust_note(reports[[1]], "f", "The tests")))
  )
}

paths_table <- function(reports) {
  rows <- bind_fields(Map(function(report, name, label) {
    own <- coefficient_statistics(report)
    c(own, list(
      outcome = rep(name, length(own$b)), outcome_label = rep(label, length(own$b)),
      label = column_labels(report, own$column)
    ))
  }, reports, names(reports), equation_labels(reports)))
  columns <- append(estimate_columns(reports[[1]]$level, "B"), list(beta = column("Beta")), 2)
  new_table(rows[c("outcome", "term", names(columns))], "Coefficients",
    stubs = list(outcome = stub("Outcome", rows$outcome_label), term = stub(text = rows$label)),
    columns = columns,
    notes = c(
      lapply(unique(unlist(lapply(reports, centring_sentence))), remark),
      list(robust_note(reports[[1]], "se", "Standard errors, t, Sig. and intervals"))
    )
  )
}

total_equation <- "(total)"

equation_labels <- function(reports) {
  labels <- vapply(reports, function(report) report$labels$outcome, "")
  paste0(labels, ifelse(names(reports) == total_equation, " (total effect)", ""))
}

equation_notes <- function(report) {
  sample <- sample_notes(report$frame, report$n, report$source == "pairwise")
  subset <- subset_sentence(phrase = subset_text(report))
  c(lapply(c(sprintf("N = %s.", format_count(report$n)), subset), remark), sample)
}
