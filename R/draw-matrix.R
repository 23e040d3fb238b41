most_matrix_variables <- 8

# A matrix of variables, unlike the basis that poly() or a spline makes from one.
holds_several_variables <- function(x) NCOL(x) > 1 && !inherits(x, c("poly", "basis"))

# The `values` and `label` of each variable that these columns of a frame hold.
plotted_variables <- function(frame, names) {
  unlist(recursive = FALSE, lapply(names, function(name) {
    x <- frame[[name]]
    label <- variable_labels(frame, name)
    if (!holds_several_variables(x)) {
      return(setNames(list(list(values = on_rows(x, TRUE), label = label)), name))
    }
    parts <- colnames(x, do.NULL = FALSE, prefix = "")
    column <- function(j) list(values = unclass(x)[, j], label = paste0(label, ": ", parts[j]))
    setNames(lapply(seq_along(parts), column), make.unique(paste0(name, parts)))
  }))
}

draw_matrix <- function(frame, names, style, limited = TRUE) {
  variables <- plotted_variables(frame, names)
  if (limited && length(variables) > most_matrix_variables) {
    mention(
      "The matrix shows the first {most_matrix_variables} variables. Choose others with `terms`."
    )
    variables <- variables[seq_len(most_matrix_variables)]
  }
  data <- list2DF(lapply(variables, function(variable) {
    x <- variable$values
    as.double(if (is_categorical(x)) as.factor(x) else x)
  }))
  labels <- style$labels %||% vapply(variables, `[[`, "", "label")
  previous <- graphics::par(c("mfrow", "cex", "mex", "oma", "mar"))
  on.exit(graphics::par(previous))
  # pairs() will choose this grid, and with it the height of a line.
  graphics::par(mfrow = rep(length(data), 2))
  axis_lines <- 1.8
  heading_lines <- page_heading_inches() / margin_line_inches()
  # Only inside pairs() are the cells and the margins known.
  name_cell <- function(x, y, i, ...) {
    room <- 0.92 * graphics::par("pin")
    fitted <- fit_labels(
      as.character(labels), room[1], room[2], style$cex.labels %||% 1.3,
      stand_ins = names(data)
    )
    graphics::text(x, y, fitted$text[i], cex = fitted$size)
    if (i == 1) {
      size <- page_heading_size()
      draw_heading(style, "Scatterplot Matrix", outer = TRUE, line = axis_lines, size = size)
    }
  }
  defaults <- list(
    x = data, labels = seq_along(data), text.panel = name_cell, gap = 0.5, mgp = c(3, 0.5, 0),
    tcl = -0.3, oma = axis_lines + c(0.4, 0.4, heading_lines, 0.4),
    panel = function(x, y, ...) draw_cases(x, y)
  )
  passed_on <- style[!names(style) %in% c("main", "labels")]
  do.call(graphics::pairs, utils::modifyList(defaults, passed_on))
  cbind(case = attr(frame, "cases"), data)
}
