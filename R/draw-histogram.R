# Bars, and the normal curve of the same mean and SD. The axis takes in `limits` too, and
# dashed lines stand at any `guides`.
draw_histogram <- function(scene, values, counts, main, xlab, limits = NULL, guides = NULL) {
  summary <- summarise_vector(values, counts)
  limits <- range(summary$minimum, summary$maximum, limits)
  if (diff(limits) == 0) limits <- limits + c(-1, 1) * max(abs(limits[1]) / 10, 1)
  breaks <- pretty(limits, scene$style$breaks[1] %||% min(max(2.5 * summary$n^(1 / 3), 10), 60))
  bin <- findInterval(values, breaks, all.inside = TRUE)
  bars <- data.frame(from = breaks[-length(breaks)], to = breaks[-1])
  bars$count <- count_by(bin, nrow(bars), counts)
  along <- seq(min(breaks), max(breaks), length.out = 200)
  curve <- summary$n * diff(breaks)[1] * dnorm(along, summary$mean, summary$sd)
  curve[!is.finite(curve)] <- NA

  key <- c(
    paste("Mean =", format_numbers(summary$mean, 2)), paste("SD =", format_numbers(summary$sd)),
    paste("N =", format_count(summary$n))
  )
  outline <- pmax(bars$count[findInterval(along, breaks, all.inside = TRUE)], curve, na.rm = TRUE)
  corner <- clear_corner(outline, key)

  open_canvas(scene, breaks, c(0, bars$count, curve, corner$top), main, xlab, "Frequency")
  drawn <- bars[bars$count > 0, ]
  graphics::rect(drawn$from, 0, drawn$to, drawn$count,
    col = plot_colours$fill, border = plot_colours$case
  )
  graphics::lines(along, curve, lwd = 2)
  legend <- draw_legend(NULL, NULL, key, x.intersp = 0, places = corner$place)[[1]]
  if (length(guides) > 0) {
    graphics::segments(guides, 0, y1 = legend[3], lty = 2, col = plot_colours$guide)
  }
  bars
}

# The upper corner where the `outline`, which is even along x, is lower, and the `top` that the axis
# needs for the `key` to clear it there.
clear_corner <- function(outline, key) {
  size <- legend_size(length(key))
  inches <- c(max(text_inches(key, size)) + line_inches(1.5 * size), line_inches(4 * size))
  share <- pmin(inches / graphics::par("pin"), c(1, 0.6))
  under <- ceiling(share[1] * length(outline))
  highest <- c(
    topright = max(utils::tail(outline, under)), topleft = max(utils::head(outline, under))
  )
  tops <- pmax(highest / (1 - share[2]), max(outline))
  list(place = names(which.min(tops)), top = min(tops))
}
