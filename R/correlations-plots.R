correlations_plot <- function(x, terms = NULL, style = list()) {
  check_unchanged(x$frame)
  names <- if (is.null(terms)) x$names else check_choice(terms, x$names, several = TRUE)
  if (length(names) == 2) {
    labels <- variable_labels(x$frame, names)
    data <- lapply(x$frame[names], as.double)
    draw_scatter(list(style = style), data[[1]], data[[2]], "Scatterplot", labels[1], labels[2])
    return(list2DF(c(list(case = attr(x$frame, "cases")), data)))
  }
  draw_matrix(x$frame, names, style, limited = is.null(terms))
}
