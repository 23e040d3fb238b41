# The shape of a relation in words, and the `degree` of polynomial that it needs if no power will
# do. `misfit` is the least that any power leaves.
curve_shape <- function(values, misfit) {
  z <- (values$x - mean(values$x)) / sd(values$x)
  data <- list(y = values$y, z = z)
  cubic <- suppressWarnings(regress(y ~ enter(z) + enter(I(z^2)) + enter(I(z^3)), data))
  steps <- change_statistics(new_report(cubic))
  gain <- steps$r_squared_change
  clear <- (
    steps$p_change < star_levels[c(1, 1, 3)] | is.na(steps$p_change) & gain > 1e-8
  ) %in% TRUE
  rising <- cor(z, values$y) > 0
  direction <- if (rising) "rises" else "falls"
  shape <- function(degree, ...) list(degree = degree, text = sprintf(...))
  if (clear[3] && gain[3] > 2 * gain[2] && deviance(cubic) < misfit) {
    return(shape(3, "The curve bends both ways, in an S. No power can straighten that."))
  }
  if (!clear[2]) {
    return(shape(1, "The relation %s with no clear bend.", if (clear[1]) direction else "is flat,"))
  }
  b <- coef(regress(y ~ z + I(z^2), data))
  upward <- b[[3]] < 0
  if (turns_back(z, values$y, -b[[2]] / (2 * b[[3]]), rising, rising == upward)) {
    text <- if (upward) "rises and then falls, in an arch" else "falls and then rises, in a U"
    return(shape(2, "The curve %s. No power can straighten that.", text))
  }
  across <- if (rising == upward) c("slowly", "left", "down") else c("steeply", "right", "up")
  vertical <- if (upward) "up" else "down"
  shape(1, paste(
    sprintf(
      "The curve %s ever more %s, so it bulges %s and to the %s.", direction, across[1], vertical,
      across[2]
    ),
    sprintf("The rule is to take x %s the ladder, or y %s.", across[3], vertical)
  ))
}

# A parabola fitted to a curve that only levels off still has a vertex. So a turn counts only if the
# cases beyond the vertex slope the other way.
turns_back <- function(z, y, vertex, rising, turns_on_the_right) {
  far <- if (turns_on_the_right) z > vertex else z < vertex
  if (sum(far) < 4 || sd(z[far]) == 0 || sd(y[far]) == 0) {
    return(FALSE)
  }
  r <- cor(z[far], y[far])
  (r > 0) != rising && correlation_p(r, sum(far) - 2) < .01
}
