bulge_plot <- function(x, style = list()) {
  values <- x$values
  labels <- c(deparse1(x$formula[[3]]), deparse1(x$formula[[2]]))
  if (x$degree == 1) {
    rung <- fit_rung(values, x$powers, x$shifts)
  } else {
    degree <- x$degree
    curve <- unname(fitted(regress(y ~ poly(x, degree), values)))
    rung <- list(x = curve, y = values$y, line = curve, curve = curve)
    labels[1] <- "Predicted Value"
  }
  panels <- list(
    before = c(values, list(line = rung$curve, main = "As It Is", labels = x$labels)),
    after = c(rung, list(main = "As Suggested", labels = labels))
  )
  draw_pages(panels, list(style = style), "The Rule of the Bulge", function(panel, scene) {
    draw_scatter(scene, panel$x, panel$y, panel$main, panel$labels[1], panel$labels[2])
    along <- order(panel$x)[evenly(length(panel$x), 500)]
    graphics::lines(panel$x[along], panel$line[along], lwd = 2)
    list2DF(panel[c("x", "y")])
  }, titles = TRUE)
}
