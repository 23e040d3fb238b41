#' Straighten a curve by the rule of the bulge
#'
#' Names the shape of the relation between two variables, tries the ladder of powers on each, and
#' gives the formula to use next.
#'
#' Every power is judged by R squared on the original scale of y, so that they can be compared. A
#' power of x is preferred, since it leaves the errors as they are. One of y, or the log of both, is
#' chosen only if it leaves a tenth less unexplained, or if by evening out the spread it halves Box
#' and Cox's measure of misfit. Of powers that fit about as well, the more familiar is chosen.
#'
#' A variable with zeros or negative values is first shifted to be positive. No power straightens a
#' curve that turns back or that bends both ways, so those get a polynomial.
#'
#' @param formula A formula with one numeric variable on each side, such as `y ~ x`.
#' @param data A data frame.
#' @param subset A condition on the rows, as in [regress()].
#' @return A list of class `plumbline_bulge`, with the `shape` in words, the `formula` to use next,
#'   and the `ladder` as a table. `plot()` shows the relation before and after.
#' @examples
#' curve <- bulge(mpg ~ disp, mtcars)
#' curve
#' plot(curve)
#' regress(curve$formula, mtcars)
#' @export
bulge <- function(formula, data = NULL, subset) {
  frame <- run_analysis(
    pair_source(formula, data, spelt_out(match.call()), "y ~ x"), NULL, identity
  )
  check_numeric(frame[[2]], names(frame)[2], "The predictor")
  frame <- drop_incomplete(frame)
  check_magnitudes(frame)
  values <- rlang::duplicate(list(x = as.double(frame[[2]]), y = as.double(frame[[1]])))
  if (length(unique(values$x)) < 3 || nrow(frame) < 6) {
    refuse("A curve needs six cases and three values of `{names(frame)[2]}`, and there are fewer.")
  }
  if (sd(values$y) == 0) refuse("`{names(frame)[1]}` is the same in all cases, so it has no curve.")
  shifts <- lapply(values, positive_shift)
  ladder <- climb_ladder(values, shifts)
  shape <- curve_shape(values, min(ladder$misfit, na.rm = TRUE))
  formulas <- Map(function(x, y) {
    formula[[2]] <- power_expression(formula[[2]], y, shifts$y)
    formula[[3]] <- power_expression(formula[[3]], x, shifts$x)
    formula
  }, ladder$x_power, ladder$y_power)
  ladder$formula <- vapply(formulas, deparse1, "")

  chosen <- if (shape$degree == 1) choose_power(ladder, nrow(frame)) else integer()
  powers <- lapply(
    seq_len(shape$degree)[-1], function(k) bquote(I(.(formula[[3]])^.(as.double(k))))
  )
  best <- formulas[[c(chosen, 1)[1]]]
  best[[3]] <- sum_of(c(best[[3]], powers))
  if (identical(chosen, 1L)) {
    shape$text <- sub("[.].*", ", and no power makes it clearly straighter.", shape$text)
  }
  new_result(class = "plumbline_bulge", list(
    shape = shape$text, formula = best,
    ladder = ladder_table(ladder, chosen, shape$text, best, frame),
    values = values, labels = variable_labels(frame)[2:1], shifts = shifts, degree = shape$degree,
    powers = list(x = ladder$x_power[chosen], y = ladder$y_power[chosen])
  ))
}

#' @rawNamespace S3method(analysis_of, plumbline_bulge, bulge_methods)
bulge_methods <- function(x) {
  new_analysis("a ladder of powers",
    tables = function(x, statistics) choose_tables(list(ladder = x$ladder), statistics),
    apa_table = function(x) x$ladder, plot = bulge_plot,
    sentences = function(x) {
      list(c(capitalise(sprintf("%s was plotted against %s.", x$labels[2], x$labels[1])), x$shape))
    }
  )
}

power_expression <- function(expression, power, shift) {
  if (power == 1) {
    return(expression)
  }
  shifted <- if (shift > 0) call("+", expression, shift) else expression
  base <- if (shift > 0) call("(", shifted) else shifted
  switch(as.character(power),
    "0" = call("log", shifted),
    "0.5" = call("sqrt", shifted),
    "-0.5" = bquote(I(-1 / sqrt(.(shifted)))),
    "-1" = bquote(I(-1 / .(base))),
    "-2" = bquote(I(-1 / .(base)^2)),
    bquote(I(.(base)^.(power)))
  )
}
