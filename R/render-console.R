render_console <- function(grid, width = getOption("width"), unicode = cli::is_utf8_output()) {
  rule <- if (unicode) "\u2500" else "-"
  panels <- core_console_panels(console_columns(grid$columns, unicode), width, grid$breaks, rule)
  unlist(lapply(seq_along(panels), function(i) {
    panel <- as_panel(grid, i, length(panels))
    words <- console_text(c(table_label(panel), panel$title, panel$notes), unicode)
    above <- seq_len(length(words) - length(panel$notes))
    words[max(above)] <- paste0(words[max(above)], console_marks(grid$title_marks, unicode))
    marks <- regexpr("^[a-z*]+[.] ", words[-above], perl = TRUE)
    notes <- wrap_text(words[-above], width, pmax.int(attr(marks, "match.length"), 0L))
    c(if (i > 1) "", wrap_text(words[above], width), panels[[i]], notes)
  }))
}

render_paragraphs <- function(texts, width, unicode = cli::is_utf8_output()) {
  unlist(lapply(console_text(texts, unicode), function(text) c("", wrap_text(text, width))))[-1]
}
