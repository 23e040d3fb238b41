source_variables <- function(frame, names) {
  unique(unlist(lapply(attr(frame, "expressions")[names], all.vars)))
}

# The `values` and `label` of the one variable behind all `numeric` terms, or NULL if there is none.
# It has a `source` if the terms must be computed from it.
line_axis <- function(scene, numeric) {
  sources <- source_variables(scene$frame, numeric)
  if (length(sources) != 1) {
    return(NULL)
  }
  # A lone term such as log(x) is itself the axis, so that its line is straight.
  alone <- length(numeric) == 1 && NCOL(scene$frame[[numeric]]) == 1
  expression <- if (alone) attr(scene$frame, "expressions")[[numeric]] else as.symbol(sources)
  axis <- supplied_variable(scene$fit, expression, scene$data)
  if (NCOL(axis$values) == 1) c(axis, list(source = if (!alone) expression))
}

# A curve along the `axis` for each level of any `factor`.
draw_fitted_line <- function(scene, values, numeric, axis, factor) {
  x <- as.double(axis$values)[values$row]
  y <- values$observed
  group <- curve_groups(scene$frame, factor, values$row)
  curves <- lapply(split(seq_along(x), group), function(own) {
    own <- own[order(x[own], na.last = NA)]
    path <- path_along(scene$frame, values$row[own], x[own], numeric, axis$source)
    fitted_curve(scene, path)
  })
  single <- length(curves) == 1
  case_band <- single && is.null(scene$fit$weights)
  bands <- unlist(lapply(curves, `[`, if (case_band) c("lici", "uici") else c("lmci", "umci")))
  colours <- rep_len(plot_colours$groups, length(curves))
  key <- if (single) single_curve_key(case_band) else level_key(scene, factor, group, colours)

  x_values <- axis$values[values$row] # Dates keep their class, for their axis.
  codes <- if (is.null(axis$source)) axis_codes(scene$frame, numeric, x_values)
  # The legend needs room, and the cases often leave no corner free.
  heights <- range(y, bands, na.rm = TRUE)
  heights[2] <- heights[2] + 0.2 * diff(heights)
  open_canvas(scene, x_values, heights, "Fitted Line", axis$label, scene$outcome, codes)
  draw_residual_lines(x, y, x, values$pred)
  draw_cases(x, y, if (single) scene$style else list(col = colours[as.integer(group)]))
  for (i in seq_along(curves)) draw_curve(curves[[i]], key[i, ], colours[i], case_band)
  title <- if (!single) variable_labels(scene$frame, factor)
  along <- function(name) unlist(lapply(curves, `[[`, name), use.names = FALSE)
  legend <- draw_curve_legend(scene, c(x, along("x")), c(y, along("pred")), key, title)
  flag_fitted_cases(scene, values, x, y, avoid = legend)
}

curve_groups <- function(frame, factor, rows) {
  if (length(factor) == 0) gl(1, length(rows)) else droplevels(as.factor(frame[[factor]])[rows])
}

# Rows that step evenly along x, with the `numeric` terms computed from that `source` variable. A
# term such as x - mean(x) cannot be computed anew, and then the cases' own rows must do.
path_along <- function(frame, rows, x, numeric, source) {
  ends <- c(1, length(rows))
  along <- seq(x[1], x[ends[2]], length.out = 100)
  steps <- take_rows(frame, rep(rows[ends], 50))
  terms <- attr(frame, "terms")
  for (name in numeric) {
    recipe <- attr(terms, "predvars")[[match(name, names(frame)) + 1]]
    values <- if (is.null(source)) {
      along
    } else {
      eval(recipe, setNames(list(along), deparse(source)), environment(terms))
    }
    known <- as.double(on_rows(steps[[name]], 1:2))
    if (!isTRUE(all.equal(as.double(on_rows(values, c(1, 100))), known))) {
      kept <- evenly(length(rows), 400)
      return(list(x = x[kept], frame = take_rows(frame, rows[kept])))
    }
    steps[[name]] <- values
  }
  list(x = along, frame = steps)
}

fitted_curve <- function(scene, path) {
  predictions <- predict_frame(scene$fit, path$frame, c("pred", "lmci", "umci", "lici", "uici"))
  reduced <- if (!is.null(scene$reduced)) predict_frame(scene$reduced, path$frame)$pred
  c(list(x = path$x, reduced = reduced), predictions)
}

draw_curve <- function(curve, line, band_colour, case_band) {
  draw_band(curve$x, curve$lmci, curve$umci, band_colour)
  graphics::lines(curve$x, curve$pred, lty = line$lty, lwd = line$lwd, col = line$col)
  if (case_band) {
    graphics::matlines(curve$x, cbind(curve$lici, curve$uici), lty = 3, col = plot_colours$guide)
  }
  if (!is.null(curve$reduced)) {
    graphics::lines(curve$x, curve$reduced, lty = 5, lwd = 2, col = plot_colours$flagged)
  }
}

# A key has a row for each line of the legend. Its first rows say how to draw the curves.
key_rows <- function(text, lty, lwd, col) data.frame(text, lty, lwd, col)

single_curve_key <- function(case_band) {
  rbind(
    key_rows("Fit", lty = 1, lwd = 2, plot_colours$model),
    key_rows("95% band for the mean", lty = 1, lwd = 8, faded(plot_colours$groups[1], 0.25)),
    if (case_band) key_rows("95% band for a case", lty = 3, lwd = 1, plot_colours$guide)
  )
}

level_key <- function(scene, factor, group, colours) {
  labels <- named_levels(value_labels(scene$frame, factor, levels(group)))
  key_rows(labels, lty = seq_along(labels), lwd = 2, colours)
}

draw_curve_legend <- function(scene, x, y, key, title) {
  if (!is.null(scene$reduced)) {
    key <- rbind(key, key_rows(without_label(scene), lty = 5, lwd = 2, plot_colours$flagged))
  }
  draw_legend(x, y, key$text, lty = key$lty, lwd = key$lwd, col = key$col, title = title)
}
