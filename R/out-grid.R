# A table as every renderer sees it: a grid of finished text. It has a `title`, a `style`, its
# `columns` and `notes`, and `breaks` at the rows that start a group. Each column has a `header`, a
# `spanner`, a `kind` ("stub", "text" or "number"), and for each row its `text`, `marks` and, if it
# is a number, its `value`, `leading_zero` and all of show_numbers().
# Marks point to notes. An APA table may have a `number`.
lay_out <- function(table, most_rows = Inf, most_columns = Inf) {
  layout <- attr(table, "layout")
  places <- place_rows(table, layout)
  count <- length(places$row)
  if (count > most_rows) {
    places$row <- places$row[seq_len(most_rows)]
    places$value <- places$value[seq_len(most_rows)]
    left_out <- format_count(count - most_rows)
    note <- remark(paste(left_out, "more rows are not shown; as.data.frame() has them all."))
    layout$notes <- c(layout$notes, list(note))
  }
  marked <- mark_notes(layout$notes, nrow(table))
  specs <- c(layout$stubs, layout$columns)
  cells <- function(name, rows) {
    fill_cells(.subset2(table, name), specs[[name]], rows, marked$cells[[name]])
  }
  whole_column <- function(name) {
    heading <- specs[[name]][c("header", "spanner")]
    c(cells(name, places$row), heading, header_marks = marked$headers[[name]] %||% "")
  }
  stubs <- lay_out_stubs(lapply(names(layout$stubs), whole_column), layout, places)
  plain <- lapply(setdiff(names(layout$columns), layout$spread$values), whole_column)
  columns <- c(stubs$columns, plain)
  spread <- length(unique(unlist(layout$keys[layout$spread$key], use.names = FALSE)))
  hidden <- length(columns) + spread - most_columns
  columns <- c(
    columns, spread_columns(table, layout$spread, places, cells, most_columns - length(columns))
  )
  notes <- note_lines(marked$notes, layout$style)
  if (hidden > 0) {
    columns <- columns[seq_len(most_columns)]
    notes <- c(notes, paste(hidden, "more columns are not shown; as.data.frame() has them all."))
  }
  list(
    title = layout$title, title_marks = marked$title, style = layout$style, breaks = stubs$breaks,
    number = if (!is.null(layout$number)) format(layout$number, scientific = FALSE),
    notes = notes, columns = columns
  )
}

# For each row of the grid, a `row` of the data that it shows, and which spread `value`.
place_rows <- function(table, layout) {
  spread <- layout$spread
  if (is.null(spread)) {
    return(list(row = which(!layout$hidden %||% logical(nrow(table)))))
  }
  keys <- layout$keys[names(layout$stubs)]
  line <- combination_ids(keys, nrow(table))
  first <- which(!duplicated(line))
  row <- rep(first, length(spread$values))
  value <- rep(seq_along(spread$values), each = length(first))
  outer <- combination_ids(keys[seq_len(spread$after)], nrow(table))
  order <- order(outer[row], value, row)
  list(row = row[order], value = value[order], line = line)
}

fill_cells <- function(values, spec, rows, marks) {
  marks <- if (is.null(marks)) character(length(rows)) else replace(marks[rows], is.na(rows), "")
  if (spec$style == "text") {
    text <- as.character((spec$text %||% values)[rows])
    return(list(kind = "text", text = replace(text, is.na(text), ""), marks = marks))
  }
  decimals <- if (length(spec$decimals) == 1) spec$decimals else spec$decimals[rows]
  value <- as.double(values[rows])
  leading_zero <- rep_len(spec$leading_zero %||% FALSE, length(values))[rows] %in% TRUE
  shown <- show_numbers(value, decimals, spec$style, leading_zero)
  c(shown, list(kind = "number", marks = marks, value = value, leading_zero = leading_zero))
}

# Adds the stub that names the spread values, and blanks each label that repeats the one above.
lay_out_stubs <- function(columns, layout, places) {
  keys <- lapply(layout$keys[names(layout$stubs)], `[`, places$row)
  n <- length(places$row)
  if (length(layout$spread$values) > 1) {
    names <- vapply(layout$columns[layout$spread$values], `[[`, "", "header", USE.NAMES = FALSE)
    named <- list(
      text = names[places$value], marks = character(n), header = "", spanner = "", header_marks = ""
    )
    columns <- append(columns, list(named), layout$spread$after)
    keys <- append(keys, list(places$value), layout$spread$after)
  }
  changed <- seq_len(n) == 1
  breaks <- logical(n)
  for (j in seq_along(columns)) {
    id <- match(keys[[j]], keys[[j]])
    changed <- changed | id != c(0, id[-n])
    if (j == 1 && length(columns) > 1 && !all(changed)) breaks <- changed & seq_len(n) > 1
    columns[[j]]$kind <- "stub"
    if (j < length(columns)) columns[[j]]$text[!changed] <- columns[[j]]$marks[!changed] <- ""
  }
  list(columns = columns, breaks = breaks)
}

# Each value is filled in for all the rows of the data, and its cells are then dealt to the columns.
spread_columns <- function(table, spread, places, cells, most) {
  if (is.null(spread)) {
    return(list())
  }
  across <- combination_ids(.subset(table, spread$key), length(places$line))
  shown <- which(places$line %in% places$line[places$row] & across <= most)
  filled <- lapply(spread$values, cells, c(shown, NA))
  fields <- setdiff(names(filled[[1]]), "kind")
  all <- bind_fields(lapply(filled, `[`, fields))
  size <- length(shown) + 1L
  at <- matrix(size, max(0, places$line[places$row]), max(0, min(max(0, across), most)))
  at[cbind(places$line, across)[rev(shown), , drop = FALSE]] <- rev(seq_along(shown))
  headers <- spread$text[!duplicated(across)]
  lapply(seq_len(ncol(at)), function(j) {
    own <- at[places$line[places$row], j] + size * (places$value - 1L)
    heading <- list(header = headers[j], spanner = spread$spanner, header_marks = "")
    c(lapply(all, `[`, own), kind = "number", heading)
  })
}

table_label <- function(grid) sprintf("Table %s", grid$number)

# The grid with true minus signs in its cells and notes. Row labels stay as they were typed.
typeset_grid <- function(grid) {
  grid$columns <- lapply(grid$columns, function(column) {
    if (column$kind != "stub") column$text <- with_minus_signs(column$text)
    column
  })
  grid$notes <- with_minus_signs(grid$notes)
  grid
}

grid_field <- function(columns, name) vapply(columns, `[[`, "", name)

is_number_column <- function(columns) grid_field(columns, "kind") == "number"

column_aligns <- function(columns) ifelse(is_number_column(columns), "right", "left")

# The headers with their marks, as a format's `marked(text, marks)` writes them.
marked_headers <- function(columns, marked) {
  marked(grid_field(columns, "header"), grid_field(columns, "header_marks"))
}

count_grid_rows <- function(grid) length(grid$breaks)

# The runs of neighbouring columns that share a spanner. A column with none is a run of its own.
spanner_runs <- function(columns) {
  spanners <- grid_field(columns, "spanner")
  starts <- spanners == "" | spanners != c("", spanners[-length(spanners)])
  unname(split(seq_along(columns), cumsum(starts)))
}
