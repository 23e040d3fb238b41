plot_cook <- function(scene) {
  values <- used_statistics(scene$fit, "cook")
  limit <- cook_limit(scene$rules, nobs(scene$fit))
  highest <- max(0, values$cook, na.rm = TRUE)
  # A cut-off far above every case would flatten the plot, so it is named instead.
  in_view <- limit < 3 * highest
  # The note that no case reaches the cut-off needs room above them.
  heights <- c(0, max(highest, if (in_view) limit) * if (highest < limit) 1.25 else 1)
  open_canvas(scene, values$case, heights, "Cook's Distance", "Case Number", "Cook's Distance")
  if (length(values$case) <= most_drawn_cases) {
    graphics::segments(values$case, 0, y1 = values$cook, col = faded(plot_colours$case, 0.6))
  }
  draw_cases(values$case, values$cook)
  draw_guides(h = limit)
  flag_cases(values$case, values$cook, values$case, values$cook / limit)
  if (highest < limit) {
    note <- paste("All are under the cut-off of", signif(limit, 3))
    legend <- draw_legend(values$case, values$cook, note, places = c("topleft", "topright"))
    excess <- values$cook / highest
    flag_cases(values$case, values$cook, values$case, excess, mark = FALSE, avoid = legend)
  }
  list2DF(values[c("case", "cook")])
}

plot_influence <- function(scene) {
  fit <- scene$fit
  rules <- scene$rules
  values <- used_statistics(fit, c("lever", "sdresid", "cook", "resid"))
  x <- values$lever
  # Where the other cases fit perfectly, the deleted residual is infinite, so it goes at the edge.
  # A case of leverage 1 has none, and goes on the zero line.
  edge <- 1.2 * max(rules$outlier, abs(values$sdresid), na.rm = TRUE)
  unbounded <- is.na(values$sdresid) & !is.na(values$resid)
  stand_in <- edge * sign(values$resid) * !is.na(values$cook)
  y <- replace(values$sdresid, unbounded, stand_in[unbounded])
  high_leverage <- (rules$leverage * fit$rank - has_constant(fit)) / nobs(fit)
  open_canvas(
    scene, grDevices::extendrange(c(0, max(x, na.rm = TRUE))),
    c(1.25 * y, -rules$outlier, rules$outlier),
    c("Influence (Area: Cook's Distance)", "Influence (Area: Cook's D)"),
    "Centered Leverage Value", "Stud. Deleted Residual"
  )
  if (length(x) > most_drawn_cases) draw_cases(x, y)
  graphics::abline(h = 0)
  draw_guides(h = c(-1, 1) * rules$outlier, v = high_leverage)
  cook <- values$cook / cook_limit(rules, nobs(fit))
  draw_cook_bubbles(x, y, cook)
  graphics::points(x[unbounded], y[unbounded], pch = 4, col = plot_colours$flagged)
  cook[unbounded] <- Inf
  beyond <- cook >= 1 | abs(y) >= rules$outlier | x >= high_leverage
  flag_cases(x, y, values$case, ifelse(beyond, 1 + cook, 0), mark = FALSE)
  list2DF(values[c("case", "lever", "sdresid", "cook")])
}

# `cook` is in units of its cut-off. Of very many cases, only the most influential get a bubble.
draw_cook_bubbles <- function(x, y, cook) {
  shown <- utils::head(order(-cook, na.last = NA), if (length(x) > most_drawn_cases) 50 else Inf)
  size <- pmax(4 * sqrt(cook[shown] / cook[shown[1]]), 0.3)
  colour <- ifelse(cook[shown] >= 1, plot_colours$flagged, plot_colours$case)
  graphics::points(x[shown], y[shown], pch = 21, cex = size, col = colour, bg = faded(colour, 0.25))
}
