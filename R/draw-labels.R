# Words among the cases. A box is the left, right, bottom and top of some, in the plot's units.

box_around <- function(x, y, half) c(x + c(-1, 1) * half[1], y + c(-1, 1) * half[2])

in_box <- function(x, y, box) x >= box[1] & x <= box[2] & y >= box[3] & y <= box[4]

boxes_meet <- function(a, b) a[1] < b[2] && b[1] < a[2] && a[3] < b[4] && b[3] < a[4]

# Puts each label beside its point, clear of the others and of the boxes to `avoid`. A label with
# no such place is left out. Points beyond the last label are only kept in view.
draw_labels <- function(x, y, labels, avoid = NULL) {
  size <- readable_size(0.8)
  limits <- graphics::par("usr")
  inch <- abs(c(graphics::xinch(), graphics::yinch()))
  gap <- inch * line_inches(0.3)
  canvas <- c(sort(limits[1:2]), sort(limits[3:4])) + c(0, 2 * gap[1], 0, gap[2])
  taken <- avoid
  for (i in seq_along(labels)) {
    half <- inch * c(text_inches(labels[i], size) + line_inches(0.2), line_inches(0.8 * size)) / 2
    inward <- if (x[i] > mean(limits[1:2])) -1 else 1
    across <- inward * c(1, -1, 0, 0, 1, 1, -1, -1)
    up <- c(0, 0, 1, -1, 1, -1, 1, -1)
    places <- cbind(x[i] + across * (half[1] + gap[1]), y[i] + up * (half[2] + gap[2]))
    boxes <- Map(box_around, places[, 1], places[, 2], list(half))
    free <- vapply(boxes, function(box) {
      all(in_box(box[1:2], box[3:4], canvas)) && !any(vapply(taken, boxes_meet, NA, box))
    }, NA)
    covered <- vapply(boxes, function(box) sum(in_box(x, y, box), na.rm = TRUE), 0)
    best <- order(!free, covered)[1]
    if (!isTRUE(free[best])) next
    graphics::text(places[best, 1], places[best, 2], labels[i], cex = size, xpd = NA)
    taken <- c(taken, boxes[best])
  }
}

legend_places <- c("topleft", "topright", "bottomright", "bottomleft", "top", "bottom")

legend_size <- function(rows) {
  readable_sizes(min(0.8, 0.4 * graphics::par("pin")[2] / line_inches(rows + 1)))[1]
}

# A legend where it hides the fewest of the points `x` and `y`. It returns a list of its box.
draw_legend <- function(x, y, text, ..., title = NULL, places = legend_places) {
  rows <- c(title, text)
  words <- fit_labels(rows, 0.62 * graphics::par("pin")[1], 0, legend_size(length(rows)))
  place_legend <- function(place, plot) {
    graphics::legend(place,
      legend = utils::tail(words$text, length(text)), ..., bty = "n", cex = words$size,
      title = if (!is.null(title)) words$text[1], plot = plot
    )$rect
  }
  boxes <- lapply(places, function(place) {
    rect <- place_legend(place, plot = FALSE)
    c(sort(rect$left + c(0, rect$w)), sort(rect$top - c(rect$h, 0)))
  })
  best <- which.min(vapply(boxes, function(box) sum(in_box(x, y, box), na.rm = TRUE), 0))
  place_legend(places[best], plot = TRUE)
  boxes[best]
}
