# Tests of the outcome, the predictors and the size of the sample. See assumptions-checks.R.

outcome_finding <- function(report, evidence, limits) {
  if (!has_rows(report$fit)) {
    return(no_cases_reason)
  }
  distinct <- function(values) sum(!is.na(unique(as.vector(values))))
  outcome <- report$frame[[1]]
  # The first rows nearly always settle it.
  count <- distinct(utils::head(outcome, 1e4))
  stopped_early <- count > limits$few && length(outcome) > 1e4
  if (count <= limits$few) count <- distinct(outcome)
  list(
    verdict_of(doubtful = count <= limits$few, violated = count <= limits$too_few),
    paste0(if (stopped_early) "At least ", format_count(count), " distinct values"),
    statistic = count
  )
}

variance_finding <- function(report, evidence, limits) {
  constant <- which(utils::head(is_constant(report$moments), -1))
  violated <- length(constant) > 0
  list(
    verdict_of(violated = violated),
    if (violated) "Constant in this sample" else "All predictors vary",
    statistic = length(constant), concerns = enumerate(column_labels(report, constant))
  )
}

sample_size_finding <- function(report, evidence, limits) {
  predictors <- length(report$design$names)
  if (predictors == 0) {
    return("There are no predictors.")
  }
  ratio <- report$n / predictors
  list(
    verdict_of(doubtful = ratio < limits$few, violated = ratio < limits$too_few),
    sprintf("%s cases for %s", format_count(report$n), offered_predictors(report)),
    statistic = ratio
  )
}

offered_predictors <- function(report) {
  count <- length(report$design$names)
  paste0(count, if (selects(report$plan)) " candidate" else " predictor", if (count > 1) "s")
}

tolerance_finding <- function(report, evidence, limits) {
  collinearity_finding(evidence$vifs, limits, "Lowest", -1, 3)
}

vif_finding <- function(report, evidence, limits) {
  collinearity_finding(evidence$vifs, limits, "Highest", 1, 2)
}

# Tolerance is 1 / VIF, so the two have one verdict. A user's own tolerance is a firm limit.
collinearity_verdict <- function(vif, rules) {
  firm <- if (identical(intersect(rules$overridden, c("tolerance", "vif")), "tolerance")) {
    1 / rules$tolerance
  }
  verdict_of(doubtful = vif > 1 / rules$tolerance, violated = vif >= (firm %||% rules$vif))
}

collinearity_finding <- function(vifs, limits, extreme, power, decimals) {
  if (length(vifs) == 0) {
    return("It needs a constant and a predictor.")
  }
  judge <- function(rules) collinearity_verdict(max(vifs), rules)
  concerned <- vapply(vifs, collinearity_verdict, "", limits) != "met"
  text <- paste0(extreme, " ", format_numbers(max(vifs)^power, decimals, "estimate"), aside(vifs))
  list(judge(limits), if (max(vifs) == Inf) "Redundant" else text,
    statistic = max(vifs)^power, concerns = enumerate(names(vifs)[concerned]),
    other_sets = verdicts_of_other_sets(judge, limits)
  )
}

# The table's VIF does count that overlap, so a reader must be told why the two differ.
aside <- function(vifs) {
  if (isTRUE(attr(vifs, "has_relatives"))) " (apart from a term's own products and powers)" else ""
}

equal_slopes_finding <- function(report, evidence, limits) {
  test <- equal_slopes_test(report)
  if (!isTRUE(test$p >= 0)) {
    return("The model lets the slopes differ, or has too few cases to tell.")
  }
  list(
    weigh(test$p, test$share / limits$size), f_test_phrase(test$f, test$df1, test$df2, test$p),
    statistic = test$f, p = test$p
  )
}
