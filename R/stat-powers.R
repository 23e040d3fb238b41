# The ladder of powers, and how straight each makes a relation.

# The ladder of powers, the most familiar first. Power 0 is the logarithm.
ladder_powers <- c(1, 0, 0.5, 2, -1, -0.5, 3, -2)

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
  errors <- map_with_progress(seq_len(nrow(ladder)), "Powers", function(i) {
    x <- ladder$x_power[i]
    y <- ladder$y_power[i]
    rung <- fit_rung(values, list(x = x, y = y), shifts)
    stretch <- if (y == 0) 1 / typical else y * typical^(y - 1)
    c(sum((values$y - rung$curve)^2), sum((rung$y - rung$line)^2) / stretch^2)
  })
  ladder[c("sse", "misfit")] <- do.call(rbind, errors)
  ladder$r_squared <- 1 - ladder$sse / summarise_vector(values$y)$squares
  ladder
}

choose_power <- function(ladder, n) {
  errors <- lapply(ladder[c("sse", "misfit")], function(x) {
    pmax(replace(x, !is.finite(x), Inf), 1e-20 * x[1], .Machine$double.xmin)
  })
  # Twice the log of each power's likelihood ratio to the best, which is chi-square on 1 df.
  worse_by <- function(errors) n * log(errors / min(errors))
  of_x <- ladder$variable == "x"
  gains <- vapply(errors, function(x) min(x[!of_x]) / min(x[of_x]), 0)
  evens_out <- gains[["misfit"]] < 0.5
  straight <- worse_by(errors$sse)[1] < max(qchisq(usual_level, 1), 0.01 * n)
  if (straight && !evens_out) {
    return(1L)
  }
  rungs <- which(if (evens_out || gains[["sse"]] < 0.9) !of_x else of_x)
  rungs[worse_by(errors[[if (evens_out) "misfit" else "sse"]][rungs]) < 1][1]
}
