# How all plots look. The colours are from Okabe and Ito's palette for colour-blind readers.
plot_colours <- list(
  case = "#0072B2", flagged = "#D55E00", model = "#000000", smooth = "#E69F00", fill = "#56B4E9",
  guide = "grey45", groups = c("#0072B2", "#E69F00", "#009E73", "#CC79A7", "#56B4E9")
)
most_drawn_cases <- 5000
most_labelled_cases <- 5

faded <- function(colour, opacity) grDevices::adjustcolor(colour, opacity)

# Axes and titles for these values. What the user gave in `scene$style` wins.
open_canvas <- function(scene, x, y, main, xlab, ylab, ...) {
  limits <- function(values) {
    if (all(is.na(values))) 0:1 else c(min(values, na.rm = TRUE), max(values, na.rm = TRUE))
  }
  arguments <- list(
    x = limits(x), y = limits(y), type = "n", main = main, xlab = xlab, ylab = ylab, bty = "l",
    cex.axis = 0.85, ...
  )
  arguments <- utils::modifyList(arguments, as.list(scene$style)[names(scene$style) != "breaks"])
  room <- graphics::par("pin")[1]
  shrink <- function(text, ...) min(1, room / graphics::strwidth(text, "inches", ...))
  arguments$cex.main <- arguments$cex.main %||% (1.05 * shrink(arguments$main, font = 2))
  # Upright numbers read best, but long ones would run into the axis title.
  arguments$las <- arguments$las %||% as.integer(max(nchar(format(pretty(arguments$y)))) < 5)
  do.call(graphics::plot.default, arguments, quote = TRUE)
  if (!is.null(scene$subtitle)) {
    size <- 0.85 * graphics::par("cex") * shrink(scene$subtitle)
    graphics::mtext(scene$subtitle, line = 0.4, cex = size)
  }
}

# Calls draw(item, scene) for each item, up to 16 to a page under one heading.
draw_pages <- function(items, scene, heading, draw) {
  if (length(items) == 1) {
    return(lapply(items, draw, scene))
  }
  previous <- graphics::par(c("mfrow", "cex", "mex", "oma", "mar", "mgp"))
  on.exit(graphics::par(previous))
  count <- min(length(items), 16)
  across <- ceiling(sqrt(count))
  graphics::par(
    mfrow = c(ceiling(count / across), across), oma = c(0, 0, 1.8, 0), mar = c(3.8, 3.8, 2, 1),
    mgp = c(2.4, 0.7, 0)
  )
  if (length(items) > count) {
    mention("These {length(items)} plots take several pages. Choose some with `terms`.")
    if (grDevices::dev.interactive()) {
      asked <- grDevices::devAskNewPage(TRUE)
      on.exit(grDevices::devAskNewPage(asked), add = TRUE)
    }
  }
  heading <- scene$style$main %||% heading
  scene$subtitle <- scene$style$main <- NULL
  Map(function(item, i) {
    data <- draw(item, scene)
    if (i %% count == 1) graphics::mtext(heading, outer = TRUE, line = 0.3, font = 2)
    data
  }, items, seq_along(items))
}

draw_guides <- function(...) graphics::abline(..., lty = 2, col = plot_colours$guide)

draw_band <- function(x, lower, upper, colour) {
  graphics::polygon(c(x, rev(x)), c(lower, rev(upper)), col = faded(colour, 0.25), border = NA)
}

# Every case if they are few. If not, shading where they crowd, and points where they do not.
draw_cases <- function(x, y, style = NULL) {
  if (length(x) > most_drawn_cases) {
    return(draw_crowd(x, y))
  }
  colour <- style[["col"]] %||% plot_colours$case
  many <- length(x) > 300
  size <- if (many) 0.6 else 0.9
  opacity <- if (many) 0.45 else 0.7
  graphics::points(x, y, pch = style$pch %||% 16, cex = size, col = faded(colour, opacity))
}

draw_crowd <- function(x, y) {
  bins <- 120L
  limits <- graphics::par("usr")
  bin <- function(values, from, to) {
    pmin(pmax(as.integer((values - from) * (bins / (to - from))), 0L), bins - 1L)
  }
  cell <- bin(x, limits[1], limits[2]) + bins * bin(y, limits[3], limits[4]) + 1L
  counts <- tabulate(cell, bins^2)
  crowded <- counts > 2
  if (any(crowded)) shade_canvas(matrix(ifelse(crowded, log(counts), NA), bins))
  apart <- which(!crowded[cell])
  graphics::points(x[apart], y[apart], pch = 16, cex = 0.45, col = faded(plot_colours$case, 0.45))
}

# Stretches a matrix over the whole canvas, darker where its values are higher.
shade_canvas <- function(depths) {
  limits <- graphics::par("usr")
  x <- seq(limits[1], limits[2], length.out = nrow(depths) + 1)
  y <- seq(limits[3], limits[4], length.out = ncol(depths) + 1)
  shades <- grDevices::colorRampPalette(c("#8CBFDC", plot_colours$case, "#00283F"))(32)
  raster <- identical(grDevices::dev.capabilities("rasterImage")$rasterImage, "yes")
  graphics::image(x, y, depths, col = shades, add = TRUE, useRaster = raster)
}

# Marks the cases whose `excess` is 1 or more by shape and colour, and labels the worst.
flag_cases <- function(x, y, case, excess, mark = TRUE) {
  flagged <- which(excess >= 1)
  if (length(flagged) == 0) {
    return(invisible())
  }
  size <- if (length(flagged) > 100) 0.45 else 1
  if (mark) {
    graphics::points(x[flagged], y[flagged], pch = 17, cex = size, col = plot_colours$flagged)
  }
  worst <- utils::head(flagged[order(-excess[flagged])], most_labelled_cases)
  draw_labels(x[worst], y[worst], case[worst])
}

# Puts each label on a side of its point where no earlier label is, or leaves it out.
draw_labels <- function(x, y, labels) {
  width <- max(graphics::strwidth(paste0(labels, "00"), cex = 0.8))
  height <- 1.3 * graphics::strheight("0", cex = 0.8)
  taken <- list(x = numeric(), y = numeric())
  for (i in seq_along(x)) {
    sides <- if (x[i] > mean(graphics::par("usr")[1:2])) c(2, 4, 3, 1) else c(4, 2, 3, 1)
    for (side in sides) {
      at <- c(x[i] + c(0, -1, 0, 1)[side] * width / 2, y[i] + c(-1, 0, 1, 0)[side] * height)
      if (any(abs(taken$x - at[1]) < 0.8 * width & abs(taken$y - at[2]) < height)) next
      graphics::text(x[i], y[i], labels[i], pos = side, cex = 0.8, xpd = NA)
      taken <- Map(c, taken, at)
      break
    }
  }
}

draw_smooth <- function(x, y) {
  rows <- evenly(length(x), most_drawn_cases)
  rows <- rows[!is.na(x[rows] + y[rows])]
  if (length(rows) >= 15 && length(unique(x[rows])) > 5) {
    graphics::lines(lowess(x[rows], y[rows], iter = 0), col = plot_colours$smooth, lwd = 2)
  }
}

draw_legend <- function(x, y, ...) {
  limits <- graphics::par("usr")
  rows <- evenly(length(x), 500)
  right <- (x[rows] - limits[1]) / diff(limits[1:2])
  top <- (y[rows] - limits[3]) / diff(limits[3:4])
  crowding <- c(
    topleft = sum(right < .45 & top > .7, na.rm = TRUE),
    topright = sum(right > .55 & top > .7, na.rm = TRUE),
    bottomright = sum(right > .55 & top < .3, na.rm = TRUE),
    bottomleft = sum(right < .45 & top < .3, na.rm = TRUE)
  )
  graphics::legend(names(which.min(crowding)), ..., bty = "n", cex = 0.8)
}

# A scatterplot that also takes categories along x. It returns where the cases were drawn.
draw_scatter <- function(scene, x, y, main, xlab, ylab, levels = NULL, y_limits = NULL) {
  if (is_categorical(x)) {
    x <- as.factor(x)
    open_canvas(scene, c(0.5, nlevels(x) + 0.5), c(y, y_limits), main, xlab, ylab, xaxt = "n")
    draw_category_axis(levels %||% levels(x))
    x <- as.integer(x) + spread_out(length(x))
  } else {
    x <- on_rows(x, TRUE)
    open_canvas(scene, x, c(y, y_limits), main, xlab, ylab)
    x <- as.double(x)
  }
  draw_cases(x, y, scene$style)
  x
}

# Wraps and shrinks the labels to fit, since axis() would drop those that overlap.
draw_category_axis <- function(labels) {
  wrapped <- vapply(labels, function(label) {
    paste(strwrap(label, max(nchar(label) / 2 + 2, longest_word(label) + 1)), collapse = "\n")
  }, "")
  if (max(graphics::strwidth(labels, cex = 0.85)) > 0.95) labels <- wrapped
  size <- min(0.85, 0.95 / max(graphics::strwidth(labels)))
  graphics::axis(1, seq_along(labels), labels,
    cex.axis = max(size, 0.4), padj = 1, mgp = c(3, 0.2, 0), gap.axis = if (size < 0.4) NA else -1
  )
}

graphical_arguments <- function() {
  c(
    setdiff(names(formals(graphics::plot.default)), c("x", "y", "...")), names(graphics::par()),
    "breaks", "theta", "phi", "zlim", "zlab", "gap", "labels", "cex.labels"
  )
}
