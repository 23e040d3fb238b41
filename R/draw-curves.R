# Estimates along an axis, with their intervals: lines in bands, or at `codes` points on bars.

# `curves` has each estimate's `x`, `y`, `lower`, `upper` and `line`, which is a position among the
# `names`. Any `cases` have an `x`, a `y` and perhaps a `line`.
draw_curves <- function(scene, curves, titles, names = NULL, codes = NULL, cases = NULL) {
  count <- max(curves$line)
  colours <- rep_len(plot_colours$groups, count)
  heights <- range(curves$lower, curves$upper, curves$y, cases$y, scene$heights, na.rm = TRUE)
  if (count > 1) heights[2] <- heights[2] + 0.06 * min(count + 1, 6) * diff(heights)
  open_canvas(scene, c(curves$x, cases$x), heights, titles$main, titles$x, titles$y, codes)
  if (!is.null(cases)) {
    colour <- if (is.null(cases$line)) "grey60" else colours[cases$line]
    draw_cases(cases$x, cases$y, list(col = colour))
  }
  for (i in seq_len(count)) {
    own <- lapply(curves, `[`, curves$line == i & !is.na(curves$y))
    if (is.null(codes)) {
      draw_band(own$x, own$lower, own$upper, colours[i])
    } else {
      own$x <- own$x + (i - (count + 1) / 2) * code_gap(codes) * min(0.08, 0.5 / count)
      graphics::segments(own$x, own$lower, y1 = own$upper, col = colours[i], lwd = 1.5)
      graphics::points(own$x, own$y, pch = 15 + (i - 1) %% 4, col = colours[i])
    }
    graphics::lines(own$x, own$y, col = colours[i], lty = i, lwd = 2)
  }
  if (count > 1) {
    draw_legend(c(rep(curves$x, 2), cases$x), c(curves$lower, curves$upper, cases$y), names,
      col = colours, lty = seq_len(count), lwd = 2, title = titles$lines
    )
  }
}
