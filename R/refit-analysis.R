#' Do the conclusions depend on a few cases?
#'
#' Runs the whole analysis again without some cases, selection included, and says in words what
#' changed in the final model: a term being selected, a slope's sign, its significance at .05, or
#' the size of its effect. Sizes are those of beta: .1 is small, .3 medium and .5 large. A slope
#' that moves by more than its standard error is named too, as is a change of .10 in R squared. A
#' term such as `scale(x)` keeps its units, so that the two slopes can be compared.
#'
#' @param fit A result of [regress()] on a data frame.
#' @param cases The cases' row numbers or row names in the data, or a condition on the data's rows
#'   or on the fit's cases, such as `abs(rstandard(fit)) > 2.5`. By default, those that `rules` flag
#'   by their standardized residual, Mahalanobis distance or Cook's distance, and those that
#'   [assumptions()] finds influential. A bare number is a row
#'   of the data, and not a place in `residuals(fit)`, which lacks the incomplete rows.
#' @param rules A result of [cutoffs()].
#' @return A list of class `plumbline_refit`: the fits `with` and `without` the `cases`, and the
#'   `changes` as sentences, of which there are none if nothing changed. It prints the two fits side
#'   by side, and `plot()` draws each beta with and without the cases.
#' @examples
#' refit_without(regress(mpg ~ hp, mtcars))
#' refit_without(regress(dist ~ speed, cars), cases = c(23, 49))
#' @export
refit_without <- function(fit, cases = NULL, rules = cutoffs("standard")) {
  check_fit(fit)
  check_rows(fit, "Refits")
  cases <- as_cases(fit, cases %||% flagged_cases(fit, as_cutoffs(rules)))
  fits <- list(with = fit, without = if (length(cases) > 0) refit_cases(fit, cases) else fit)
  reports <- lapply(fits, new_report, models = "last")
  changes <- c(
    model_changes(reports), slope_changes(side_by_side_rows(reports), selects(model_plan(fit)))
  )
  new_result(c(fits, list(cases = cases, changes = changes)), "plumbline_refit")
}

#' @rawNamespace S3method(analysis_of, plumbline_refit, refit_methods)
refit_methods <- function(x) {
  new_analysis(
    "a refit", refit_tables, refit_apa_table, refit_sentences, refit_plot, "coefficients"
  )
}
