#' Fit simple curves
#'
#' Fits an outcome to one predictor by each of several equations, as SPSS's CURVEFIT does. The last
#' five take the outcome's logarithm, so their R squared is of that, and cannot be compared with the
#' others'.
#'
#' @param formula `y ~ x`.
#' @param curves Some of `"linear"`, `"logarithmic"`, `"inverse"`, `"quadratic"`, `"cubic"`,
#'   `"compound"`, `"power"`, `"s"`, `"growth"` and `"exponential"`.
#' @param data A data frame. Labels and declared missing codes are honoured.
#' @inheritParams regress
#' @return A result whose `fits` are regressions. Its tables are `curves`, and when asked for each
#'   one's `model_summary`, `anova` and `coefficients`. `plot()` draws the curves over the cases.
#' @examples
#' curve_fit(mpg ~ hp, mtcars, c("linear", "quadratic", "inverse"))
#' @export
curve_fit <- function(formula, data = NULL, curves = c("linear", "quadratic"), subset, frequencies,
                      by = NULL) {
  call <- spelt_out(match.call())
  check_choice(curves, names(curve_formulas), several = TRUE)
  source <- pair_source(formula, data, call, "y ~ x", by)
  check_numeric(source$frame[[2]], names(source$frame)[2], "The predictor")
  sides <- setNames(term_variables(attr(source$frame, "terms")), c("y", "x"))
  shared <- as.list(call)[intersect(c("data", "subset", "frequencies", "by"), names(call))]
  fits <- lapply(curve_formulas[unique(curves)], function(template) {
    own <- eval(do.call(substitute, list(template, sides)), environment(formula))
    check_curve_domain(template, source_frame(source))
    call <- call_with("regress", list(formula = own), shared)
    settings <- list(missing = "listwise", na_action = "omit")
    fit_data_frame(data, plan_of_formula(own, names(data), list()), settings, call, by)
  })
  finish <- function(fits) new_result(list(fits = fits, sides = sides), "plumbline_curves")
  if (is.null(by)) finish(fits) else map_groups(fits_by_group(fits), finish)
}

check_curve_domain <- function(template, frame) {
  for (side in 1:2) {
    used <- all.names(template[[side + 1]])
    values <- frame[[side]]
    if (any("log" %in% used & values <= 0 | "/" %in% used & values == 0, na.rm = TRUE)) {
      refuse(
        "`{names(frame)[side]}` has values at or below zero, so {deparse1(template)} cannot be",
        "fitted. Choose other curves."
      )
    }
  }
}

#' @rawNamespace S3method(analysis_of, plumbline_curves, curves_methods)
curves_methods <- function(x) {
  new_analysis("fitted curves", curves_tables, curves_apa_table, curves_sentences, curves_plot)
}
