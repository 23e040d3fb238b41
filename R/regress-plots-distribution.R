standardized_residuals <- function(scene) {
  values <- used_statistics(scene$fit, "zresid")
  if (anyNA(values$zresid)) lapply(values, `[`, !is.na(values$zresid)) else values
}

plot_histogram <- function(scene) {
  values <- standardized_residuals(scene)
  bars <- draw_histogram(scene, values$zresid, values$counts, "Histogram", zresid_label, c(-3, 3))
  extreme <- values$zresid[abs(values$zresid) >= scene$rules$outlier]
  if (length(extreme) > 0) {
    graphics::rug(unique(round(extreme, 2)), col = plot_colours$flagged, lwd = 1.5, quiet = TRUE)
  }
  bars
}

# The residuals in order, with their ranks and Blom's probabilities. Of very many, the middle is
# thinned and the tails are kept whole.
ranked_residuals <- function(scene) {
  values <- standardized_residuals(scene)
  order <- order(values$zresid, method = "radix")
  size <- length(order)
  counts <- values$counts[order]
  rank <- if (is.null(counts)) seq_len(size) else cumsum(counts) - (counts - 1) / 2
  n <- sum(counts %||% size)
  kept <- seq_len(size)
  if (size > most_drawn_cases) {
    tail <- seq_len(min(max(1000, sum(abs(values$zresid) >= scene$rules$outlier)), size))
    kept <- sort(unique(c(tail, evenly(size, 2000), size + 1 - tail)))
  }
  ranked <- data.frame(
    case = values$case[order[kept]], zresid = values$zresid[order[kept]], rank = rank[kept]
  )
  structure(cbind(ranked, probability = (ranked$rank - 3 / 8) / (n + 1 / 4)), n = n)
}

draw_ranked_cases <- function(x, y) {
  size <- if (length(x) > 300) 0.5 else 0.8
  graphics::points(x, y, pch = 16, cex = size, col = faded(plot_colours$case, 0.7))
}

plot_pp <- function(scene) {
  ranked <- ranked_residuals(scene)
  data <- data.frame(
    case = ranked$case, observed = ranked$probability, expected = pnorm(ranked$zresid)
  )
  main <- c(paste("Normal P-P Plot of", zresid_label), "Normal P-P Plot")
  open_canvas(scene, 0:1, 0:1, main, "Observed Cum Prob", "Expected Cum Prob")
  draw_ranked_cases(data$observed, data$expected)
  graphics::abline(0, 1)
  data
}

plot_qq <- function(scene) {
  ranked <- ranked_residuals(scene)
  n <- attr(ranked, "n")
  data <- data.frame(
    case = ranked$case, expected = qnorm(ranked$probability), observed = ranked$zresid
  )
  # The k-th of n uniform values has a beta distribution.
  knots <- seq(min(data$expected), max(data$expected), length.out = 80)
  rank <- pnorm(knots) * (n + 1 / 4) + 3 / 8
  band <- lapply(c(.025, .975), function(p) qnorm(qbeta(p, rank, n + 1 - rank)))
  at_cases <- function(limit) approx(knots, limit, data$expected, rule = 2)$y
  data[c("lower", "upper")] <- lapply(band, at_cases)

  main <- c(paste("Normal Q-Q Plot of", zresid_label), "Normal Q-Q Plot")
  heights <- c(data$observed, unlist(band))
  open_canvas(scene, knots, heights, main, "Expected Normal Value", "Observed Value")
  draw_band(knots, band[[1]], band[[2]], plot_colours$fill)
  draw_ranked_cases(data$expected, data$observed)
  graphics::abline(0, 1)
  flag_outliers(scene, ranked, data$expected, data$observed)
  data
}
