# Bars, and the normal curve of the same mean and SD. The axis takes in `limits` too.
draw_histogram <- function(scene, values, counts, main, xlab, limits = NULL) {
  summary <- summarise_vector(values, counts)
  limits <- range(summary$minimum, summary$maximum, limits)
  if (diff(limits) == 0) limits <- limits + c(-1, 1) * max(abs(limits[1]) / 10, 1)
  breaks <- pretty(limits, scene$style$breaks[1] %||% min(max(2.5 * summary$n^(1 / 3), 10), 60))
  bin <- findInterval(values, breaks, all.inside = TRUE)
  bars <- data.frame(from = breaks[-length(breaks)], to = breaks[-1], count = 0)
  bars$count[sort(unique(bin))] <- c(rowsum(counts %||% rep(1, length(bin)), bin))
  along <- seq(min(breaks), max(breaks), length.out = 200)
  curve <- summary$n * diff(breaks)[1] * dnorm(along, summary$mean, summary$sd)
  curve[!is.finite(curve)] <- NA

  open_canvas(scene, breaks, c(0, bars$count, curve), main, xlab, "Frequency")
  drawn <- bars[bars$count > 0, ]
  graphics::rect(drawn$from, 0, drawn$to, drawn$count,
    col = plot_colours$fill, border = plot_colours$case
  )
  graphics::lines(along, curve, lwd = 2)
  graphics::legend("topright", bty = "n", cex = 0.75, legend = c(
    paste("Mean =", format_numbers(summary$mean, 2)), paste("SD =", format_numbers(summary$sd)),
    paste("N =", format_count(summary$n))
  ))
  bars
}
