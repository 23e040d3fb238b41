# Text measured as a terminal shows it, where a character may take two columns or none.

text_width <- function(text) nchar(text, "width")

longest_word <- function(text) max(0, text_width(strsplit(text, " ", fixed = TRUE)[[1]]))

pad <- function(text, width = max(0, text_width(text)), align = "left") {
  spare <- pmax(width - text_width(text), 0)
  before <- switch(align,
    left = 0,
    centre = spare %/% 2,
    right = spare
  )
  paste0(strrep(" ", before), text, strrep(" ", spare - before))
}

# The lines of one string. strwrap() alone leaves a long word, or text with no spaces, too wide.
wrap_text <- function(text, width) {
  if (text_width(text) <= width) {
    return(text)
  }
  width <- max(width, 2)
  unlist(lapply(strwrap(text, width + 1), function(line) {
    pieces <- character()
    while (text_width(line) > width) {
      pieces <- c(pieces, strtrim(line, width))
      line <- substring(line, nchar(pieces[length(pieces)]) + 1)
    }
    c(pieces, line)
  }))
}

# About how many digits wide text is in proportional type. It errs on the wide side.
typeset_width <- function(text) {
  count <- function(pattern) nchar(text) - nchar(gsub(pattern, "", text, perl = TRUE))
  text_width(text) + 0.9 * count("[MWmw%@]") + 0.45 * count("(?![IMW])[\\p{Lu}\\p{Sm}&]") -
    0.3 * count("[fijlrt:;()]") - 0.5 * count("[.,]")
}

# Text longer than a word can be, as in a script without spaces, has to break somewhere.
widest_typeset_word <- function(text) {
  min(ceiling(max(0, typeset_width(unique(unlist(strsplit(text, " ", fixed = TRUE)))))), 45)
}
