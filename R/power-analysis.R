#' Power, sample size and the smallest detectable effect
#'
#' For the F test of a regression, or of a step that adds some predictors to others. Give two of
#' `f2`, `n` and `power`, and it solves for the third. The predictors are taken as fixed, and the
#' noncentrality is f squared times N, as in G*Power. Cohen calls an f squared of .02 small, .15
#' medium and .35 large.
#'
#' @param f2 Cohen's f squared: R squared over 1 less R squared, or for a step its change over
#'   that. Or a fit, for the smallest effect that its N could detect, by default with a power of
#'   .80. Of a hierarchical fit, the last step is tested.
#' @param predictors How many coefficients the whole model has, apart from its constant.
#' @param tested How many of them the test is about.
#' @param n The number of cases.
#' @param power The chance of a significant result, between `alpha` and 1.
#' @param alpha The level of significance.
#' @return A table of one row. Where `n` was solved for, `power` is what that whole number gives.
#'   [apa_report()] has a sentence for the Method section, and `plot()` draws the power curve.
#' @examples
#' power_analysis(f2 = .15, predictors = 3, power = .80)
#' apa_report(power_analysis(regress(mpg ~ enter(wt) + enter(hp), mtcars)))
#' @export
power_analysis <- function(f2 = NULL, predictors = NULL, tested = predictors, n = NULL,
                           power = NULL, alpha = .05) {
  if (is.list(f2)) {
    check_fit(f2)
    report <- new_report(f2)
    predictors <- predictors %||% (f2$rank - report$constant)
    added <- utils::tail(diff(c(0, lengths(report$columns))), 1)
    if (missing(tested)) tested <- if (selects(report$plan) || added < 1) predictors else added
    return(power_analysis(NULL, predictors, tested, n %||% report$n, power %||% .8, alpha))
  }
  solved <- c("f2", "n", "power")[c(is.null(f2), is.null(n), is.null(power))]
  if (length(solved) != 1) {
    refuse("Give two of `f2`, `n` and `power`, and leave out the one to find.")
  }
  check_count(predictors, 1, most_columns)
  check_count(tested, 1, predictors)
  check_number(alpha, 0, 1, open = TRUE)
  if (!is.null(f2)) check_number(f2, 1e-8, 1000)
  if (!is.null(n)) check_number(n, predictors + 2, 1e10)
  if (!is.null(power)) check_number(power, alpha, 1, open = TRUE)
  f2 <- f2 %||% detectable_effect(n, power, predictors, tested, alpha)
  n <- n %||% needed_cases(f2, power, predictors, tested, alpha)
  data <- list(
    f2 = f2, n = n, power = regression_power(f2, n, predictors, tested, alpha),
    predictors = predictors, tested = tested, alpha = alpha
  )
  new_table_result(power_table(data, solved), "power", solved = solved, wanted = power)
}

power_table <- function(data, solved) {
  columns <- list(
    f2 = column("f Squared", "adaptive"), n = count_column("N"), power = column("Power"),
    predictors = count_column("Predictors"), tested = count_column("Tested"),
    alpha = column("Alpha", "adaptive")
  )
  new_table(data, "Power Analysis", list(), columns, list(footnote("Solved for.", solved)))
}

#' @rawNamespace S3method(analysis_of, plumbline_power, power_methods)
power_methods <- function(x) {
  new_analysis("a power analysis", own_table, relabel_table, power_sentences, power_plot)
}

power_sentences <- function(x) {
  counted <- function(count) paste(count, if (count == 1) "predictor" else "predictors")
  test <- if (x$tested == x$predictors) {
    paste("the test of a regression with", counted(x$predictors))
  } else {
    sprintf("the test of adding %s in a regression with %s in all", counted(x$tested), x$predictors)
  }
  size <- format_numbers(x$f2, 2, "adaptive", leading_zero = TRUE)
  effect <- sprintf("an effect of %s = %s", squared(italic("f")), size)
  power <- attr(x, "wanted") %||% x$power
  power <- if (power >= .995) "over .99" else format_numbers(power, 2)
  n <- format_count(x$n)
  finding <- switch(attr(x, "solved"),
    n = sprintf("%s cases are needed to detect %s with a power of %s", n, effect, power),
    power = sprintf("%s cases give a power of %s to detect %s", n, power, effect),
    f2 = sprintf("%s cases can detect %s or more with a power of %s", n, effect, power)
  )
  kind <- if (attr(x, "solved") == "f2") "sensitivity" else "power"
  list(sprintf(
    "A %s analysis for %s, at an alpha level of %s, showed that %s.", kind, test,
    bare_number(x$alpha), finding
  ))
}

power_plot <- function(x, style = list()) {
  most <- max(needed_cases(x$f2, max(.99, x$alpha), x$predictors, x$tested, x$alpha), 1.1 * x$n)
  n <- unique(round(seq(x$predictors + 2, max(most, x$predictors + 10), length.out = 200)))
  curve <- data.frame(n, power = regression_power(x$f2, n, x$predictors, x$tested, x$alpha))
  subtitle <- paste("f squared =", format_numbers(x$f2, 2, "adaptive"))
  scene <- list(style = style, subtitle = subtitle)
  open_canvas(scene, n, 0:1, "Power Curve", "Number of Cases", "Power")
  draw_guides(v = x$n, h = x$power)
  graphics::lines(curve$n, curve$power, lwd = 2, col = plot_colours$case)
  graphics::points(x$n, x$power, pch = 16, col = plot_colours$flagged)
  curve
}
