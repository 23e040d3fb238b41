# The one class between analyses and renderers: a data frame of unrounded numbers, with a `layout`.
#
# The layout has a `title`; `stubs` and `columns`, which are named lists of column(), one for each
# key and each value that is shown; `notes`; a `style`, "spss" or "apa"; any `spread`, which turns a
# key into columns; any `hidden` rows; and the `keys` and number of `rows` that it was made for.
# Whatever has one value for each row is in the data's order.
new_table <- function(data, title, stubs, columns, notes = list(), spread = NULL) {
  columns <- columns[names(columns) %in% names(data)]
  data <- list2DF(lapply(data, `names<-`, NULL))
  layout <- list(
    title = title, stubs = stubs, columns = columns, spread = spread, notes = list(),
    style = "spss",
    keys = .subset(data, c(names(stubs), spread$key)), rows = nrow(data)
  )
  attr(data, "layout") <- layout
  class(data) <- c("plumbline_table", "data.frame")
  add_notes(data, notes)
}

# `style` is one of format_numbers(), or "text". `text` is shown in place of the data.
column <- function(header, style = "fixed", decimals = 3, spanner = "", text = NULL) {
  list(header = header, style = style, decimals = decimals, spanner = spanner, text = text)
}

stub <- function(header = "", text = NULL) column(header, "text", text = text)
count_column <- function(header, ...) column(header, decimals = 0, ...)
p_column <- function(header = "Sig.", ...) column(header, "p", ...)

# Shows the `values` under one column for each value of `key`. Several values get a row each, named
# in a stub that goes after the first `after` stubs.
spread <- function(key, text, values, after = 0, spanner = "") {
  list(key = key, text = text, values = values, after = after, spanner = spanner)
}

# A footnote on the title, on a `column`'s header, or on some of its `rows`. It gets the next
# letter unless it has a `mark`.
footnote <- function(text, column = NULL, rows = NULL, mark = NULL) {
  if (is.null(rows) || length(rows) > 0) {
    list(text = text, column = column, rows = rows, mark = mark)
  }
}

# A note under the table that nothing points to.
remark <- function(text) footnote(text, mark = "")

add_notes <- function(table, notes) {
  layout <- attr(table, "layout")
  shown <- c(names(layout$stubs), names(layout$columns))
  kept <- vapply(notes, function(note) !is.null(note) && all(note$column %in% shown), NA)
  attr(table, "layout")$notes <- c(layout$notes, notes[kept])
  table
}

# Keeps all the data, but prints only some `rows` of it.
show_only <- function(table, rows, explanation) {
  attr(table, "layout")$hidden <- !seq_len(nrow(table)) %in% rows
  add_notes(table, list(remark(explanation)))
}

# Whether the rows and columns are still those that the layout describes.
has_layout <- function(table) {
  layout <- attr(table, "layout")
  !is.null(layout) && all(c(names(layout$keys), names(layout$columns)) %in% names(table)) &&
    nrow(table) == layout$rows && identical(.subset(table, names(layout$keys)), layout$keys)
}

new_table_list <- function(tables) {
  structure(Filter(Negate(is.null), tables), class = "plumbline_tables")
}

#' @export
as.data.frame.plumbline_table <- function(x, ...) {
  attributes(x) <- list(names = names(x), row.names = .row_names_info(x, 0L), class = "data.frame")
  x
}

#' @export
`[.plumbline_table` <- function(x, ...) {
  x <- as.data.frame(x)
  NextMethod()
}

#' @export
`[.plumbline_tables` <- function(x, ...) new_table_list(NextMethod())

# What a table shows for one of its keys.
stub_text <- function(table, key) attr(table, "layout")$stubs[[key]]$text %||% table[[key]]
