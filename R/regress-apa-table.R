regression_apa_table <- function(x, level = NULL, vcov = NULL, models = NULL, bootstrap = NULL,
                                 labels = NULL) {
  bootstrap <- matching_bootstrap(bootstrap, x, level, vcov)
  report <- apa_regression(x, level %||% bootstrap$level %||% usual_level, vcov, models, labels)
  rows <- with_bootstrap(coefficient_statistics(report), report, bootstrap)
  stepped <- length(report$columns) > 1
  first <- !duplicated(rows$model)
  steps <- c(fit_statistics(report), change_statistics(report))
  steps <- steps[c("r_squared", "adj_r_squared", if (stepped) "r_squared_change", "p_change")]
  tests <- model_tests(report)
  steps$f <- tests$f[match(seq_along(report$columns), report$models)]
  tested <- c(if (is.null(bootstrap)) "t", "p")
  data <- c(
    rows[c("model", "term", "b", "lower", "upper", "se", "beta", tested, "part_squared")],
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
        t = measure_column(italic("t"), 2), p = p_column(italic("p")),
        part_squared = p_column(squared(italic("sr"))),
        f = measure_column(italic("F"), 2), r_squared = column(r_squared, decimals = 2),
        adj_r_squared = column(paste("Adj.", r_squared), decimals = 2),
        r_squared_change = column(paste0(sign_of("change"), r_squared), decimals = change_decimals)
      )
    ),
    notes = c(
      lapply(c(
        apa_regression_notes(report, rows), f_df_sentence(report, tests),
        bootstrap_note(bootstrap, stepped)
      ), remark),
      star_notes(
        data$p_change, if (stepped) "r_squared_change" else "r_squared", stars_at(report$level)
      )
    )
  )
}

f_df_sentence <- function(report, tests) {
  shown <- which(!is.na(tests$f))
  steps <- if (length(report$columns) > 1) paste(" in Step", report$models[shown]) else ""
  df <- paste0("(", format_df(tests$df1[shown]), ", ", format_df(tests$df2[shown]), ")", steps)
  if (length(shown) > 0) {
    sprintf("%s tests the whole model, with %s = %s.", italic("F"), italic("df"), enumerate(df))
  }
}

bootstrap_note <- function(bootstrap, stepped) {
  if (!is.null(bootstrap)) {
    sprintf(
      "%s %s and %s are the bootstrap's too%s.", resampling_sentence(bootstrap), italic("SE"),
      italic("p"), if (stepped) ", all in the final step only" else ""
    )
  }
}

apa_regression_notes <- function(report, rows) {
  c(
    sprintf("%s = %s.", italic("N"), format_count(report$n)),
    sprintf("%s; %s = squared part correlation.", interval_legend(), squared(italic("sr"))),
    apa_model_notes(report, rows)
  )
}

# What a reader must know of the model, whichever columns a table has.
apa_model_notes <- function(report, rows) {
  r_squared <- squared(italic("R"))
  c(
    note_texts(c(
      coding_notes(report, rows), coded_number_notes(report, rows, advice = FALSE),
      context_notes(report, outcome = FALSE),
      list(robust_note(report, NULL, "Tests and intervals")),
      list(left_out_note(report), selection_note(report)), untestable_notes(report)
    )),
    if (report$constant == 0) paste("With no constant,", r_squared, "is measured about zero.")
  )
}
