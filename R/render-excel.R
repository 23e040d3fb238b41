most_excel_rows <- 1e6

# Where a table's parts go. Its body starts under the header.
excel_rows <- list(title = 1, spanner = 2, header = 3)

# A sheet for each table and each picture. Text goes on a sheet of its own.
write_excel <- function(blocks, path) {
  need_package("openxlsx", "write Excel files")
  book <- openxlsx::createWorkbook(creator = "")
  if (any(c("paragraph", "list") %in% block_types(blocks))) {
    texts <- lapply(blocks, function(block) {
      if (block$type == "list") list_lines(flatten_list(block)) else block$text
    })
    excel_paragraphs(excel_sheet(book, "Text"), unlist(texts))
  }
  heading <- NULL
  for (block in blocks) {
    if (block$type == "heading") heading <- block$text
    if (block$type == "table") excel_table(excel_sheet(book, block$grid$title), block$grid, heading)
    if (block$type == "picture") excel_picture(excel_sheet(book, figure_label(block)), block)
  }
  share_number_formats(book)
  if (!isTRUE(openxlsx::saveWorkbook(book, path, returnValue = TRUE))) {
    stop("the workbook was not saved")
  }
  folder <- tempfile("excel")
  on.exit(unlink(folder, recursive = TRUE))
  utils::unzip(path, exdir = folder)
  unlink(path)
  write_archive(folder, path)
}

# openxlsx would number a format anew for each style, and Excel allows only about 200.
share_number_formats <- function(book) {
  styles <- lapply(book$styleObjects, `[[`, "style")
  styles <- Filter(function(style) !is.null(style$numFmt$formatCode), styles)
  codes <- vapply(styles, function(style) style$numFmt$formatCode, "")
  first_free <- 164 # Excel's own formats come before.
  ids <- first_free + match(codes, unique(codes))
  for (i in seq_along(styles)) styles[[i]]$numFmt$numFmtId <- ids[i]
}

# Adds a sheet, and returns what is needed to write on it: its `book` and its `index` there.
excel_sheet <- function(book, title) {
  openxlsx::addWorksheet(book, excel_sheet_name(title, names(book)), gridLines = FALSE)
  index <- length(names(book))
  openxlsx::pageSetup(book, index, orientation = "landscape", fitToWidth = TRUE)
  list(book = book, index = index)
}

# Excel allows 31 characters, few of them punctuation, and ignores case.
excel_sheet_name <- function(title, taken) {
  name <- trimws(substring(gsub("[^[:alnum:]]+", " ", plain_text(title)), 1, 26))
  if (!nzchar(name)) name <- "Table"
  candidates <- c(name, paste(name, seq_along(taken) + 1))
  candidates[!tolower(candidates) %in% tolower(taken)][1]
}

excel_put <- function(sheet, values, row, column = 1) {
  if (length(values) > 0) {
    openxlsx::writeData(sheet$book, sheet$index, values, column, row, colNames = FALSE)
  }
}

# Adds to the style of every cell where these rows and columns cross.
excel_style <- function(sheet, rows, columns, ...) {
  style <- openxlsx::createStyle(...)
  openxlsx::addStyle(sheet$book, sheet$index, style, rows, columns, gridExpand = TRUE, stack = TRUE)
}

excel_paragraphs <- function(sheet, texts) {
  texts <- plain_text(texts)
  rows <- seq_along(texts)
  heights <- pmin(15 * (1 + nchar(texts) %/% 100), 409) # Excel's tallest row is 409 points.
  excel_put(sheet, texts, row = 1)
  excel_style(sheet, rows, 1, wrapText = TRUE, valign = "top")
  openxlsx::setColWidths(sheet$book, sheet$index, 1, 110)
  openxlsx::setRowHeights(sheet$book, sheet$index, rows, heights)
}

excel_picture <- function(sheet, block) {
  excel_title(sheet, plain_text(c(figure_label(block), block$title)))
  size <- picture_inches
  openxlsx::insertImage(sheet$book, sheet$index, block$file, size[1], size[2], excel_rows$header)
}

excel_title <- function(sheet, parts) {
  excel_put(sheet, paste(parts, collapse = ": "), excel_rows$title)
  excel_style(sheet, excel_rows$title, 1, textDecoration = "bold")
}

excel_marked <- function(text, marks) paste0(plain_text(text), excel_marks(marks))

excel_marks <- function(marks) console_marks(marks, unicode = TRUE)

excel_table <- function(sheet, grid, heading) {
  rows <- count_grid_rows(grid)
  if (rows > most_excel_rows) {
    refuse("Excel has room for a million rows, and this table has {rows}.")
  }
  last_row <- excel_rows$header + rows
  title <- excel_marked(grid$title, grid$title_marks)
  excel_title(sheet, c(plain_text(c(heading, table_label(grid))), title))
  excel_put(sheet, plain_text(grid$notes), last_row + 1)
  if (rows > 0) {
    excel_head(sheet, grid$columns)
    excel_body(sheet, grid$columns)
    excel_frame_style(sheet, grid$columns, last_row)
    excel_sizes(sheet, grid$columns)
  }
}

excel_head <- function(sheet, columns) {
  row <- excel_rows$spanner
  for (run in spanner_runs(columns)) {
    spanner <- columns[[run[1]]]$spanner
    if (spanner == "") next
    excel_put(sheet, plain_text(spanner), row, run[1])
    if (length(run) > 1) openxlsx::mergeCells(sheet$book, sheet$index, run, row)
    excel_style(sheet, row, run, halign = "center", wrapText = TRUE, border = "bottom")
  }
  excel_put(sheet, t(marked_headers(columns, excel_marked)), excel_rows$header)
}

excel_body <- function(sheet, columns) {
  values <- setNames(lapply(columns, excel_values), seq_along(columns))
  excel_put(sheet, list2DF(values), excel_rows$header + 1)
  formats <- do.call(cbind, lapply(columns, excel_formats))
  for (format in setdiff(formats, NA)) {
    cells <- which(formats == format, arr.ind = TRUE)
    rows <- excel_rows$header + cells[, "row"]
    style <- openxlsx::createStyle(numFmt = format)
    openxlsx::addStyle(sheet$book, sheet$index, style, rows, cells[, "col"])
  }
}

# The three rules, and the look of the headers.
excel_frame_style <- function(sheet, columns, last_row) {
  all <- seq_along(columns)
  excel_style(sheet, excel_rows$spanner, all, border = "top")
  excel_style(sheet, c(excel_rows$header, last_row), all, border = "bottom")
  excel_style(sheet, excel_rows$header, all[is_number_column(columns)], halign = "right")
  excel_style(sheet, excel_rows$header, all, wrapText = TRUE)
}

excel_sizes <- function(sheet, columns) {
  head_rows <- c(excel_rows$spanner, excel_rows$header)
  spanner_height <- if (any(nzchar(grid_field(columns, "spanner")))) 30 else 3
  openxlsx::setRowHeights(sheet$book, sheet$index, head_rows, c(spanner_height, 45))
  measured <- console_columns(columns, unicode = TRUE)
  widths <- pmax(measured$width, measured$spanner_width / 1.2)
  openxlsx::setColWidths(sheet$book, sheet$index, seq_along(columns), pmin(widths, 120) + 3)
}

excel_values <- function(column) {
  if (column$kind == "number") {
    return(replace(column$value, !is.finite(column$value), NA))
  }
  replace(excel_marked(column$text, column$marks), column$text == "", NA)
}

# Each cell's display format. The marks go in it, so that the cell stays a number.
excel_formats <- function(column) {
  if (column$kind != "number") {
    return(rep(NA_character_, length(column$text)))
  }
  digits <- paste0(
    ifelse(column$leading_zero | column$decimals == 0, "0", "#"),
    ifelse(column$decimals > 0, ".", ""),
    strrep("0", column$decimals)
  )
  marks <- ifelse(column$marks == "", "", paste0("\"", excel_marks(column$marks), "\""))
  digits <- paste0(replace(digits, column$scientific, "0.000E+0"), marks)
  below <- sprintf("[<%g]\"%s\"%s;%s", 10^-column$decimals, column$text, marks, digits)
  replace(ifelse(column$below, below, digits), column$text == "", NA)
}
