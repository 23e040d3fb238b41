#' The plots of a regression course
#'
#' With no `which`, one page shows the residuals' distribution, their pattern, and influence.
#'
#' | `which` | Plot |
#' |---|---|
#' | `"histogram"` | Standardized residuals, with the normal curve. |
#' | `"pp"`, `"qq"` | Normal P-P plot; Q-Q plot with a pointwise 95% band. |
#' | `"zresid"` | ZRESID against ZPRED, with a smooth. Look for a funnel or a curve. |
#' | `"partial"` | For each predictor, it and the outcome with the other predictors taken out. |
#' | `"predictors"` | Standardized residuals against each predictor. |
#' | `"sequence"` | Standardized residuals in case order, or in the given `order`. |
#' | `"cook"` | Cook's distance of each case. |
#' | `"influence"` | Leverage against discrepancy, with Cook's distance as area. |
#' | `"fit"` | The line and its 95% bands, or the plane, with residuals drawn. |
#' | `"matrix"` | The scatterplot matrix of the outcome and up to seven predictors. |
#' | `cook ~ lever` | Any column of [case_statistics()] or variable against any other. |
#' | `1:6` | The plots of [plot.lm()]. |
#'
#' `"fit"` draws a curve if all numeric terms come from one variable, with one for each level of a
#' factor; a plane for two numeric predictors; the lines of an interaction, with any other variables
#' at their means; and otherwise the outcome against its prediction.
#' A numeric predictor with just two values counts as a factor, named by any value labels.
#'
#' Dashed lines mark cut-offs, and up to five cases furthest beyond them are labelled with their row
#' in the data. In the influence plot, a cross is a case with no finite deleted residual.
#'
#' Past 5,000 cases, shading stands for the crowd, and every case that is flagged or stands apart is
#' still drawn. The colours are Okabe and Ito's, which colour-blind readers can tell apart.
#'
#' @param x A result of [regress()].
#' @param which Names of plots, a formula, or numbers.
#' @param ... Graphical arguments such as `main`, `xlab`, `ylim`, and the cases' `col` and `pch`;
#'   and `breaks`, about how many bars the histogram has.
#' @param terms For `"partial"`, `"predictors"` and `"matrix"`: the names of the predictors to show.
#' @param without For `"fit"`: cases, as in [refit_without()]. The line or plane without them is
#'   drawn too.
#' @param data For a formula or an `order` that names a variable outside the model: the data frame
#'   that the model was fitted to. By default it is looked up from the fit's call.
#' @param rules A result of [cutoffs()].
#' @param order For `"sequence"`: the order of observation, as a formula such as `~ time`. The
#'   variable may have no missing values. `TRUE` is the rows' own order, which is also the default.
#' @return The plotted data, invisibly: a data frame, or a named list of them for several plots.
#' @examples
#' fit <- regress(mpg ~ wt + hp, mtcars)
#' plot(fit)
#' plot(fit, "partial")
#' plot(fit, zresid ~ qsec)
#' plot(regress(mpg ~ hp, mtcars), "fit", without = 31)
#' @export
plot.plumbline <- function(x, which = NULL, ..., terms = NULL, without = NULL, data = NULL,
                           rules = "standard", order = NULL) {
  if (is.numeric(which)) {
    return(invisible(plot(as_lm(x), which, ...)))
  }
  invisible(ask_result(x, "plot", given_arguments(...)))
}

regression_plot_kinds <- function() {
  list(
    histogram = plot_histogram, pp = plot_pp, qq = plot_qq, zresid = plot_zresid,
    partial = plot_partial, predictors = plot_predictors, sequence = plot_sequence,
    cook = plot_cook,
    influence = plot_influence, fit = plot_fit, matrix = plot_matrix
  )
}

regression_plot <- function(x, which = NULL, terms = NULL, without = NULL, data = NULL,
                            rules = "standard", order = NULL, style = list(), view) {
  check_fit(x, "x")
  if (view == "document" && is.null(which)) {
    if (!has_rows(x) || final_sse(x) == 0) {
      return(mention("A fit with no residuals has no plots, so only its tables are written."))
    }
    which <- c("histogram", "pp", "zresid", if (x$rank > 2) "partial")
  }
  check_rows(x, "Plots")
  if (is.numeric(which)) {
    style$main <- style$main %||% drawn_group$title
    return(do.call(plot, c(list(as_lm(x), which), style)))
  }
  scene <- list(
    fit = x, frame = check_unchanged(whole_frame(x)), rules = as_cutoffs(rules), style = style,
    terms = terms, without = if (!is.null(without)) as_cases(x, without), data = data,
    order = check_observation_order(order)
  )
  if (!is.null(scene$style$log)) refuse("For a log scale, use a formula such as zresid ~ log(x).")
  scene$outcome <- variable_labels(scene$frame)[1]
  scene$subtitle <- paste("Dependent Variable:", scene$outcome)
  if (inherits(which, "formula")) plot_formula(scene, which) else draw_kinds(scene, which)
}

check_observation_order <- function(order) {
  if (!is.null(order) && !isTRUE(order)) {
    check_formula(order, 1, "~ time, or TRUE")
    if (is_call_to(order[[2]], c("+", "*", ":"))) refuse("`order` takes one variable.")
  }
  order
}

draw_kinds <- function(scene, which) {
  kinds <- regression_plot_kinds()
  if (!is.null(which)) check_choice(which, names(kinds), several = TRUE)
  if (final_sse(scene$fit) == 0 && !all((which %||% "all") %in% c("fit", "matrix", "partial"))) {
    refuse("The fit is perfect, so there are no residuals to plot. Try plot(fit, \"fit\").")
  }
  draw <- function(kind, scene) kind(scene)
  if (is.null(which)) {
    overview <- kinds[c("histogram", "pp", "zresid", "influence")]
    return(draw_pages(overview, scene, scene$subtitle, draw, titles = TRUE))
  }
  results <- lapply(kinds[which], draw, scene)
  if (length(results) == 1) results[[1]] else results
}
