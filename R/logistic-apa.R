# A logistic regression in APA style. It speaks of odds, and never of risk or likelihood.

logistic_apa_table <- function(x, level = usual_level, models = NULL, labels = NULL) {
  report <- logistic_report(x, level, models, labels, in_words = TRUE)
  rows <- bind_fields(lapply(report$models, logit_coefficients, report = report))
  decimals <- apa_decimals(rows$b, rows$se)
  ratios <- ratio_decimals(rows)
  columns <- c(
    list(
      b = measure_column(italic("B"), decimals), se = measure_column(italic("SE"), decimals),
      wald = measure_column("Wald", 2), df = count_column(italic("df")), p = p_column(italic("p")),
      odds_ratio = measure_column(italic("OR"), ratios)
    ),
    interval_columns(level, ratios)
  )
  stepped <- length(report$columns) > 1
  models <- vapply(report$models, function(model) {
    paste0(
      if (stepped) paste("Step", model) else "Model", ": ", model_statistics(report, model), "."
    )
  }, "")
  notes <- c(
    sprintf("%s = %s.", italic("N"), format_count(report$n)),
    sprintf(
      "%s = odds ratio, for the odds that %s; %s.",
      italic("OR"), event_phrase(report), interval_legend()
    ),
    models,
    note_texts(c(
      coding_notes(report, rows), coded_number_notes(report, rows, advice = FALSE),
      context_notes(report, outcome = FALSE), estimate_notes(report, rows),
      list(left_out_note(report), selection_note(report))
    ))
  )
  new_table(
    rows[c("model", "term", names(columns))],
    paste(regression_name(report, "Logistic"), "Predicting", report$labels$outcome),
    c(if (stepped) list(model = stub("Step")), list(term = stub("Predictor", rows$label))), columns,
    lapply(notes, remark)
  )
}

model_statistics <- function(report, model, n = NULL) {
  test <- compare_likelihoods(report, model, 0)
  fit <- logit_fit_statistics(report, model)
  toString(c(
    if (test$df > 0) stated_chi_squared(test$chi_squared, test$df, test$p, n),
    paste("Cox-Snell", stated_share(italic("R"), fit$cox_snell)),
    paste("Nagelkerke", stated_share(italic("R"), fit$nagelkerke))
  ))
}

logistic_sentences <- function(x, level = usual_level, rules = "standard", labels = NULL,
                               digits = NULL, number = NULL) {
  report <- logistic_report(x, level, "last", labels, in_words = TRUE)
  predictions <- prediction_summaries(report)
  predictors <- odds_sentences(report, digits)
  rows <- judge_logistic(report, as_cutoffs(rules), predictions)$rows
  lone <- length(terms_of_columns(report, report$columns[[length(report$columns)]])) < 2
  rows <- lapply(rows, `[`, !is.na(rows$topic) & !(lone & rows$topic %in% "collinearity"))
  list(
    logistic_opening(report), logistic_model_sentences(report, predictions),
    if (length(predictors) > 0) c(table_sentence(number), predictors),
    verdict_sentences(worst_by_topic(rows), with_concerns(rows), NULL, "Diagnostic checks")
  )
}

# The findings, with what each problem concerns said before what it puts at risk.
with_concerns <- function(rows) {
  named <- nzchar(rows$risk) & nzchar(rows$concerns) & rows$topic != "sparse cells"
  rows$risk[named] <- sprintf("It concerned %s. %s", rows$concerns, rows$risk)[named]
  rows
}

as_percent <- function(share) paste0(format_numbers(100 * share, 1, leading_zero = TRUE), "%")

logistic_opening <- function(report) {
  counts <- logistic_outcome(report$fit)$counts
  by_tests <- selects(report$plan) && is.null(report$settings$criteria$information)
  c(
    sprintf(
      "A %s was used to predict the odds that %s (%s = %s).",
      tolower(regression_name(report, "Logistic")), event_phrase(report, "was", TRUE),
      italic("N"), format_count(report$n)
    ),
    sprintf(
      "That was so for %s of the cases (%s).", format_count(counts[2]),
      as_percent(counts[2] / report$n)
    ),
    sample_sentences(report$frame, report$n), subset_sentence(phrase = subset_text(report)),
    if (report$constant == 0) "The model had no constant.",
    if (!is.null(report$fit$offset)) "The model had an offset.", centring_sentence(report),
    if (by_tests) {
      sprintf(
        "Terms entered by the score test and left by %s.", removal_names[[report$settings$removal]]
      )
    },
    selection_sentences(report, "stepwise"), alpha_sentence(report$level),
    note_texts(list(left_out_note(report)))
  )
}

logistic_model_sentences <- function(report, predictions) {
  last <- length(report$columns)
  if (length(report$columns[[last]]) == 0) {
    return("No predictor was in the final model.")
  }
  counts <- predictions$classification(last)
  tally <- predictions$tally(last)
  fit <- hosmer_lemeshow_test(hosmer_lemeshow_groups(tally))
  better <- is_significant(compare_likelihoods(report, last, 0)$p, report$level)
  c(
    if (last > most_reported_steps) {
      sprintf("The analysis took %d steps.", last)
    } else if (last > 1) {
      vapply(seq_len(last), logistic_step_sentence, "", report = report)
    },
    sprintf(
      "The %smodel, with %s, %s significantly better than %s, %s.",
      if (last > 1) "final " else "", terms_phrase(report, report$columns[[last]]),
      if (better) "fitted" else "did not fit",
      if (report$constant == 1) "one with no predictors" else "even odds for every case",
      model_statistics(report, last, report$n)
    ),
    sprintf(
      paste(
        "At a cut of %s it classified %s of the cases correctly, where always guessing the more",
        "common outcome gives %s."
      ),
      format_numbers(report$settings$cut, 2, "adaptive"),
      as_percent(sum(diag(counts)) / sum(counts)),
      as_percent(max(rowSums(counts)) / sum(counts))
    ),
    sprintf(
      "The area under the ROC curve was %s.", format_numbers(roc_area(tally, report$level)$area, 2)
    ),
    if (can_misfit(report, tally)) {
      sprintf(
        "The Hosmer-Lemeshow test of misfit was %s, %s.", significant_or_not(fit$p, report$level),
        stated_chi_squared(fit$chi_squared, fit$df, fit$p)
      )
    }
  )
}

logistic_step_sentence <- function(report, step) {
  removed <- report$steps$removed[[step]]
  test <- compare_likelihoods(report, step, step - 1)
  if (test$df == 0) {
    return(sprintf("Step %d changed nothing.", step))
  }
  leaves <- length(removed) > 0
  verbs <- if (leaves) c("worsened", "did not worsen") else c("improved", "did not improve")
  sprintf(
    "In Step %d, %s %s %s the fit significantly, %s.", step, if (leaves) "removing" else "adding",
    terms_phrase(report, if (leaves) removed else report$steps$entered[[step]]),
    verbs[2 - is_significant(test$p, report$level)],
    stated_chi_squared(abs(test$chi_squared), test$df, test$p)
  )
}
