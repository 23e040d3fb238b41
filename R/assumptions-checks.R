# Every check of assumptions, each as one record. Its limits stand nowhere else: its test, its rule
# in the table and the help page all read them here.
#
# `test(report, evidence, limits)` gives a verdict, the finding in words and any of `statistic`,
# `p`, `concerns` and `other_sets`; or else the reason why it cannot tell. Its `limits` include the
# user's cut-offs. `rule` is a template over them, and `topic` is the assumption as a paragraph
# names it.
new_check <- function(name, topic, test, rule, limits = list(), plot = "", remedy = "",
                      needs_cases = TRUE) {
  as.list(environment())
}

run_check <- function(check, report, evidence, rules) {
  limits <- c(check$limits, rules)
  found <- (if (check$needs_cases) evidence$lacking) %||% check$test(report, evidence, limits)
  if (is.character(found)) found <- list("not testable", found)
  list(
    check = check$name, statistic = as.double(found[["statistic"]] %||% NA),
    p = as.double(found[["p"]] %||% NA), finding = found[[2]], rule = rule_text(check, limits),
    verdict = found[[1]], depends_on_set = nzchar(found$other_sets %||% ""),
    concerns = found$concerns %||% "", plot = check$plot, remedy = check$remedy,
    other_sets = found$other_sets %||% ""
  )
}

rule_text <- function(check, limits) {
  bare <- function(x) sub("^0", "", sprintf("%.10g", x))
  cited <- function(name, source) {
    if (identical(limits[[name]], cutoff_sets$standard[[name]])) sprintf(" (%s)", source) else ""
  }
  words <- list(
    bare = bare, percent = format_percent, cited = cited,
    alarm = paste("Violated by p <", bare(alarm_level), "and")
  )
  compose(check$rule, list2env(c(limits, words)))
}

rules_for_help <- function() {
  checks <- assumption_checks()
  rules <- vapply(checks, function(check) rule_text(check, c(check$limits, cutoffs())), "")
  rows <- sprintf("| %s | %s |", vapply(checks, `[[`, "", "name"), rules)
  paste(c("| Check | Rule |", "|---|---|", rows), collapse = "\n")
}

assumption_checks <- function() c(model_checks(), error_checks(), case_checks(), design_checks())

model_checks <- function() {
  collinearity <- function(name, test, rule) {
    new_check(name, "collinearity", test, rule,
      plot = "matrix", needs_cases = FALSE, remedy = paste(
        "Drop or combine predictors that measure the same thing. Their separate slopes are",
        "imprecise, though predictions are not harmed."
      )
    )
  }
  list(
    new_check("continuous outcome", "the number of values of the outcome", outcome_finding,
      "More than {few} values; {too_few} will not do", list(few = 6, too_few = 2),
      remedy = "Use logistic regression for two values, and consider ordinal regression for a few.",
      needs_cases = FALSE
    ),
    new_check("non-zero variance", NA, variance_finding, "No predictor is constant",
      remedy = "Leave it out, or sample cases that differ on it.", needs_cases = FALSE
    ),
    new_check("cases per predictor", "the number of cases per predictor", sample_size_finding,
      "{few} or more (a rule of thumb); under {too_few} will not do", list(few = 10, too_few = 3),
      remedy = "Use fewer predictors or more cases, and trust adjusted R Square over R Square.",
      needs_cases = FALSE
    ),
    collinearity(
      "collinearity: tolerance", tolerance_finding,
      "Above {bare(tolerance)}{cited('tolerance', 'Menard, 1995')}"
    ),
    collinearity("collinearity: VIF", vif_finding, "Below {vif}{cited('vif', 'Myers, 1990')}")
  )
}

error_checks <- function() {
  in_order <- function(name, test, rule, size) {
    new_check(name, "independence in case order", test, rule, list(size = size), "sequence", paste(
      "If the rows are in time order, add time or a lag to the model, or use vcov = \"HAC\".",
      "If they are sorted by something else, that may be an omitted variable or a cluster."
    ))
  }
  normality <- function(name, test, rule, size) {
    new_check(name, "normality of the errors", test, rule, list(size = size), "qq", paste(
      "Check for outliers, transform the outcome, or use bootstrap_coefficients(). In a large",
      "sample",
      "this harms prediction intervals more than tests of slopes."
    ))
  }
  list(
    new_check(
      "linearity", "linearity", linearity_finding,
      "{alarm} a curve that holds {percent(size)} of the residual variance (Ramsey's RESET)",
      list(size = .05), "predictors",
      "Transform a predictor as bulge() suggests, or add its square or an interaction."
    ),
    new_check(
      "equal variance", "equal variance", spread_finding,
      "{alarm} a variance that varies by {percent(size)} (Koenker's Breusch-Pagan)",
      list(size = .35), "zresid", paste(
        "Use summary(fit, vcov = \"HC3\") or bootstrap_coefficients(); or transform the outcome,",
        "or weight with variance_weights()."
      )
    ),
    in_order(
      "independence", independence_finding,
      "{alarm} a value outside {bare(2 - 2 * size)} to {bare(2 + 2 * size)} (Durbin-Watson)", .25
    ),
    in_order("trend with case order", trend_finding, "{alarm} a correlation of {bare(size)}", .2),
    normality("normal errors: skewness", shape_finding("skewness"), "{alarm} a size of {size}", 1),
    normality("normal errors: kurtosis", shape_finding("kurtosis"), "{alarm} a size of {size}", 2),
    normality(
      "normal errors: Shapiro-Wilk", shapiro_finding, "{alarm} W of {bare(1 - size)} or less", .05
    )
  )
}

case_checks <- function() {
  check <- function(name, topic, test, rule, limits, plot) {
    new_check(name, topic, test, rule, limits, plot, paste(
      "Check those cases for errors, and see with refit_without() whether the conclusions depend",
      "on",
      "them. Do not delete a case only because it fits badly."
    ))
  }
  counted <- function(beyond, rule) {
    rule <- paste("About {percent(round(1 - 2 * pnorm(-beyond), 2))} lie within;", rule)
    name <- paste("residuals beyond", sprintf("%g", beyond))
    check(name, "outliers", count_finding, rule, list(beyond = beyond), "histogram")
  }
  list(
    counted(2, "violated by twice the expected count, with p < {bare(alarm_level)}"),
    counted(2.5, "violated likewise"),
    check(
      "outliers", "outliers", outlier_finding,
      "A residual of {outlier} is a likely outlier, but chance gives some", list(size = .05),
      "zresid"
    ),
    check(
      "Mahalanobis distance", NA, mahalanobis_finding,
      "Within chi-square at p < {bare(mahalanobis)} but for what chance gives", list(), "influence"
    ),
    check(
      "leverage", NA, leverage_finding,
      "Hat values below {leverage} times their mean, or below {bare(least)}", list(least = .2),
      "influence"
    ),
    check(
      "Cook's distance", "influential cases", cook_finding,
      "Below {sub('/n', ' / N', cook)}{cited('cook', 'Weisberg, 1982')}", list(), "cook"
    )
  )
}

design_checks <- function() {
  check <- function(name, remedy) {
    new_check(name, NA, function(...) "The data cannot show this.",
      "Follows from how the data were gathered",
      remedy = remedy, needs_cases = FALSE
    )
  }
  list(
    check(
      "measurement error",
      "Report each predictor's reliability; error in a predictor biases the slopes."
    ),
    check(
      "clustering", "If cases come in groups or repeats, use a clustered vcov or a mixed model."
    ),
    check(
      "omitted variables",
      "Plot the residuals against other variables, as in plot(fit, zresid ~ z)."
    )
  )
}
