descriptives_plot <- function(x, terms = NULL, style = list()) {
  frame <- attr(x, "frame") %||% refuse_without_cases()
  check_unchanged(frame)
  names <- if (is.null(terms)) x$term[x$n > 0] else check_choice(terms, x$term, several = TRUE)
  if (length(names) == 0) refuse("No variable has a value to plot.")
  main <- if (length(names) == 1) "Histogram" else ""
  draw_pages(setNames(nm = names), list(style = style), "Histograms", function(name, scene) {
    values <- as.double(frame[[name]])
    known <- !is.na(values)
    label <- variable_labels(frame, name)
    draw_histogram(scene, values[known], row_counts(frame)[known], main, label)
  })
}
