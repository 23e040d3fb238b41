t_test_plot <- function(x, style = list()) {
  if (x$design == "groups") {
    return(oneway_plot(x, style))
  }
  frame <- check_unchanged(x$frame)
  values <- Reduce(`-`, lapply(.subset(frame, x$groups$level), as.double))
  scene <- list(style = style, subtitle = "The dashed line is the test value.")
  label <- paste(t_labels(x), collapse = " - ")
  draw_histogram(scene, values, row_counts(frame), "Histogram", label, x$mu, x$mu)
}
