# Any data frame, such as a part of a table or the case statistics.
plain_table <- function(data) {
  spanners <- attr(data, "spanners") %||% ""
  labels <- seq_len(attr(data, "label_columns") %||% 0)
  data <- as.data.frame(data)
  data[] <- lapply(data, without_as_is)
  if (length(data) == 0 || !all(vapply(data, function(x) is.atomic(x) && is.null(dim(x)), NA))) {
    refuse("A data frame to be written needs columns, each a plain vector.")
  }
  values <- setNames(lapply(data, plain_values), paste0("column_", seq_along(data)))
  columns <- Map(plain_column, values, names(data), spanners)
  if (is.character(attr(data, "row.names"))) {
    return(new_table(c(list(row = row.names(data)), values), "", list(row = stub()), columns))
  }
  new_table(values, "", columns[labels], columns[setdiff(seq_along(columns), labels)])
}

plain_column <- function(values, header, spanner) {
  if (!is.numeric(values)) {
    return(stub(header))
  }
  whole <- all(values %% 1 == 0, na.rm = TRUE)
  column(header, "estimate", if (whole) 0 else 3, spanner)
}

without_as_is <- function(x) {
  if (inherits(x, "AsIs")) oldClass(x) <- setdiff(oldClass(x), "AsIs")
  x
}

# A result of table() or xtabs() as a data frame: rows by columns if it has two ways, and otherwise
# a row for each cell. Its attributes tell plain_table() which columns are labels, and the spanners.
as_data_frame <- function(x) {
  if (!inherits(x, "table")) {
    return(as.data.frame(x))
  }
  if (length(x) == 0) refuse("A table to be written needs at least one cell.")
  levels <- lapply(dimnames(provideDimnames(x)), function(own) replace(own, is.na(own), "Missing"))
  ways <- names(levels) %||% character(length(levels))
  if (length(levels) == 2) {
    labels <- levels[1]
    values <- setNames(split(as.vector(x), col(x)), levels[[2]])
  } else {
    labels <- rev(expand.grid(rev(unname(levels)), stringsAsFactors = FALSE))
    cells <- as.vector(aperm(x))
    header <- if (is.numeric(cells) && all(cells %% 1 == 0, na.rm = TRUE)) "Count" else "Value"
    values <- setNames(list(cells), header)
  }
  spanners <- rep(c("", if (length(levels) == 2) ways[2] else ""), lengths(list(labels, values)))
  data <- list2DF(c(setNames(as.list(labels), ways[seq_along(labels)]), values))
  structure(data, label_columns = length(labels), spanners = spanners)
}
