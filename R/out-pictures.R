# Draws with `draw`, and gives a picture block for each page, under `title` or else the page's own.
capture_pictures <- function(draw, folder, title = NULL) {
  pattern <- tempfile("plot", folder)
  current <- grDevices::dev.cur()
  pages <- paste0(gsub("%", "%%", pattern), "-%03d.png")
  grDevices::png(pages, picture_inches[1], picture_inches[2], "in", pointsize = 10, res = 200)
  titles <- tryCatch(draw_noting_titles(draw), finally = {
    grDevices::dev.off()
    if (current > 1) grDevices::dev.set(current)
  })
  files <- dir(folder, basename(pattern), full.names = TRUE)
  if (length(titles) != length(files)) titles <- untitled_picture
  titles <- rep_len(title %||% titles, length(files))
  lapply(seq_along(files), function(i) list(type = "picture", file = files[i], title = titles[i]))
}

untitled_picture <- "Plot"

# Draws, and gives the title of each page.
draw_noting_titles <- function(draw) {
  grDevices::dev.control("enable")
  titles <- character()
  started <- FALSE
  note_title <- function() titles <<- c(titles, recorded_title(grDevices::recordPlot()))
  hooks <- getHook("before.plot.new")
  on.exit(setHook("before.plot.new", hooks, "replace"))
  setHook("before.plot.new", function() {
    if (started && graphics::par("page")) note_title()
    started <<- TRUE
  })
  draw()
  note_title()
}

# The heading over all the panels of a recorded plot, or else its first title. Each step of the
# record holds a routine of the graphics package, and then its arguments.
recorded_title <- function(recorded) {
  steps <- lapply(recorded[[1]], function(step) as.list(step[[2]]))
  calls_to <- function(routine) {
    Filter(function(step) is.list(step[[1]]) && identical(step[[1]][["name"]], routine), steps)
  }
  in_outer_margin <- function(step) isTRUE(step[5][[1]])
  texts <- lapply(c(Filter(in_outer_margin, calls_to("C_mtext")), calls_to("C_title")), `[[`, 2)
  Find(is_caption, texts) %||% untitled_picture
}

is_caption <- function(text) rlang::is_string(text) && nzchar(text)

ggplot_pictures <- function(plot, folder, title) {
  need_package("ggplot2", "draw a ggplot")
  if (is.null(title) && is_caption(plot$labels$title)) {
    title <- plot$labels$title
    plot <- plot + ggplot2::labs(title = NULL)
  }
  axes <- Filter(is_caption, list(plot$labels[["y"]], plot$labels[["x"]]))
  if (length(axes) == 2) title <- title %||% paste(axes, collapse = " by ")
  capture_pictures(function() print(plot), folder, title)
}

recorded_pictures <- function(plot, folder, title) {
  if (length(plot[[1]]) == 0) {
    refuse("A recorded plot is empty. Call dev.control(\"enable\") before drawing it.")
  }
  capture_pictures(function() grDevices::replayPlot(plot), folder, title)
}
