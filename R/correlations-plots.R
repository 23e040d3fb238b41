correlations_plot <- function(x, terms = NULL, groups = NULL, line = NULL, style = list()) {
  check_unchanged(x$frame)
  names <- if (is.null(terms)) x$names else check_choice(terms, x$names, several = TRUE)
  if (length(names) == 2) {
    labels <- variable_labels(x$frame, names)
    data <- lapply(x$frame[names], as.double)
    draw_pair(list(style = style), x$frame, data, labels, groups, line)
    return(list2DF(c(list(case = attr(x$frame, "cases")), data)))
  }
  if (length(c(groups, line)) > 0) refuse("`groups` and `line` need two variables, in `terms`.")
  draw_matrix(x$frame, names, style, limited = is.null(terms))
}

most_scatter_groups <- 12

draw_pair <- function(scene, frame, data, labels, groups, line) {
  if (!is.null(line)) check_choice(line, c("total", "groups"), several = TRUE)
  codes <- if (!is.null(groups)) scatter_groups(frame, groups)
  colours <- series_colours(nlevels(codes))
  if (!is.null(codes)) scene$style$col <- colours[codes]
  draw_scatter(scene, data[[1]], data[[2]], "Scatterplot", labels[1], labels[2])
  known <- !is.na(data[[1]] + data[[2]])
  draw_line <- function(rows, colour) {
    moments <- if (sum(rows) > 1) core_moments(
      lapply(data, `[`, rows), row_counts(frame)[rows], FALSE
    )
    if (isTRUE(moments$products[1] > 0)) {
      ends <- range(data[[1]][rows])
      slope <- moments$products[2] / moments$products[1]
      heights <- moments$means[2] + slope * (ends - moments$means[1])
      graphics::lines(ends, heights, col = colour, lwd = 2)
    }
  }
  if ("total" %in% line) draw_line(known, plot_colours$model)
  for (i in seq_along(colours)["groups" %in% line]) {
    draw_line(known & as.integer(codes) %in% i, colours[i])
  }
  if (!is.null(codes)) {
    draw_legend(
      data[[1]], data[[2]], levels(codes), col = colours, pch = 16, title = column_label(groups)
    )
  }
}

scatter_groups <- function(frame, groups) {
  rows <- attr(frame, "n_supplied")
  if (length(groups) != rows) refuse("`groups` needs a value for all {rows} rows.")
  codes <- addNA(factor(plain_values(groups)[attr(frame, "cases")]), ifany = TRUE)
  if (nlevels(codes) > most_scatter_groups) {
    refuse("`groups` may have up to {most_scatter_groups} values.")
  }
  known <- attr(groups, "labels", exact = TRUE)
  labels <- names(known)[match(levels(codes), known)] %||% rep(NA, nlevels(codes))
  `levels<-`(codes, named_levels(ifelse(is.na(labels), levels(codes), labels)))
}
