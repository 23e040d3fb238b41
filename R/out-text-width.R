# Text measured as a terminal shows it, where a character may take two columns or none.

text_width <- function(text) nchar(text, "width")

pad <- function(text) paste0(text, strrep(" ", max(0, text_width(text)) - text_width(text)))

# The lines of some strings. The later lines of each are indented by as much as it `hangs`.
wrap_text <- function(text, width, hangs = 0) core_wrap_text(text, width, hangs)

# About how many digits wide text is in proportional type. It errs on the wide side.
typeset_width <- function(text) {
  count <- function(pattern) nchar(text) - nchar(gsub(pattern, "", text, perl = TRUE))
  text_width(text) + 0.9 * count("[MWmw%@]") + 0.45 * count("(?![IMW])[\\p{Lu}\\p{Sm}&]") -
    0.3 * count("[fijlrt:;()]") - 0.5 * count("[.,]")
}

# Text longer than a word can be, as in a script without spaces, has to break somewhere.
widest_typeset_word <- function(text) {
  min(max(0, typeset_width(unique(unlist(strsplit(text, " ", fixed = TRUE))))), 45)
}
