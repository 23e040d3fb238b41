# Any data frame, such as a part of a table or the case statistics.
plain_table <- function(data) {
  data <- as.data.frame(data)
  if (length(data) == 0 || !all(vapply(data, function(x) is.atomic(x) && is.null(dim(x)), NA))) {
    refuse("A data frame to be written needs columns, each a plain vector.")
  }
  values <- setNames(lapply(data, plain_values), paste0("column_", seq_along(data)))
  columns <- Map(plain_column, values, names(data))
  if (is.character(attr(data, "row.names"))) {
    return(new_table(c(list(row = row.names(data)), values), "", list(row = stub()), columns))
  }
  new_table(values, "", list(), columns)
}

plain_column <- function(values, header) {
  if (!is.numeric(values)) {
    return(stub(header))
  }
  whole <- all(values %% 1 == 0, na.rm = TRUE)
  column(header, "estimate", if (whole) 0 else 3)
}
