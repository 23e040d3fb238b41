pooled_apa_table <- function(x, level = usual_level, vcov = NULL, labels = NULL) {
  study <- study_pooled(x, level, vcov, labels, worded = TRUE)
  report <- study$report
  fit <- stated_share(italic("R"), study$models$r_squared)
  if (length(fit) > 1) fit <- paste(fit, "in Step", seq_along(fit))
  notes <- c(
    sprintf("%s = %s. %s.", italic("N"), format_count(report$n), enumerate(fit)),
    "FMI = fraction of missing information.", pooled_notes(study),
    note_texts(coding_notes(report, study$coefficients))
  )
  title <- paste("Pooled Regression Predicting", outcome_label(report))
  table <- with_apa_estimates(pooled_coefficients_table(study), title, level, notes)
  layout <- attr(table, "layout")
  layout$stubs <- Map(replace, layout$stubs, "header", c("Step", "Predictor"))
  layout$columns[c("beta", "fmi")] <- lapply(c(sign_of("beta"), "FMI"), column, decimals = 2)
  structure(table, layout = layout)
}

pooled_sentences <- function(x, level = usual_level, vcov = NULL, labels = NULL, digits = NULL) {
  study <- study_pooled(x, level, vcov, labels, worded = TRUE)
  report <- study$report
  models <- list2DF(study$models)
  last <- models[nrow(models), ]
  steps <- models[models$model > 1 & !is.na(models$p_change), ]
  rows <- list2DF(study$coefficients)
  rows <- rows[rows$model == last$model & rows$column > 0, ]
  list(
    c(
      sprintf(
        "A regression on multiply imputed data predicted %s (%s = %s).", outcome_label(report),
        italic("N"), format_count(report$n)
      ),
      pooled_notes(study), alpha_sentence(level),
      sprintf(
        "The gain at Step %d was %s, %s, %s.", steps$model,
        significant_or_not(steps$p_change, level),
        stated_share(paste0(sign_of("change"), italic("R")), steps$r_squared_change),
        f_test_phrase(steps$f_change, steps$df1_change, steps$df2_change, steps$p_change, italic)
      ),
      if (!is.na(last$p)) {
        sprintf(
          "The %smodel was %s, %s, %s.", if (last$model > 1) "final " else "",
          significant_or_not(last$p, level), stated_share(italic("R"), last$r_squared),
          stated_f_test(last)
        )
      }
    ),
    c(
      note_texts(coding_notes(report, study$coefficients)),
      sprintf(
        "The coefficient of %s was %s, %s.", column_labels(report, rows$column),
        signed_finding(rows$b, rows$p, level), stated_estimate(rows, level, rows$df, digits)
      )
    )
  )
}

pooled_plot <- function(x, level = usual_level, style = list()) {
  study <- study_pooled(x, level)
  rows <- list2DF(study$coefficients)
  rows <- rows[rows$model == max(rows$model) & rows$column > 0, ]
  if (nrow(rows) == 0) refuse("The model has no predictors to plot.")
  scale <- rows$beta / rows$b
  bars <- one_series(rows$beta, lower = rows$lower * scale, upper = rows$upper * scale)
  scene <- list(style = style, subtitle = sprintf("With %s intervals.", format_percent(level)))
  titles <- list(main = "Pooled Coefficients", x = "", y = "Beta")
  draw_bars(scene, bars, titles, category_codes(column_labels(study$report, rows$column)))
}
