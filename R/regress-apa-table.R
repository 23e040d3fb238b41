regression_apa_table <- function(x, level = usual_level, vcov = NULL, models = NULL) {
  report <- apa_regression(x, level, vcov, models)
  rows <- coefficient_statistics(report)
  stepped <- length(report$columns) > 1
  first <- !duplicated(rows$model)
  steps <- c(fit_statistics(report), change_statistics(report))
  steps <- steps[c("r_squared", if (stepped) "r_squared_change", "p_change")]
  data <- c(
    rows[c("model", "term", "b", "lower", "upper", "se", "beta", "p", "part_squared")],
    lapply(steps, function(values) ifelse(first, values[rows$model], NA))
  )
  decimals <- apa_decimals(rows$b, rows$se)
  r_squared <- squared(italic("R"))
  labels <- column_labels(report, rows$column)
  change_decimals <- share_decimals(data$r_squared_change)
  new_table(data, paste(regression_name(report), "Predicting", outcome_label(report)),
    stubs = c(
      if (stepped) list(model = stub("Step")),
      list(term = stub("Predictor", replace(labels, rows$column == 0, "Constant")))
    ),
    columns = c(
      list(b = measure_column(italic("B"), decimals)), interval_columns(report$level, decimals),
      list(
        se = measure_column(italic("SE"), decimals), beta = column(sign_of("beta"), decimals = 2),
        p = p_column(italic("p")), part_squared = p_column(squared(italic("sr"))),
        r_squared = column(r_squared, decimals = 2),
        r_squared_change = column(paste0(sign_of("change"), r_squared), decimals = change_decimals)
      )
    ),
    notes = c(
      lapply(apa_regression_notes(report, rows), remark),
      star_notes(data$p_change, if (stepped) "r_squared_change" else "r_squared")
    )
  )
}

apa_regression_notes <- function(report, rows) {
  r_squared <- squared(italic("R"))
  c(
    sprintf(
      "%s = %s. %s; %s = squared part correlation.", italic("N"), format_count(report$n),
      interval_legend(), squared(italic("sr"))
    ),
    note_texts(c(
      coding_notes(report, rows), coded_number_notes(report, rows),
      context_notes(report, outcome = FALSE),
      list(robust_note(report, NULL, "Tests and intervals")),
      list(left_out_note(report), selection_note(report)), untestable_notes(report)
    )),
    if (report$constant == 0) paste("With no constant,", r_squared, "is measured about zero.")
  )
}
