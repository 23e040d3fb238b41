# How all plots look. The colours are from Okabe and Ito's palette for colour-blind readers.
plot_colours <- list(
  case = "#0072B2", flagged = "#D55E00", model = "#000000", smooth = "#E69F00", fill = "#56B4E9",
  guide = "grey45", groups = c("#0072B2", "#E69F00", "#009E73", "#CC79A7", "#56B4E9")
)
most_drawn_cases <- 5000
most_labelled_cases <- 5

faded <- function(colour, opacity) grDevices::adjustcolor(colour, opacity)

# Axes and titles for these values. What the user gave in `scene$style` wins. Any `codes` are the
# places along x that have names.
open_canvas <- function(scene, x, y, main, xlab, ylab, codes = NULL) {
  limits <- function(values) {
    if (all(is.na(values))) 0:1 else c(min(values, na.rm = TRUE), max(values, na.rm = TRUE))
  }
  style <- as.list(scene$style)
  arguments <- list(
    x = limits(x), y = limits(y), type = "n", bty = "l", cex.axis = readable_size(0.85),
    mgp = c(3, 0.5, 0), tcl = -0.3
  )
  if (!is.null(codes)) {
    arguments[c("x", "xaxt")] <- list(range(codes) + c(-0.5, 0.5) * code_gap(codes), "n")
  }
  arguments <- utils::modifyList(arguments, style[names(style) != "breaks"])
  arguments$ann <- FALSE
  # Upright numbers read best, but long ones would run into the axis title.
  digits <- max(nchar(format(pretty(arguments$ylim %||% arguments$y))))
  arguments$las <- arguments$las %||% as.integer(digits < 5)
  do.call(graphics::plot.default, arguments, quote = TRUE)
  if (!is.null(codes)) draw_code_axis(codes)
  if (style$ann %||% graphics::par("ann")) {
    draw_heading(style, main, scene$subtitle)
    draw_axis_titles(style, xlab, ylab)
  }
}

# The rows and columns of a page of panels: as many as are wanted and can be read, up to 4 by 4.
panel_grid <- function(wanted) {
  most <- pmin(pmax(floor(graphics::par("din") / (c(8, 7.5) * graphics::par("cin")[2])), 2), 4)
  count <- min(wanted, prod(most))
  across <- min(max(ceiling(sqrt(count)), ceiling(count / most[2])), most[1])
  c(ceiling(count / across), across)
}

# The heading of a page of panels is as large however small their text is.
page_heading_size <- function() 1 / graphics::par("cex")

page_heading_inches <- function() (1.5 + 0.8 * length(drawn_group$title)) * graphics::par("cin")[2]

# Calls draw(item, scene) for each item, several to a page under one heading. Panels that have
# `titles` of their own need room for them.
draw_pages <- function(items, scene, heading, draw, titles = FALSE) {
  if (length(items) == 1) {
    return(lapply(items, draw, scene))
  }
  previous <- graphics::par(c("mfrow", "cex", "mex", "oma", "mar", "mgp"))
  on.exit(graphics::par(previous))
  grid <- panel_grid(length(items))
  panel_lines <- min(graphics::par("din") / rev(grid)) / graphics::par("cin")[2]
  graphics::par(mfrow = grid, cex = min(max(panel_lines / 15, 0.66), 0.83))
  graphics::par(
    oma = c(0, 0, page_heading_inches() / margin_line_inches(), 0),
    mar = c(4, 4.1, if (titles) 1.8 else 0.8, 1), mgp = c(2.2, 0.5, 0)
  )
  if (length(items) > prod(grid)) {
    mention("These {length(items)} plots take several pages. Choose some with `terms`.")
    if (grDevices::dev.interactive()) {
      asked <- grDevices::devAskNewPage(TRUE)
      on.exit(grDevices::devAskNewPage(asked), add = TRUE)
    }
  }
  style <- scene$style
  scene$subtitle <- scene$style$main <- NULL
  Map(function(item, i) {
    data <- with_group_title(NULL, draw(item, scene))
    if (i %% prod(grid) == 1) {
      draw_heading(style, heading, outer = TRUE, line = 0, size = page_heading_size())
    }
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
flag_cases <- function(x, y, case, excess, mark = TRUE, avoid = NULL) {
  flagged <- which(excess >= 1)
  if (length(flagged) == 0) {
    return(invisible())
  }
  size <- if (length(flagged) > 100) 0.45 else 1
  if (mark) {
    graphics::points(x[flagged], y[flagged], pch = 17, cex = size, col = plot_colours$flagged)
  }
  ranked <- flagged[order(-excess[flagged])]
  draw_labels(x[ranked], y[ranked], case[utils::head(ranked, most_labelled_cases)], avoid)
}

draw_smooth <- function(x, y) {
  rows <- evenly(length(x), most_drawn_cases)
  rows <- rows[!is.na(x[rows] + y[rows])]
  if (length(rows) >= 15 && length(unique(x[rows])) > 5) {
    graphics::lines(lowess(x[rows], y[rows], iter = 0), col = plot_colours$smooth, lwd = 2)
  }
}

# A scatterplot that also takes categories along x. It returns where the cases were drawn.
draw_scatter <- function(scene, x, y, main, xlab, ylab, codes = NULL, y_limits = NULL) {
  if (is_categorical(x)) {
    x <- as.factor(x)
    codes <- codes %||% category_codes(levels(x))
    x <- as.integer(x) + spread_out(length(x))
  }
  x <- on_rows(x, TRUE)
  open_canvas(scene, x, c(y, y_limits), main, xlab, ylab, codes)
  x <- as.double(x)
  draw_cases(x, y, scene$style)
  x
}

graphical_arguments <- function() {
  c(
    setdiff(names(formals(graphics::plot.default)), c("x", "y", "...")), names(graphics::par()),
    "breaks", "theta", "phi", "zlim", "zlab", "gap", "labels", "cex.labels"
  )
}
