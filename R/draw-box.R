# The axes of a box that persp() drew. Its own are set off by a share of the box, so in a small
# figure their numbers and titles print over each other. It returns the boxes of the numbers.

draw_box_axes <- function(view, limits, titles) {
  project <- function(points) {
    flat <- grDevices::trans3d(points[, 1], points[, 2], points[, 3], view)
    cbind(graphics::grconvertX(flat$x, to = "inches"), graphics::grconvertY(flat$y, to = "inches"))
  }
  centre <- project(rbind(vapply(limits, mean, 0)))[1, ]
  unlist(recursive = FALSE, lapply(1:3, function(axis) {
    edges <- as.matrix(expand.grid(replace(limits, axis, mean(limits[[axis]]))))
    # The lowest edge carries a level axis, and the leftmost carries the upright one.
    edge <- edges[which.min(project(edges)[, if (axis == 3) 1 else 2]), ]
    along <- function(values) {
      points <- matrix(edge, length(values), 3, byrow = TRUE)
      points[, axis] <- values
      project(points)
    }
    draw_edge_axis(along, limits[[axis]], centre, titles[[axis]])
  }))
}

# `along` gives the places of values on the edge, in inches.
draw_edge_axis <- function(along, limits, centre, title) {
  ends <- along(limits)
  run <- ends[2, ] - ends[1, ]
  inches <- sqrt(sum(run^2))
  # An edge that points at the viewer has no room for an axis.
  if (inches < line_inches()) {
    return(NULL)
  }
  outward <- c(run[2], -run[1]) / inches
  if (sum(outward * (colMeans(ends) - centre)) < 0) outward <- -outward
  moved <- function(places, by) {
    list(
      x = graphics::grconvertX(places[, 1] + by * outward[1], "inches"),
      y = graphics::grconvertY(places[, 2] + by * outward[2], "inches")
    )
  }
  angle <- atan(run[2] / run[1])
  if (abs(angle) > 1.2) angle <- angle %% pi # Nearly upright text reads from below.
  write <- function(at, text, size) {
    graphics::text(at, labels = text, cex = size, srt = angle * 180 / pi, xpd = NA)
  }
  size <- readable_size(0.7)
  ticks <- pretty(limits, 4)
  ticks <- ticks[ticks >= min(limits) & ticks <= max(limits)]
  numbers <- format(ticks, trim = TRUE)
  places <- along(ticks)
  from <- moved(places, 0)
  to <- moved(places, line_inches(0.2))
  graphics::segments(from$x, from$y, to$x, to$y, xpd = NA)
  width <- max(text_inches(numbers, size))
  shown <- seq(1, length(ticks), by = ceiling(1.3 * width / min(dist(places), inches)))
  at <- moved(places[shown, , drop = FALSE], line_inches(0.2 + 0.6 * size))
  write(at, numbers[shown], size)
  title <- fit_title(title, inches + line_inches(1), line_inches(1.4), 0.85)
  beyond_numbers <- line_inches(0.3 + 1.1 * size) + title$height / 2
  write(moved(rbind(colMeans(ends)), beyond_numbers), title$text, title$size)
  half <- (width * abs(c(cos(angle), sin(angle))) + line_inches(0.7 * size)) / 2
  Map(box_around, at$x, at$y, list(half * graphics::xyinch()))
}
