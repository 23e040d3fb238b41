render_console <- function(grid, width = getOption("width"), unicode = cli::is_utf8_output()) {
  lines <- lapply(page_panels(grid, width, unicode, console_column), console_panel, width, unicode)
  sub(" +$", "", unlist(lines, use.names = FALSE)[-1])
}

console_panel <- function(grid, width, unicode) {
  title <- console_marked(grid$title, grid$title_marks, unicode)
  columns <- lapply(grid$columns, function(column) {
    replace(console_column(column, unicode), "width", column$width)
  })
  rule <- if (unicode) "\u2500" else "-"
  table <- if (count_grid_rows(grid) > 0) console_grid(columns, grid$breaks, rule)
  notes <- lapply(console_text(grid$notes, unicode), render_note, width)
  c("", console_text(table_label(grid), unicode), wrap_text(title, width), table, notes)
}

render_note <- function(note, width) {
  mark <- sub("^([a-z*]+[.] )?.*", "\\1", note)
  lines <- wrap_text(substring(note, nchar(mark) + 1), width - nchar(mark))
  paste0(c(mark, rep(strrep(" ", nchar(mark)), length(lines) - 1)), lines)
}

render_paragraphs <- function(texts, width, unicode = cli::is_utf8_output()) {
  unlist(lapply(console_text(texts, unicode), function(text) c("", wrap_text(text, width))))[-1]
}

console_grid <- function(columns, breaks, rule) {
  aligns <- column_aligns(columns)
  widths <- column_widths(columns)
  spans <- spanner_spans(columns)
  spanners <- Map(function(text, width) {
    if (nzchar(text)) c(wrap_text(text, width), strrep(rule, width))
  }, spans$text, spans$width)
  headers <- Map(wrap_text, grid_field(columns, "header"), widths)
  line <- strrep(rule, run_width(columns))
  head <- c(side_by_side(spanners, spans$width, "centre"), side_by_side(headers, widths, aligns))
  c(line, head, line, render_body(columns, aligns, breaks), line)
}

# Blocks of lines next to one another, with their last lines level.
side_by_side <- function(blocks, widths, aligns) {
  height <- max(lengths(blocks))
  join_columns(lapply(blocks, function(x) c(character(height - length(x)), x)), widths, aligns)
}

join_columns <- function(texts, widths, aligns) {
  do.call(paste, c(unname(Map(pad, texts, widths, aligns)), sep = strrep(" ", column_gap)))
}

render_body <- function(columns, aligns, breaks) {
  cells <- lapply(columns, function(column) {
    cells <- as.list(column$text)
    long <- text_width(column$text) > column$width
    replace(cells, long, lapply(column$text[long], wrap_text, column$width))
  })
  heights <- do.call(pmax, lapply(cells, lengths))
  if (mean(heights) > 2) breaks <- seq_along(breaks) > 1 # Tall rows get a blank line between.
  heights <- heights + breaks
  starts <- cumsum(heights) - heights + breaks
  texts <- lapply(cells, function(column) {
    lines <- rep(starts, lengths(column)) + sequence(lengths(column))
    replace(character(sum(heights)), lines, unlist(column))
  })
  join_columns(texts, column_widths(columns), aligns)
}
