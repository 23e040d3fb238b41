# Normal probability plots of standardized values.

# The values `z` in order, with Blom's probabilities. Of very many, the middle is thinned and at
# least `tail` at each end are kept.
rank_cases <- function(case, z, counts, tail = 0) {
  order <- order(z, method = "radix")
  size <- length(order)
  counts <- counts[order]
  rank <- if (is.null(counts)) seq_len(size) else cumsum(counts) - (counts - 1) / 2
  n <- sum(counts %||% size)
  kept <- seq_len(size)
  if (size > most_drawn_cases) {
    tail <- seq_len(min(max(1000, tail), size))
    kept <- sort(unique(c(tail, evenly(size, 2000), size + 1 - tail)))
  }
  probability <- (rank[kept] - 3 / 8) / (n + 1 / 4)
  structure(data.frame(case = case[order[kept]], z = z[order[kept]], probability), n = n)
}

draw_ranked_cases <- function(x, y) {
  size <- if (length(x) > 300) 0.5 else 0.8
  graphics::points(x, y, pch = 16, cex = size, col = faded(plot_colours$case, 0.7))
  graphics::abline(0, 1)
}

draw_pp <- function(scene, ranked, main, xlab = "Observed Cum Prob") {
  data <- data.frame(case = ranked$case, observed = ranked$probability, expected = pnorm(ranked$z))
  open_canvas(scene, 0:1, 0:1, main, xlab, "Expected Cum Prob")
  draw_ranked_cases(data$observed, data$expected)
  data
}

# The axes are in the units that have this `mean` and `sd`.
draw_qq <- function(scene, ranked, main, ylab = "Observed Value", mean = 0, sd = 1) {
  n <- attr(ranked, "n")
  data <- data.frame(
    case = ranked$case, expected = qnorm(ranked$probability, mean, sd),
    observed = mean + sd * ranked$z
  )
  # The k-th of n uniform values has a beta distribution.
  knots <- seq(min(data$expected), max(data$expected), length.out = 80)
  rank <- pnorm(knots, mean, sd) * (n + 1 / 4) + 3 / 8
  band <- lapply(c(.025, .975), function(p) qnorm(qbeta(p, rank, n + 1 - rank), mean, sd))
  at_cases <- function(limit) approx(knots, limit, data$expected, rule = 2)$y
  data[c("lower", "upper")] <- lapply(band, at_cases)

  open_canvas(scene, knots, c(data$observed, unlist(band)), main, "Expected Normal Value", ylab)
  draw_band(knots, band[[1]], band[[2]], plot_colours$fill)
  draw_ranked_cases(data$expected, data$observed)
  data
}
