#' Adjusted means, their comparisons, and simple effects
#'
#' Gives a model's estimated marginal means, as SPSS's EMMEANS does. Covariates are held at their
#' means, and the levels of the other factors count alike. A mean that depends on an empty cell has
#' no estimate.
#'
#' @param fit A result of [regress()] or [factorial_anova()].
#' @param formula `~ a` for the levels of `a`; `~ a * b` for every cell; `~ a | b` to compare the
#'   levels of `a` within each of `b`, which are the simple effects; or `~ 1` for the grand mean.
#' @param adjust How each family of comparisons is adjusted: `"bonferroni"`, `"sidak"`, `"tukey"`,
#'   `"scheffe"`, or `"lsd"` for not at all.
#' @param at A named list of the values at which to hold covariates, or to show a variable.
#' @inheritParams simple_slopes
#' @return A result with the tables `means`, `comparisons` and `tests`. `plot()` draws the profile.
#' @examples
#' fit <- factorial_anova(len ~ supp * factor(dose), ToothGrowth)
#' adjusted_means(fit, ~ supp | dose)
#' plot(adjusted_means(fit, ~ dose | supp))
#' @export
adjusted_means <- function(fit, formula, adjust = "bonferroni", at = NULL, level = .95,
                           vcov = NULL) {
  check_formula(formula, 1, "~ a | b")
  check_choice(adjust, c("bonferroni", "sidak", "tukey", "scheffe", "lsd"))
  check_level(level)
  if (inherits(fit, "plumbline_split")) {
    return(map_groups(fit, adjusted_means, formula, adjust, at, level, vcov))
  }
  check_fit(fit)
  if (!is.null(at) && (!is.list(at) || is.null(names(at)))) {
    refuse("`at` must be a named list, such as list(age = 40).")
  }
  sides <- conditioned_variables(formula)
  if (anyDuplicated(unlist(sides))) refuse("`formula` may name each variable once.")
  result <- new_result(class = "plumbline_means", c(sides, list(
    fit = fit, adjust = adjust, at = as.list(at), level = level,
    vcov = vcov %||% attr(fit, "factorial")$vcov
  )))
  study_means(result)
  result
}

#' @rawNamespace S3method(analysis_of, plumbline_means, means_methods)
means_methods <- function(x) {
  new_analysis("adjusted means", means_tables, means_apa_table, adjusted_sentences, means_plot)
}
