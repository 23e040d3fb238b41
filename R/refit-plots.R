# Each beta with all the cases, and an arrow to where it goes without some.
refit_plot <- function(x, style = list()) {
  rows <- side_by_side_rows(lapply(x[c("with", "without")], new_report, models = "last"))
  slopes <- rows$term != "(Intercept)"
  if (!any(slopes)) refuse("The model has no predictors to plot.")
  data <- data.frame(term = rows$term, with = rows$with$beta, without = rows$without$beta)[slopes, ]
  at <- seq_len(nrow(data))
  heights <- grDevices::extendrange(c(0, na.omit(c(data$with, data$without))), f = 0.2)
  heights[2] <- heights[2] + 0.2 * diff(heights) # Room for the legend.
  main <- "Betas With and Without the Cases"
  codes <- category_codes(rows$label[slopes])
  open_canvas(list(style = style), at, heights, main, "", "Beta", codes)
  graphics::abline(h = 0)
  graphics::segments(at - 0.1, data$with, at + 0.1, data$without, col = plot_colours$guide)
  colours <- c(plot_colours$case, plot_colours$flagged)
  graphics::points(at - 0.1, data$with, pch = 16, col = colours[1])
  graphics::points(at + 0.1, data$without, pch = 17, col = colours[2])
  without <- if (length(x$cases) > 0) name_cases(x$cases, 3) else "any case"
  key <- c("All cases", paste("Without", without))
  draw_legend(
    c(at - 0.1, at + 0.1, at), c(data$with, data$without, 0 * at), key,
    pch = 16:17, col = colours
  )
  data
}
