# Fitting words to the room that a plot has. Room is in inches, and a size is a multiple of the
# current text size, as `cex` is.

smallest_points <- 6

text_points <- function() graphics::par("ps") * graphics::par("cex")

line_inches <- function(size = 1) graphics::par("cin")[2] * graphics::par("cex") * size

margin_line_inches <- function() line_inches(graphics::par("mex"))

text_inches <- function(text, size, font = 1) {
  graphics::strwidth(text, "inches", cex = size, font = font)
}

readable_size <- function(size) max(size, min(1, smallest_points / text_points()))

# From `size` down, in whole points, since some devices round to them.
readable_sizes <- function(size) {
  largest <- max(round(readable_size(size) * text_points()), 1)
  smallest <- max(smallest_points, round(0.6 * text_points()))
  seq(largest, min(largest, smallest)) / text_points()
}

# The `text` of some labels at one `size`, each within the room. They are wrapped if they must be,
# then made smaller, and only then shortened, or given up for their `stand_ins`. One line is always
# allowed.
fit_labels <- function(labels, width, height, size, font = 1, stand_ins = labels) {
  wrap <- function(label, size) {
    wrap_words(label, width, max(height / line_inches(size), 1), size, font)
  }
  wrap_all <- function(size) vapply(labels, wrap, "", size, USE.NAMES = FALSE)
  sizes <- readable_sizes(size)
  too_long <- is.na(wrap_all(min(sizes)))
  labels[too_long] <- vapply(stand_ins[too_long], shorten_label, "", function(label) {
    wrap(label, min(sizes))
  })
  for (size in sizes) {
    wrapped <- wrap_all(size)
    if (!anyNA(wrapped)) break
  }
  list(text = wrapped, size = size)
}

# The label with breaks between words, or NA if it cannot fit so.
wrap_words <- function(label, width, most_lines, size, font) {
  lines <- character()
  for (paragraph in strsplit(label, "\n", fixed = TRUE)[[1]]) {
    words <- strsplit(paragraph, " +")[[1]]
    while (length(words) > 0) {
      starts <- Reduce(paste, words, accumulate = TRUE)
      count <- sum(text_inches(starts, size, font) <= width)
      if (count == 0 || length(lines) + 1 > most_lines) {
        return(NA_character_)
      }
      lines <- c(lines, starts[count])
      words <- words[-seq_len(count)]
    }
  }
  paste(lines, collapse = "\n")
}

# Leaves out the middle, since the labels of a questionnaire often differ only at one end. Whole
# words go first, and letters only if that is not enough.
shorten_label <- function(label, wrap) {
  if (!is.na(wrap(label))) {
    return(wrap(label))
  }
  for (separator in c(" ", "")) {
    parts <- strsplit(gsub("\\s+", " ", label), separator, fixed = TRUE)[[1]]
    fewest <- if (separator == " ") 2 else 1
    counts <- seq_len(max(min(length(parts) - 1, 60), 0))
    for (kept in rev(counts[counts >= fewest])) {
      last <- if (separator == " ") kept %/% 2 else kept %/% 4
      ends <- c(utils::head(parts, kept - last), "...", utils::tail(parts, last))
      wrapped <- wrap(paste(ends, collapse = separator))
      if (!is.na(wrapped)) {
        return(wrapped)
      }
    }
  }
  ""
}

# A title may come in several `wordings`, the fullest first. The result also has its `height`.
fit_title <- function(wordings, width, height, size, font = 1) {
  if (is.language(wordings)) {
    return(list(text = wordings, size = size, height = line_inches(size)))
  }
  fitting <- wordings[text_inches(wordings, size, font) <= width]
  title <- fit_labels(c(fitting, wordings[length(wordings)])[1], width, height, size, font)
  c(title, height = line_inches(title$size) * max(lengths(strsplit(title$text, "\n")), 1))
}

# The user's title if there is one, in which a vector means several lines.
chosen_title <- function(style, name, otherwise) {
  given <- style[[name]]
  if (is.null(given)) {
    return(otherwise)
  }
  if (is.language(given)) given else paste(na.omit(unlist(given)), collapse = "\n")
}

# A centred title may pass the ends of the plot's x (1) or y (2) axis, but not leave the figure.
title_room <- function(axis) {
  margins <- graphics::par("mai")[if (axis == 1) c(2, 4) else c(1, 3)]
  reach <- min(margins, c(1.8, 3)[axis] * margin_line_inches())
  graphics::par("pin")[axis] + 2 * reach - margin_line_inches() / 2
}

add_title <- function(style, ...) {
  looks <- names(style) %in% c("col.main", "col.lab", "font.lab", "family", "adj")
  do.call(graphics::title, c(list(...), style[looks]), quote = TRUE)
}

# While one group of `by` is drawn, its title is here, so that every page can carry it.
drawn_group <- new.env()

with_group_title <- function(title, code) {
  previous <- drawn_group$title
  on.exit(drawn_group$title <- previous)
  drawn_group$title <- title
  code
}

# The main title over the group's title and the `subtitle`, from `line` of the top margin upward.
draw_heading <- function(style, main, subtitle = NULL, outer = FALSE, line = 0.3, size = 1.05) {
  width <- if (outer) 0.96 * graphics::par("din")[1] else title_room(1)
  top <- graphics::par(if (outer) "oma" else "mar")[3]
  for (text in c(subtitle, drawn_group$title)) {
    if (top - line < 1.8 * size) break
    small <- fit_title(text, width, 0, 0.8 * size)
    graphics::mtext(small$text, line = line, outer = outer, cex = small$size * graphics::par("cex"))
    line <- line + small$height / margin_line_inches()
  }
  font <- style$font.main %||% graphics::par("font.main")
  height <- (top - line - 0.3) * margin_line_inches()
  size <- style$cex.main %||% size
  main <- fit_title(chosen_title(style, "main", main), width, height, size, font)
  add_title(
    style,
    main = main$text, line = line + 0.3, outer = outer, cex.main = main$size, font.main = font
  )
}

# The titles lie beyond the axes' numbers, which reach to line 2.1 of the margin.
draw_axis_titles <- function(style, xlab, ylab) {
  mgp <- style$mgp %||% graphics::par("mgp")
  fitted <- function(side, name, wordings) {
    edge <- min(graphics::par("mar")[side], if (side == 1 && !is.null(style[["sub"]])) 4.1)
    title <- fit_title(
      chosen_title(style, name, wordings), title_room(side), (edge - 2.2) * margin_line_inches(),
      style$cex.lab %||% graphics::par("cex.lab"), style$font.lab %||% 1
    )
    lines <- title$height / margin_line_inches()
    nearest <- min(mgp[1], edge - lines - c(0.25, 0.1)[side])
    # R places the last line of a title, which below the plot is the one furthest out.
    c(title, line = if (side == 1) nearest + lines - 1 else nearest)
  }
  x <- fitted(1, "xlab", xlab)
  y <- fitted(2, "ylab", ylab)
  add_title(style, xlab = x$text, line = x$line, cex.lab = x$size)
  add_title(style, ylab = y$text, line = y$line, cex.lab = y$size)
  if (!is.null(style[["sub"]])) add_title(style, sub = style[["sub"]])
}

# Names the `codes` along the x axis. axis() would drop the labels that overlap.
draw_code_axis <- function(codes) {
  slot <- code_gap(codes) * graphics::par("pin")[1] / diff(graphics::par("usr")[1:2])
  # In less room than this no label says anything, so some must be dropped after all.
  narrowest <- 0.2
  labels <- fit_labels(names(codes), max(0.9 * slot, narrowest), 1.9 * margin_line_inches(), 0.85)
  graphics::axis(1, codes, labels$text,
    cex.axis = labels$size, padj = 1, mgp = c(3, 0, 0), tcl = -0.3, gap.axis = 0.1
  )
}

code_gap <- function(codes) if (length(codes) > 1) min(diff(codes)) else 1

# Categories stand at 1, 2 and so on.
category_codes <- function(labels) setNames(seq_along(labels), named_levels(labels))

# addNA() makes a level that has no name.
named_levels <- function(labels) replace(labels, is.na(labels), "(missing)")
