# Charts of categories.

# `bars` has each one's place `x`, height `y` and `line`, and any `lower` and `upper` limits.
draw_bars <- function(scene, bars, titles, codes, names = NULL) {
  count <- max(bars$line)
  heights <- range(0, bars$y, bars$lower, bars$upper, na.rm = TRUE)
  if (count > 1) heights[2] <- heights[2] + 0.08 * min(count + 1, 6) * diff(heights)
  open_canvas(scene, bars$x, heights, titles$main, titles$x, titles$y, codes)
  width <- 0.8 / count
  x <- bars$x + (bars$line - (count + 1) / 2) * width
  colours <- series_colours(count)
  graphics::rect(
    x - width / 2, 0, x + width / 2, bars$y, col = colours[bars$line], border = "white"
  )
  if (!is.null(bars$lower)) graphics::segments(x, bars$lower, y1 = bars$upper, lwd = 1.5)
  if (count > 1) {
    draw_legend(c(x, x), c(bars$y, bars$y / 2), names,
      fill = colours, title = titles$lines, places = c("topright", "topleft")
    )
  }
  list2DF(bars)
}

one_series <- function(heights, ...) {
  list(x = seq_along(heights), y = unname(heights), line = rep(1, length(heights)), ...)
}

series_colours <- function(count) {
  own <- plot_colours$groups
  if (count > length(own)) grDevices::hcl.colors(count, "Dark 3") else own[seq_len(count)]
}

# A box for each group's `values`, between its `hinges`. A case beyond the whiskers is named.
draw_boxplots <- function(scene, groups, titles, codes) {
  ends <- unlist(lapply(groups, function(group) if (length(group$values) > 0) range(group$values)))
  open_canvas(scene, codes, ends, titles$main, titles$x, titles$y, codes)
  list2DF(bind_fields(Map(function(group, x) {
    if (length(group$values) == 0) {
      return(NULL)
    }
    hinges <- group$hinges
    beyond <- pmax(hinges[1] - group$values, group$values - hinges[3])
    far <- beyond > 1.5 * (hinges[3] - hinges[1])
    whiskers <- range(group$values[!far], hinges)
    graphics::segments(x, whiskers[1], y1 = whiskers[2])
    graphics::segments(x - 0.1, whiskers, x + 0.1)
    graphics::rect(x - 0.25, hinges[1], x + 0.25, hinges[3], col = plot_colours$fill)
    graphics::segments(x - 0.25, hinges[2], x + 0.25, lwd = 2.5)
    flag_cases(rep(x, sum(far)), group$values[far], group$cases[far], 1 + beyond[far])
    list(
      x = x, low = whiskers[1], lower_hinge = hinges[1], median = hinges[2],
      upper_hinge = hinges[3], high = whiskers[2], outliers = sum(far)
    )
  }, groups, unname(codes))))
}

# The same as bars, or `joined` by lines.
draw_series <- function(scene, bars, titles, codes, names = NULL, joined = FALSE) {
  if (!joined) {
    return(draw_bars(scene, bars, titles, codes, names))
  }
  points <- utils::modifyList(list(lower = bars$y, upper = bars$y), bars)
  draw_curves(scene, points, titles, names, codes)
  list2DF(bars)
}
