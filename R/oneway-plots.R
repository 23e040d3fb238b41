oneway_plot <- function(x, style = list()) {
  frame <- x$frame
  groups <- x$groups
  labels <- variable_labels(frame)
  rows <- oneway_descriptives_table(x, usual_level)[seq_along(groups$n), ]
  scene <- list(style = style, subtitle = "Boxes: quartiles. Diamonds: means with 95% intervals.")
  draw_scatter(
    scene, frame[[2]], as.double(frame[[1]]), "Distributions and Means",
    labels[2], labels[1], category_codes(groups$label), c(rows$lower, rows$upper)
  )
  quartiles <- vapply(sorted_groups(frame), function(group) quantiles_of(group, 1:3 / 4), double(3))
  at <- seq_along(groups$n)
  graphics::rect(at - 0.2, quartiles[1, ], at + 0.2, quartiles[3, ], border = plot_colours$guide)
  graphics::segments(at - 0.2, quartiles[2, ], at + 0.2, col = plot_colours$guide, lwd = 2)
  graphics::segments(at + 0.3, rows$lower, y1 = rows$upper, col = plot_colours$flagged, lwd = 2)
  graphics::points(at + 0.3, rows$mean, pch = 18, cex = 1.5, col = plot_colours$flagged)
  cbind(rows, q1 = quartiles[1, ], median = quartiles[2, ], q3 = quartiles[3, ], row.names = NULL)
}
