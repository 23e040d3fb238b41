#' Simple slopes and the Johnson-Neyman regions
#'
#' Shows how a predictor's effect depends on one or two moderators, in any fit of [regress()] that
#' has their product. With `~ x | x` it gives the slope along a curve.
#'
#' A categorical predictor has an effect for each of its contrasts, and their joint test. A
#' moderator with categories or with two values is probed at each. Other variables are held at
#' their means, and the levels of other factors count alike. A value outside the data is named in
#' a note.
#'
#' The Johnson-Neyman boundaries are the values of the first moderator at which the effect's p
#' equals alpha. Only those within the data are given.
#'
#' The equations are those of Aiken and West (1991) and Hayes (2022). This package is not affiliated
#' with Hayes's PROCESS macro, though [run_syntax()] runs its calls.
#'
#' @param fit A result of [regress()] on a data frame.
#' @param formula `~ x | w`, or `~ x | w + z` for two moderators, whether the model adds their
#'   products or has the three-way one.
#' @param at Where to probe numeric moderators: `"sd"` for the mean and one SD either side,
#'   `"sd_in_range"` for the same held within the data, `"percentiles"` for the 16th, 50th and 84th,
#'   or a named list of raw values.
#' @param level The confidence level, between 0 and 1.
#' @param vcov As in [output_tables()].
#' @return A result with the tables `interaction` (the test, and its change in R squared), `slopes`
#'   and `johnson_neyman` (each boundary's `value`, and the `percent_below` and above it). A
#'   categorical predictor also has `tests`, and a three-way model its `conditional_interaction`.
#'   `models` and `coefficients` describe the fit. `plot()` draws the lines, and
#'   `plot(x, "johnson_neyman")` the effect along the moderator.
#' @examples
#' slopes <- simple_slopes(regress(mpg ~ wt * hp, mtcars, center = TRUE), ~ wt | hp)
#' slopes
#' plot(slopes)
#' apa_report(slopes)
#' @export
simple_slopes <- function(fit, formula, at = "sd", level = .95, vcov = NULL) {
  check_formula(formula, 1, "~ x | w")
  check_level(level)
  if (inherits(fit, "plumbline_split")) {
    return(map_groups(fit, simple_slopes, formula, at, level, vcov))
  }
  check_fit(fit)
  check_rows(fit, "Simple slopes")
  if (model_source(fit) == "pairwise") refuse("Simple slopes need missing = \"listwise\".")
  sides <- conditioned_variables(formula)
  if (length(sides$focal) != 1 || !length(sides$given) %in% 1:2 || anyDuplicated(sides$given)) {
    refuse("`formula` needs a predictor, a bar, and one or two moderators, as in ~ x | w.")
  }
  check_probing(at, variable_names(sides$given))
  fields <- list(fit = fit, focal = sides$focal[[1]], moderators = sides$given, at = at)
  result <- new_result(c(fields, list(level = level, vcov = vcov)), "plumbline_slopes")
  study <- study_slopes(result)
  interaction_tests(study$report, study$focal, study$moderators)
  result
}

#' @rawNamespace S3method(analysis_of, plumbline_slopes, slopes_methods)
slopes_methods <- function(x) {
  new_analysis(
    "simple slopes", slopes_tables, slopes_apa_table, slopes_sentences, slopes_plot, "slopes"
  )
}
