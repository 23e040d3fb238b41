crosstab_plot <- function(x, which = "bar", style = list()) {
  check_choice(which, c("bar", "line"))
  counts <- whole_counts(x)
  names <- variable_labels(x$frame, x$names)
  titles <- list(main = "Frequencies", x = names[1], y = "Count", lines = names[2])
  bars <- list(x = c(row(counts)), y = c(counts), line = c(col(counts)))
  scene <- list(style = style, subtitle = if (length(names) > 2) "Over all layers.")
  codes <- category_codes(crossed_labels(x, 1))
  draw_series(scene, bars, titles, codes, crossed_labels(x, 2), which == "line")
}
