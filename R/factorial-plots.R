factorial_plot <- function(x, which = NULL, terms = NULL, without = NULL, data = NULL,
                           rules = "standard", order = NULL, style = list(), view) {
  if (!is.null(which) && !identical(which, "profile") || length(factor_names(x)) == 0) {
    return(regression_plot(x, which, terms, without, data, rules, order, style, view))
  }
  study <- study_factorial(x)
  # The factor with most levels reads best along the axis.
  probes <- unname(utils::head(study$factors, 3))
  probes <- probes[base::order(-lengths(lapply(probes, `[[`, "levels")))]
  draw_profile(list(style = style), study$report, probes)
}
