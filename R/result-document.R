# Anything that can be written or knitted, as the blocks of a document. `options` has the `view`,
# the `statistics` if any were asked for, and a function `pictures` of what draws, or NULL for none.
# A figure that the user made is drawn in its `folder`, under any `caption`.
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
as_blocks.character <- function(x, options) paragraph_blocks(as.vector(x))

#' @export
as_blocks.plumbline_text <- function(x, options) {
  if (!is_unedited(x)) {
    return(as_blocks(unlist(paragraphs_of(as.vector(x))), options))
  }
  lapply(unlist(paragraphs_of(attr(x, "markup"))), function(text) {
    list(type = "paragraph", text = text, latex = attr(x, "latex"))
  })
}

# Text marked with I() is Markdown. On anything else the mark means nothing.
#' @export
as_blocks.AsIs <- function(x, options) {
  x <- without_as_is(x)
  if (is.character(x) && !is.object(x)) parse_markdown(x) else as_blocks(x, options)
}

#' @export
as_blocks.table <- function(x, options) as_blocks(as_data_frame(x), options)

#' @export
as_blocks.ggplot <- function(x, options) ggplot_pictures(x, options$folder, options$caption)

#' @export
as_blocks.recordedplot <- function(x, options) recorded_pictures(x, options$folder, options$caption)

# The items in turn. A name is a figure's caption, and the heading of anything else.
#' @export
as_blocks.list <- function(x, options) {
  sections <- Map(function(item, name) {
    is_figure <- inherits(item, c("ggplot", "recordedplot"))
    heading <- if (nzchar(name) && !is_figure) new_block("heading", text = name)
    options$caption <- if (nzchar(name) && is_figure) name
    c(heading, if (!is.null(item)) as_blocks(item, options))
  }, x, names(x) %||% character(length(x)))
  unlist(unname(sections), recursive = FALSE)
}
