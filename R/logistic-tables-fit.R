# How well each of a logistic regression's models fits.

chi_squared_columns <- function() {
  list(chi_squared = column("Chi-square"), df = count_column("df"), p = p_column())
}

omnibus_table <- function(report) {
  models <- seq_along(report$columns)
  blocks <- report$steps$block
  earlier <- c(rbind(models - 1, match(blocks, blocks) - 1, 0))
  rows <- c(
    list(model = rep(models, each = 3), test = rep(c("step", "block", "model"), length(models))),
    compare_likelihoods(report, rep(models, each = 3), earlier)
  )
  new_table(rows, "Omnibus Tests of Model Coefficients",
    list(model = stub("Step"), test = stub(text = capitalise(rows$test))), chi_squared_columns(),
    list(footnote(
      "A negative chi-square is what was lost by removing terms.", "chi_squared",
      which(rows$chi_squared < -1e-6)
    ))
  )
}

logistic_summary_table <- function(report) {
  models <- seq_along(report$columns)
  new_table(logit_fit_statistics(report, models), "Model Summary", list(model = stub("Step")),
    list(
      deviance = column("-2 Log likelihood"), cox_snell = column("Cox & Snell R Square"),
      nagelkerke = column("Nagelkerke R Square")
    ),
    c(
      if (length(models) <= most_detailed_models) predictor_notes(report, "deviance", models),
      list(if (report$constant == 0) remark("With no constant, R Square is against even odds."))
    )
  )
}

# The rows that `describe` gives for the tally of each model's predictions.
tally_rows <- function(report, predictions, describe) {
  bind_fields(lapply(report$models, function(model) {
    rows <- describe(predictions$tally(model))
    c(list(model = rep(model, length(rows[[1]]))), rows)
  }))
}

hosmer_lemeshow_table <- function(report, predictions) {
  rows <- tally_rows(report, predictions, function(tally) {
    hosmer_lemeshow_test(hosmer_lemeshow_groups(tally))
  })
  new_table(rows, "Hosmer and Lemeshow Test", list(model = stub("Step")), chi_squared_columns(),
    list(footnote("The test needs three or more different predictions.", "df", which(rows$df == 0)))
  )
}

hosmer_lemeshow_groups_table <- function(report, predictions) {
  rows <- tally_rows(report, predictions, function(tally) {
    groups <- hosmer_lemeshow_groups(tally)
    list(
      group = seq_along(groups$n), observed_0 = groups$n - groups$events,
      expected_0 = groups$n - groups$expected, observed_1 = groups$events,
      expected_1 = groups$expected, n = groups$n
    )
  })
  spanners <- paste(report$labels$outcome, "=", outcome_labels(report))
  new_table(rows, "Contingency Table for Hosmer and Lemeshow Test",
    list(model = stub("Step"), group = stub("Group")),
    list(
      observed_0 = count_column("Observed", spanner = spanners[1]),
      expected_0 = column("Expected", spanner = spanners[1]),
      observed_1 = count_column("Observed", spanner = spanners[2]),
      expected_1 = column("Expected", spanner = spanners[2]), n = count_column("Total")
    )
  )
}

roc_table <- function(report, predictions) {
  rows <- tally_rows(report, predictions, function(tally) roc_area(tally, report$level))
  interval <- interval_title(report$level)
  new_table(rows, "Area Under the ROC Curve", list(model = stub("Step")),
    list(
      area = column("Area"), se = column("Std. Error"),
      lower = column("Lower Bound", spanner = interval),
      upper = column("Upper Bound", spanner = interval)
    ),
    list(remark("Chance gives .5. The area would be somewhat smaller in new cases."))
  )
}
