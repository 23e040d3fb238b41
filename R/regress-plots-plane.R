plane_knots <- 9 # Lines of the mesh, each way.

draw_fitted_plane <- function(scene, values, names) {
  xs <- lapply(scene$frame[names], function(x) as.double(x)[values$row])
  knots <- lapply(xs, function(x) {
    seq(min(x, na.rm = TRUE), max(x, na.rm = TRUE), length.out = plane_knots)
  })
  if (any(vapply(knots, anyDuplicated, 0L) > 0)) refuse("A plane needs two predictors that vary.")
  if (!is.null(scene$reduced)) {
    scene$subtitle <- c(paste("Dashed:", tolower(without_label(scene))), scene$subtitle)
  }
  subtitles <- length(c(scene$subtitle, drawn_group$title))
  previous <- graphics::par(mar = c(2.3, 3, 1.9 + subtitles, 1.5))
  on.exit(graphics::par(previous))
  canvas <- open_plane_canvas(scene, knots, values$observed)
  view <- canvas$view
  project <- function(z) grDevices::trans3d(xs[[1]], xs[[2]], z, view)
  cases <- project(values$observed)
  feet <- project(values$pred)
  draw_residual_lines(cases$x, cases$y, feet$x, feet$y)
  draw_cases(cases$x, cases$y, scene$style)
  if (!is.null(scene$reduced)) draw_reduced_plane(scene, knots, view)
  flag_fitted_cases(scene, values, cases$x, cases$y, avoid = canvas$numbers)
}

# Draws the axes and the plane. The `view` projects points onto the page, and `numbers` are the
# boxes of those on the axes.
open_plane_canvas <- function(scene, knots, observed) {
  heights <- matrix(predict_frame(scene$fit, expand.grid(knots))$pred, plane_knots)
  labels <- c(variable_labels(scene$frame, names(knots)), scene$outcome)
  defaults <- list(
    x = knots[[1]], y = knots[[2]], z = heights, zlim = range(heights, observed, na.rm = TRUE),
    col = faded(plot_colours$fill, 0.2), border = faded(plot_colours$case, 0.5),
    theta = 35, phi = 18, expand = 0.8
  )
  arguments <- utils::modifyList(defaults, scene$style)
  arguments[c("main", "axes")] <- list(NULL, FALSE)
  view <- do.call(graphics::persp, arguments, quote = TRUE)
  limits <- Map(
    function(name, values) arguments[[name]] %||% range(values),
    c("xlim", "ylim", "zlim"), list(knots[[1]], knots[[2]], heights)
  )
  titles <- Map(chosen_title, list(scene$style), c("xlab", "ylab", "zlab"), labels)
  draw_heading(scene$style, "Fitted Plane", scene$subtitle)
  list(view = view, numbers = draw_box_axes(view, limits, titles))
}

# Only an outline, so that it does not hide the full model's plane.
draw_reduced_plane <- function(scene, knots, view) {
  mesh <- expand.grid(knots)
  heights <- predict_frame(scene$reduced, mesh)$pred
  corners <- c(1, plane_knots, plane_knots^2, plane_knots^2 - plane_knots + 1)
  outline <- grDevices::trans3d(mesh[corners, 1], mesh[corners, 2], heights[corners], view)
  graphics::polygon(outline, border = plot_colours$flagged, lty = 5, lwd = 2)
}
