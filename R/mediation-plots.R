# The path diagram. Positions are shares of the plot's width and height.
mediation_plot <- function(x, level = NULL, vcov = NULL, style = list()) {
  study <- study_mediation(x, level, vcov)
  arrows <- arrow_effects(study, with_direct = TRUE)
  arrows$text <- coefficient_texts(arrows, study)
  previous <- graphics::par(mar = c(2.5, 0.5, graphics::par("mar")[3], 0.5))
  on.exit(graphics::par(previous))
  graphics::plot.new()
  graphics::plot.window(0:1, 0:1, xaxs = "i", yaxs = "i")
  draw_heading(style, "Path Diagram")
  boxes <- diagram_boxes(study)
  lines <- split(list2DF(arrows), combination_ids(arrows[c("from", "to")], length(arrows$b)))
  for (line in lines) draw_path(boxes[line$from[1] + 1, ], boxes[line$to[1] + 1, ], line, study)
  draw_boxes(boxes)
  note <- fit_title(diagram_note(study), graphics::par("pin")[1], 2 * line_inches(), 0.75)
  graphics::mtext(note$text, 1, 0, padj = 1, cex = note$size * graphics::par("cex"))
  labels <- boxes$label
  data.frame(
    from = labels[arrows$from + 1], to = labels[arrows$to + 1], arrows[c("b", "p", "text")]
  )
}

coefficient_texts <- function(arrows, study) {
  stars <- strrep("*", rowSums(outer(arrows$p, stars_at(study$level), `<`), na.rm = TRUE))
  numbers <- format_numbers(arrows$b, apa_decimals(arrows$b, arrows$se), leading_zero = TRUE)
  paste0(ifelse(nzchar(arrows$contrast), paste0(arrows$contrast, ": "), ""), numbers, stars)
}

diagram_note <- function(study) {
  levels <- stars_at(study$level)
  stars <- paste0(strrep("*", seq_along(levels)), "p<", bare_number(levels), collapse = ", ")
  paste0(
    "Unstandardized coefficients", if (is_moderated(study)) ", averaged over the moderators", ". ",
    stars
  )
}

# The predictor, the mediators and the outcome. Parallel mediators stand above and below the direct
# path, and serial ones in a row above it.
diagram_boxes <- function(study) {
  count <- length(study$model$mediators)
  in_row <- study$model$serial || count == 1
  above <- ceiling(count / 2)
  heights <- seq(0.92, 0.08, length.out = count + 1)
  base <- if (in_row) 0.12 else heights[above + 1]
  across <- if (in_row && count > 1) seq(0.2, 0.8, length.out = count) else rep(0.5, count)
  data.frame(
    label = c(study$x$label, equation_labels(study$reports)[seq_len(study$last)]),
    x = c(0.11, across, 0.89),
    y = c(base, if (in_row) rep(0.85, count) else heights[-(above + 1)], base),
    width = c(0.2, rep(if (in_row) min(0.22, 0.36 / count) else 0.22, count), 0.2),
    height = min(0.15, 0.7 / (count + 1))
  )
}

draw_boxes <- function(boxes) {
  half <- boxes[c("width", "height")] / 2
  graphics::rect(boxes$x - half$width, boxes$y - half$height, boxes$x + half$width,
    boxes$y + half$height,
    col = "white", xpd = NA
  )
  room <- 0.94 * graphics::par("pin") * c(min(boxes$width), boxes$height[1])
  words <- fit_labels(boxes$label, room[1], room[2], readable_size(0.9))
  graphics::text(boxes$x, boxes$y, words$text, cex = words$size)
}

# An arrow from edge to edge, dashed unless it is significant, with its coefficients on it.
draw_path <- function(from, to, line, study) {
  run <- c(to$x - from$x, to$y - from$y)
  inside <- function(box) min(c(box$width, box$height) / 2 / abs(run))
  along <- function(share) c(from$x, from$y) + share * run
  ends <- rbind(along(inside(from)), along(1 - inside(to)))
  # An arrow that would pass behind another mediator goes over it.
  skips <- line$path[1] == "between" && line$to[1] - line$from[1] > 1
  if (skips) ends <- rbind(c(from$x, from$y + from$height / 2), c(to$x, to$y + to$height / 2))
  middle <- if (study$model$serial && line$path[1] %in% c("a", "b")) {
    # Staggered, since these arrows fan out from one box.
    place <- (if (line$path[1] == "a") line$to[1] else study$last - line$from[1]) / study$last
    share <- 0.7 - 0.55 * place
    along(if (line$path[1] == "a") share else 1 - share)
  } else {
    colMeans(ends) + c(0, skips * 0.035 * (line$to[1] - line$from[1]))
  }
  type <- if (any(is_significant(line$p, study$level), na.rm = TRUE)) 1 else 2
  graphics::segments(ends[1, 1], ends[1, 2], middle[1], middle[2], lty = type, xpd = NA)
  graphics::segments(middle[1], middle[2], ends[2, 1], ends[2, 2], lty = type, xpd = NA)
  neck <- ends[2, ] + 0.05 * (middle - ends[2, ])
  graphics::arrows(neck[1], neck[2], ends[2, 1], ends[2, 2], 0.08, 20, xpd = NA)
  moderators <- vapply(study$moderators[study$model$on[[line$path[1]]]], `[[`, "", "label")
  words <- c(line$text, if (length(moderators) > 0) paste("moderator:", toString(moderators)))
  text <- paste(fit_labels(words, 0.3 * graphics::par("pin")[1], 0, 0.8)$text, collapse = "\n")
  size <- readable_size(0.75)
  half <- c(graphics::strwidth(text, cex = size), graphics::strheight(text, cex = size)) * 0.6
  box <- box_around(middle[1], middle[2], half)
  graphics::rect(box[1], box[3], box[2], box[4], col = "white", border = NA, xpd = NA)
  graphics::text(middle[1], middle[2], text, cex = size, xpd = NA)
}
