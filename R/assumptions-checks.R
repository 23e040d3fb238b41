# Every check of assumptions, each as one record. Its limits stand nowhere else: its test, its rule
# in the table and the help page all read them here.
#
# `test(report, evidence, limits)` gives a verdict, the finding in words and any of `statistic`,
# `p`, `concerns` and `other_sets`; or else the reason why it cannot tell. Its `limits` include the
# user's cut-offs. `rule` is a template over them, and `topic` is the assumption as a paragraph
# names it.
# `risk` is what a failure puts at risk, or a function of the number of cases that says so. A check
# of a `pattern` is judged without the cases that cause it, if a few do.
new_check <- function(name, topic, test, rule, limits = list(), plot = "", remedy = "", risk = "",
                      needs_cases = TRUE, pattern = FALSE) {
  as.list(environment())
}

# A row of findings. Its `rule` is the check itself, which only a table need put in words.
run_check <- function(check, report, evidence, rules) {
  limits <- c(check$limits, rules)
  found <- (if (check$needs_cases) evidence$lacking) %||% check$test(report, evidence, limits)
  if (is.character(found)) found <- list("not testable", found)
  risk <- if (is.function(check$risk)) check$risk(report) else check$risk
  list(
    check = check$name, statistic = as.double(found[["statistic"]] %||% NA),
    p = as.double(found[["p"]] %||% NA), finding = found[[2]], rule = list(check),
    verdict = found[[1]], depends_on_set = nzchar(found$other_sets %||% ""),
    concerns = found$concerns %||% "", plot = check$plot, remedy = check$remedy,
    risk = if (is_troubling(found[[1]])) risk else "", other_sets = found$other_sets %||% "",
    topic = as.character(check$topic)
  )
}

# Means of many cases are nearly normal, whatever the cases are.
normality_risk <- function(report) {
  if (report$n >= 100 && report$n >= 10 * report$fit$rank) {
    paste(
      "With this many cases, that matters for prediction intervals and leaves the coefficients'",
      "tests alone."
    )
  } else {
    "With so few cases, that can make p values and intervals inaccurate."
  }
}

influence_limits <- list(least = 1, gross = 2.5)

rule_text <- function(check, limits) {
  cited <- function(name, source) {
    if (identical(limits[[name]], cutoff_sets$standard[[name]])) sprintf(" (%s)", source) else ""
  }
  words <- list(
    bare = bare_number, percent = format_percent, cited = cited,
    alarm = paste("Violated by p <", bare_number(alarm_level), "and")
  )
  # cli would take two milliseconds over each.
  pieces <- strsplit(check$rule, "[{}]")[[1]]
  is_code <- seq_along(pieces) %% 2 == 0
  pieces[is_code] <- lapply(str2expression(pieces[is_code]), eval, c(limits, words), environment())
  paste(pieces, collapse = "")
}

rules_for_help <- function(checks = c(assumption_checks(), slope_checks())) {
  rules <- vapply(checks, function(check) rule_text(check, c(check$limits, cutoffs())), "")
  rows <- sprintf("| %s | %s |", vapply(checks, `[[`, "", "name"), rules)
  paste(c("| Check | Rule |", "|---|---|", rows), collapse = "\n")
}

assumption_checks <- function() {
  c(model_checks(), collinearity_checks(), error_checks(), case_checks(), design_checks())
}

model_checks <- function() {
  list(
    new_check("continuous outcome", "the number of values of the outcome", outcome_finding,
      "More than {few} values; {too_few} will not do", list(few = 6, too_few = 2),
      remedy = "Use logistic_regression() for two values, and perhaps an ordinal model for a few.",
      risk = "A line can then predict impossible values, and its errors cannot be normal.",
      needs_cases = FALSE
    ),
    new_check("non-zero variance", NA, variance_finding, "No predictor is constant",
      remedy = "Leave it out, or sample cases that differ on it.",
      risk = "Its slope cannot be estimated.", needs_cases = FALSE
    ),
    new_check("cases per predictor", "the number of cases per predictor", sample_size_finding,
      "{few} or more (a rule of thumb); under {too_few} will not do", list(few = 10, too_few = 3),
      remedy = "Use fewer predictors or more cases, and trust adjusted R Square over R Square.",
      risk = "The fit is then likely to look better than it would in a new sample.",
      needs_cases = FALSE
    )
  )
}

collinearity_checks <- function(plot = "matrix") {
  collinearity <- function(name, test, rule) {
    new_check(name, "collinearity", test, rule,
      plot = plot, needs_cases = FALSE,
      remedy = "Drop or combine predictors that measure the same thing.",
      risk = "That makes the separate slopes imprecise, though it does not harm predictions."
    )
  }
  list(
    collinearity(
      "collinearity: tolerance", tolerance_finding,
      "Above {bare(tolerance)}{cited('tolerance', 'Menard, 1995')}; judged with the VIF"
    ),
    collinearity("collinearity: VIF", vif_finding, paste(
      "Below {bare(vif)}{cited('vif', 'Myers, 1990')};",
      "doubtful over {bare(round(min(1 / tolerance, vif), 2))}"
    ))
  )
}

has_covariates_and_groups <- function(fit) {
  inherits(fit, "plumbline_factorial") && length(covariate_names(fit)) > 0
}

slope_checks <- function() {
  list(new_check("equal slopes", "equal slopes", equal_slopes_finding,
    "{alarm} products that hold {percent(size)} of the residual variance", list(size = .02), "fit",
    "Add the interaction of the factor and the covariate, and probe it with simple_slopes().",
    "The difference between the groups then depends on the covariate, at any N.",
    needs_cases = FALSE
  ))
}

error_checks <- function() {
  in_order <- function(name, test, rule, size) {
    new_check(name, "independence in case order", test, rule, list(size = size), "sequence", paste(
      "If the rows are in time order, add time or a lag to the model, or use vcov = \"HAC\".",
      "If they are sorted by something else, that may be an omitted variable or a cluster."
    ), "Errors that depend on one another make standard errors too small or too large at any N.")
  }
  normality <- function(name, test, rule, size) {
    new_check(name, "normality of the errors", test, rule, list(size = size), "qq",
      "Check for outliers, transform the outcome, or use bootstrap_coefficients().", normality_risk,
      pattern = TRUE
    )
  }
  list(
    new_check(
      "linearity", "linearity", linearity_finding,
      "{alarm} a curve that holds {percent(size)} of the residual variance (Ramsey's RESET)",
      list(size = .05), "predictors",
      "Transform a predictor as bulge() suggests, or add its square or an interaction.",
      "The model can then misstate the relation, however many cases there are.",
      pattern = TRUE
    ),
    new_check(
      "equal variance", "equal variance", spread_finding,
      "{alarm} a variance that varies by {percent(size)} (Koenker's Breusch-Pagan)",
      list(size = .35), "zresid", paste(
        "Use summary(fit, vcov = \"HC3\") or bootstrap_coefficients(); or transform the outcome,",
        "or weight with variance_weights()."
      ),
      "That leaves the slopes unbiased, but can distort their standard errors and tests at any N.",
      pattern = TRUE
    ),
    in_order(
      "independence", independence_finding,
      paste(
        "{alarm} a value outside {bare(2 - 2 * size)} to {bare(2 + 2 * size)} (Durbin-Watson),",
        "if the order is declared"
      ), .25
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
  unusual <- "unusual values of the predictors"
  risks <- setNames(nm = c("outliers", unusual, "influential cases"), c(
    "Outliers widen the standard errors, and may be errors in the data.",
    "Such cases could move the slopes; whether they do is a matter of influence.",
    "The slopes may then describe a few cases more than they do the rest."
  ))
  check <- function(name, topic, test, rule, limits, plot) {
    new_check(name, topic, test, rule, limits, plot, paste(
      "Check those cases for errors, and see with refit_without() whether the conclusions depend",
      "on them. Do not delete a case only because it fits badly."
    ), risks[[topic]], pattern = startsWith(name, "residuals"))
  }
  counted <- function(beyond, rule) {
    rule <- paste("About {percent(round(1 - chance_beyond(beyond), 2))} lie within;", rule)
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
      "Mahalanobis distance", unusual, mahalanobis_finding,
      "Within chi-square at p < {bare(mahalanobis)} but for what chance gives", list(), "influence"
    ),
    check(
      "leverage", unusual, leverage_finding,
      "Hat values below {leverage} times their mean, or below {bare(least)}", list(least = .2),
      "influence"
    ),
    check(
      "Cook's distance", "influential cases", cook_finding,
      "Below {sub('/n', ' / N', cook)}{cited('cook', 'Weisberg, 1982')}", list(), "cook"
    ),
    check(
      "influence on the slopes", "influential cases", influence_finding, paste(
        "No case or masked group moves a slope by {least} SE; violated by {bare(gross)} SE, by",
        "outliers that do so, or by a case that alone determines a coefficient"
      ), influence_limits, "influence"
    )
  )
}

design_checks <- function(plotted = TRUE) {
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
      if (plotted) {
        "Plot the residuals against other variables, as in plot(fit, zresid ~ z)."
      } else {
        "Offer other variables in a further block."
      }
    )
  )
}
