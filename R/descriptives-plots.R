descriptives_plot <- function(x, which = "histogram", terms = NULL, along = NULL, style = list()) {
  frame <- attr(x, "frame") %||% refuse_without_cases()
  check_unchanged(frame)
  headings <- c(histogram = "Histogram", qq = "Normal Q-Q Plot", pp = "Normal P-P Plot")
  check_choice(which, c(names(headings), "sequence"))
  names <- if (is.null(terms)) x$term[x$n > 0] else check_choice(terms, x$term, several = TRUE)
  if (length(names) == 0) refuse("No variable has a value to plot.")
  scene <- list(style = style)
  if (which == "sequence") {
    return(draw_sequences(scene, frame, names, along))
  }
  main <- if (length(names) == 1) headings[[which]] else ""
  draw_pages(setNames(nm = names), scene, paste0(headings[[which]], "s"), function(name, scene) {
    known <- which(!is.na(frame[[name]]))
    values <- as.double(frame[[name]])[known]
    counts <- row_counts(frame)[known]
    label <- variable_labels(frame, name)
    if (which == "histogram") {
      return(draw_histogram(scene, values, counts, main, label))
    }
    own <- x[match(name, x$term), ]
    if (!isTRUE(own$sd > 0)) refuse("`{name}` does not vary, so it has no {headings[[which]]}.")
    ranked <- rank_cases(attr(frame, "cases")[known], (values - own$mean) / own$sd, counts)
    if (which == "pp") {
      draw_pp(scene, ranked, main, paste("Observed Cum Prob of", label))
    } else {
      draw_qq(scene, ranked, main, label, own$mean, own$sd)
    }
  })
}

draw_sequences <- function(scene, frame, names, along) {
  rows <- attr(frame, "n_supplied")
  if (!is.null(along) && length(along) != rows) refuse("`along` needs a value for all {rows} rows.")
  cases <- attr(frame, "cases")
  x <- if (is.numeric(along)) as.double(along)[cases] else cases
  values <- lapply(.subset(frame, names), as.double)
  labels <- variable_labels(frame, names)
  xlab <- if (is.numeric(along)) column_label(along) %||% "Sequence" else "Case Number"
  ylab <- if (length(names) == 1) labels else "Value"
  open_canvas(scene, x, unlist(values), "Sequence Chart", xlab, ylab)
  colours <- rep_len(plot_colours$groups, length(names))
  for (i in seq_along(names)) graphics::lines(x, values[[i]], col = colours[i], lty = i, lwd = 2)
  if (length(names) > 1) {
    draw_legend(rep(x, length(names)), unlist(values), labels,
      col = colours, lty = seq_along(names), lwd = 2
    )
  }
  data.frame(along = x, values, check.names = FALSE)
}
