# The ladder of powers, the most familiar first. Power 0 is the logarithm.
ladder_powers <- c(1, 0, 0.5, 2, -1, -0.5, 3, -2)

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
  frame <- run_analysis(read_pair(formula, data, spelt_out(match.call()), "y ~ x"), NULL, identity)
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
  structure(class = c("plumbline_bulge", "plumbline_result"), list(
    shape = shape$text, formula = best,
    ladder = ladder_table(ladder, chosen, shape$text, best, frame),
    values = values, labels = variable_labels(frame)[2:1], shifts = shifts, degree = shape$degree,
    powers = list(x = ladder$x_power[chosen], y = ladder$y_power[chosen])
  ))
}

# What to add to make all values positive: the least value becomes 1, or less if the range is small.
positive_shift <- function(values) {
  if (min(values) > 0) {
    return(0)
  }
  unit <- if (all(values == round(values))) 1 else min(10^floor(log10(diff(range(values)) / 10)), 1)
  signif(unit * (1 + ceiling(-min(values) / unit)), 12)
}

# Negative powers are negated, so that they keep the order of the values.
take_power <- function(values, power, shift) {
  if (power == 1) {
    values
  } else if (power == 0) {
    log(values + shift)
  } else {
    sign(power) * (values + shift)^power
  }
}

undo_power <- function(values, power, shift) {
  if (power == 1) {
    return(values)
  }
  (if (power == 0) exp(values) else pmax(sign(power) * values, 0)^(1 / power)) - shift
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

straight_line <- function(x, y) mean(y) + cov(x, y) / var(x) * (x - mean(x))

# The transformed variables, the line through them, and that line on the original scale of y.
fit_rung <- function(values, powers, shifts) {
  rung <- Map(take_power, values, powers, shifts)
  rung$line <- straight_line(rung$x, rung$y)
  rung$curve <- undo_power(rung$line, powers$y, shifts$y)
  rung
}

# `misfit` is Box and Cox's: the error on the transformed scale, in the units of y.
climb_ladder <- function(values, shifts) {
  others <- ladder_powers[-1]
  ladder <- data.frame(
    variable = rep(c("x", "y", "both"), c(length(ladder_powers), length(others), 1)),
    x_power = c(ladder_powers, others * 0 + 1, 0), y_power = c(ladder_powers * 0 + 1, others, 0)
  )
  typical <- exp(mean(log(values$y + shifts$y)))
  ladder[c("sse", "misfit")] <- t(mapply(function(x, y) {
    rung <- fit_rung(values, list(x = x, y = y), shifts)
    stretch <- if (y == 0) 1 / typical else y * typical^(y - 1)
    c(sum((values$y - rung$curve)^2), sum((rung$y - rung$line)^2) / stretch^2)
  }, ladder$x_power, ladder$y_power))
  ladder$r_squared <- 1 - ladder$sse / describe_values(values$y)$squares
  ladder
}

choose_power <- function(ladder, n) {
  errors <- lapply(ladder[c("sse", "misfit")], function(x) {
    pmax(replace(x, !is.finite(x), Inf), 1e-20 * x[1], .Machine$double.xmin)
  })
  # Twice the log of a likelihood ratio, where under 3.84 is no better by a test at .05.
  worse_by <- function(errors) n * log(errors / min(errors))
  of_x <- ladder$variable == "x"
  gains <- vapply(errors, function(x) min(x[!of_x]) / min(x[of_x]), 0)
  evens_out <- gains[["misfit"]] < 0.5
  straight <- worse_by(errors$sse)[1] < max(qchisq(.95, 1), 0.01 * n)
  if (straight && !evens_out) {
    return(1L)
  }
  rungs <- which(if (evens_out || gains[["sse"]] < 0.9) !of_x else of_x)
  rungs[worse_by(errors[[if (evens_out) "misfit" else "sse"]][rungs]) < 1][1]
}

ladder_table <- function(ladder, chosen, shape, best, frame) {
  ladder$power <- ifelse(ladder$variable == "y", ladder$y_power, ladder$x_power)
  ladder$r_squared[!is.finite(ladder$r_squared)] <- NA
  order <- order(match(ladder$variable, ladder$variable), ladder$power)
  notes <- list(
    footnote("On the original scale of the outcome, so that all can be compared.", "r_squared"),
    footnote("The one to use, for its fit and an even spread.", "formula", match(chosen, order)),
    remark(shape), remark(paste("Next, fit", deparse1(best), "and check its residuals again."))
  )
  new_table(ladder[order, c("variable", "power", "formula", "r_squared")], "Ladder of Powers",
    stubs = list(variable = stub("Transformed"), power = stub("Power")),
    columns = list(formula = stub("Formula"), r_squared = column("R Square")),
    notes = c(notes, sample_notes(frame, nrow(frame)))
  )
}

#' @export
plot.plumbline_bulge <- function(x, ...) {
  values <- x$values
  labels <- c(deparse1(x$formula[[3]]), deparse1(x$formula[[2]]))
  if (x$degree == 1) {
    rung <- fit_rung(values, x$powers, x$shifts)
  } else {
    degree <- x$degree
    curve <- unname(fitted(regress(y ~ poly(x, degree), values)))
    rung <- list(x = curve, y = values$y, line = curve, curve = curve)
    labels[1] <- "Predicted Value"
  }
  panels <- list(
    before = c(values, list(line = rung$curve, main = "As It Is", labels = x$labels)),
    after = c(rung, list(main = "As Suggested", labels = labels))
  )
  scene <- list(style = list(...))
  invisible(draw_pages(panels, scene, "The Rule of the Bulge", function(panel, scene) {
    draw_scatter(scene, panel$x, panel$y, panel$main, panel$labels[1], panel$labels[2])
    along <- order(panel$x)[evenly(length(panel$x), 500)]
    graphics::lines(panel$x[along], panel$line[along], lwd = 2)
    list2DF(panel[c("x", "y")])
  }))
}
