# Anything that can be written or knitted, as the blocks of a document. `options` has the `view`,
# the `statistics` if any were asked for, and a function `pictures` of what draws, or NULL for none.
as_blocks <- function(x, options) UseMethod("as_blocks")

#' @export
as_blocks.default <- function(x, options) {
  arguments <- Filter(length, list(statistics = options$statistics))
  c(as_blocks(result_tables(x, arguments, options$view), options), result_pictures(x, options))
}

result_pictures <- function(x, options) {
  analysis <- analysis_of(open_result(x))
  if (is.null(options$pictures) || is.null(analysis$plot)) {
    return(NULL)
  }
  first <- if (inherits(x, "plumbline_split")) analysis_of(x[[1]]) else analysis
  named <- is.character(options$plots) && any(c("which", "...") %in% names(formals(first$plot)))
  options$pictures(function() {
    tryCatch(
      ask_result(x, "plot", if (named) list(which = options$plots) else list(), "document"),
      plumbline_without_cases = function(error) mention("A saved table has no cases to plot.")
    )
  })
}

#' @export
as_blocks.data.frame <- function(x, options) {
  if (!has_layout(x)) {
    return(new_block("table", grid = lay_out(plain_table(x))))
  }
  c(new_block("table", grid = lay_out(x)), result_pictures(x, options))
}

#' @export
as_blocks.plumbline_tables <- function(x, options) {
  options$pictures <- NULL
  as_blocks(unname(unclass(x)), options)
}

#' @export
as_blocks.character <- function(x, options) {
  lapply(as.vector(x), function(text) list(type = "paragraph", text = text))
}

#' @export
as_blocks.plumbline_text <- function(x, options) {
  if (!is_unedited(x)) {
    return(as_blocks(as.vector(x), options))
  }
  lapply(attr(x, "markup"), function(text) {
    list(type = "paragraph", text = text, latex = attr(x, "latex"))
  })
}

# The items in turn, each under its name if it has one.
#' @export
as_blocks.list <- function(x, options) {
  sections <- Map(function(item, name) {
    heading <- if (nzchar(name)) new_block("heading", text = name)
    c(heading, if (!is.null(item)) as_blocks(item, options))
  }, x, names(x) %||% character(length(x)))
  unlist(unname(sections), recursive = FALSE)
}

# Draws with `draw`, and gives a picture block for each page.
capture_pictures <- function(draw, folder) {
  pattern <- tempfile("plot", folder)
  current <- grDevices::dev.cur()
  pages <- paste0(gsub("%", "%%", pattern), "-%03d.png")
  grDevices::png(pages, picture_inches[1], picture_inches[2], "in", pointsize = 10, res = 200)
  tryCatch(draw(), finally = {
    grDevices::dev.off()
    if (current > 1) grDevices::dev.set(current)
  })
  files <- dir(folder, basename(pattern), full.names = TRUE)
  lapply(files, function(file) list(type = "picture", file = file))
}

# APA tables are numbered in the order that they come.
number_tables <- function(blocks) {
  numbered <- which(vapply(blocks, function(block) identical(block$grid$style, "apa"), NA))
  for (i in seq_along(numbered)) blocks[[numbered[i]]]$grid$number <- paste("Table", i)
  blocks
}
