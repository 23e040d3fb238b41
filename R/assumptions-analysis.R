#' Can the model be trusted?
#'
#' Checks the final model's assumptions, and gives a verdict on each: `"met"`, `"doubtful"`,
#' `"violated"` or `"not testable"`. "Met" means that the data show no problem, not that there is
#' none; small samples hide much.
#'
#' # How verdicts are reached
#'
#' A test alone would condemn every large sample, and a size alone many small ones. So a check is
#' *violated* when its p is very small **and** the departure reaches the size below, and *doubtful*
#' when p is under `r sub("^0", "", doubt_level)` and it reaches half that size.
#'
#' `r rules_for_help()`
#'
#' Skewness and kurtosis take Shapiro-Wilk's p where there is one, since their own z tests raise too
#' many false alarms in small samples.
#'
#' RESET misses a U in one predictor, and Koenker's test a bow tie. So each predictor's square is
#' tested too, and the variance along the predictions and their square. The p of these is adjusted
#' for their number, and the finding shows one that matters.
#'
#' Influence is judged by what happens to the slopes. Outliers that mask each other are found
#' against a least trimmed squares fit, for up to 10,000 cases and 30 coefficients; past that, and
#' with `frequencies`, cases are judged against the least-squares fit. When a few cases produce a
#' curve, a funnel or a skew, they come first, and those checks are of the other cases.
#'
#' The order of the rows is evidence only if `order` declares it. Otherwise Durbin-Watson is at
#' worst doubtful, and not testable in a file that is sorted by the outcome.
#'
#' Tolerance, VIF and Cook's distance follow the [cutoffs()] alone, and the output says when another
#' set would give another verdict. A factor's VIF is the generalised VIF to the power 1 / df. A term
#' is not held against its own square or product, whether the formula or the data made that.
#' Regression assumes nothing about the predictors' distribution, so Mahalanobis distance and
#' leverage are at worst doubtful.
#'
#' `vignette("validation")` gives how often the verdicts are right in simulations.
#'
#' # Logistic regression
#'
#' Collinearity is judged as above, among the predictors themselves. The other checks are these.
#'
#' `r rules_for_help(logistic_checks())`
#'
#' Linearity is the score test of x log x for each score that the model does not already curve, with
#' the score shifted first if it is not all positive. The bend is its root mean square.
#'
#' @param fit A result of [regress()] or [logistic_regression()].
#' @param rules A result of [cutoffs()], or the name of a set.
#' @param order The order of observation: a formula such as `~ time`, or `TRUE` for the rows' own.
#' @return A table with one row for each `check`: its `statistic` and `p`, the `finding` in words,
#'   the `rule` and its source, the `verdict`, whether that `depends_on_set`, the cases or terms
#'   that it `concerns`, the `plot` to look at, the `remedy`, and what a failure puts at `risk`.
#' @examples
#' assumptions(regress(dist ~ speed, cars))
#' assumptions(regress(mpg ~ wt + disp, mtcars), cutoffs("strict"))
#' @export
assumptions <- function(fit, rules = cutoffs("standard"), order = NULL) {
  rules <- as_cutoffs(rules)
  if (inherits(fit, "plumbline_split")) {
    return(stack_results(fit, assumptions, rules, order))
  }
  check_fit(fit, logistic = TRUE)
  if (is_logistic(fit) && !is.null(order)) {
    refuse("`order` is for a linear regression. Leave it out.")
  }
  report <- new_report(fit)
  judged <- if (is_logistic(fit)) judge_logistic(report, rules) else judge_model(
    report, rules, order
  )
  structure(assumptions_table(judged, report, rules), name = "assumptions")
}
