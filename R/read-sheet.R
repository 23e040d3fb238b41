# A sheet of an Excel workbook.
read_sheet <- function(path, sheet, header_row, dec) {
  need_package("readxl", "read Excel files")
  sheets <- readxl::excel_sheets(path)
  if (is.null(sheet) && length(sheets) > 1) {
    mention("Reading the first of the sheets {enumerate(sheets)}. Choose another with `sheet`.")
  }
  cells <- readxl::read_excel(path, sheet, readxl::cell_rows(c(1, NA)),
    col_names = FALSE, col_types = "list", progress = FALSE, .name_repair = "minimal"
  )
  top <- do.call(cbind, lapply(cells, function(x) cell_text(utils::head(x, most_header_rows))))
  head <- read_head(top, find_header(top, header_row))
  tidy_columns(lapply(cells, `[`, -seq_len(head$last)), head, dec)
}

# Each cell of a sheet has a type of its own: "number", "date", "logical", "text" or "blank".
cell_types <- function(cells) {
  types <- c(double = "number", character = "text", logical = "logical")[vapply(cells, typeof, "")]
  types[vapply(cells, is.object, NA)] <- "date"
  unname(replace(types, is.na(cells), "blank"))
}

cell_text <- function(cells) {
  types <- cell_types(cells)
  text <- rep(NA_character_, length(cells))
  for (type in setdiff(types, "blank")) {
    values <- unlist(cells[types == type])
    text[types == type] <- switch(type,
      number = sprintf("%.15g", values),
      date = format(.POSIXct(values, "UTC")),
      as.character(values)
    )
  }
  text
}

# The cells of a column as one vector. Text among numbers or dates is read as it would be alone, and
# never changes how they are read.
tidy_cells <- function(cells, name, marks) {
  types <- cell_types(cells)
  typed <- setdiff(types, c("text", "blank"))
  is_text <- types == "text"
  text <- as.character(unlist(cells[is_text]))
  if (length(typed) == 0) {
    return(tidy_column(cell_text(cells), name, marks))
  }
  values <- unlist(replace(cells, is_text, NA))
  if (identical(typed, "date")) values <- .POSIXct(values, "UTC")
  distinct <- distinct_values(text)
  if (length(typed) == 1 && all(is.na(distinct$values))) {
    return(tidy_column(values, name, marks))
  }
  # A cell that shows 10% holds 0.1.
  read <- if (length(typed) == 1 && !any(grepl("%", text, fixed = TRUE))) {
    switch(typed,
      number = as_numbers(distinct$values, name, marks),
      date = as_dates(distinct$values, name)
    )
  }
  if (is.null(read)) {
    odd <- c(na.omit(distinct$values), cell_text(cells[types %in% typed[2]]))[1]
    caution("`{name}` stays text, because among its {typed[1]}s is \"{odd}\".")
    return(cell_text(cells))
  }
  if (typed == "date") read <- as.double(read) * 86400
  values <- replace(unclass(values), is_text, read[match(text, distinct$written)])
  tidy_column(if (typed == "date") .POSIXct(values, "UTC") else values, name, marks)
}
