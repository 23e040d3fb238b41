# Columns as a reader gave them, made into the data frame of a clean file. A column is a vector, or
# a list of a sheet's cells. `head` is from read_head(), and `proven` is any decimal mark that the
# reader has already seen in use.
tidy_columns <- function(columns, head, dec, separator = NULL, proven = NULL) {
  used <- trimws(head$names) != ""
  used[!used] <- !vapply(columns[!used], function(x) all(is.na(x)), NA)
  columns <- setNames(columns[used], usable_names(head$names[used]))
  summaries <- summary_rows(columns, empty_rows(columns))
  if (length(summaries) > 0) columns <- lapply(columns, `[`, -summaries)

  texts <- lapply(columns, function(x) if (is.list(x)) unlist(x[cell_types(x) == "text"]) else x)
  proven <- union(proven, proven_marks(Filter(function(x) is.character(x) && !is_wordy(x), texts)))
  marks <- list(given = dec, proven = proven, separator = separator)
  columns <- Map(function(x, name) {
    if (is.list(x)) tidy_cells(x, name, marks) else tidy_vector(x, name, marks)
  }, columns, names(columns))
  # In a single column, an empty row is a missing value.
  passed <- length(columns) > 1 & empty_rows(columns)
  if (any(passed)) {
    mention("{sum(passed)} empty row{?s} {?was/were} passed over.")
    columns <- lapply(columns, `[`, !passed)
  }
  for (j in which(head$labels[used] != "")) attr(columns[[j]], "label") <- head$labels[used][j]
  list2DF(columns)
}

empty_rows <- function(columns) {
  rows <- which(is.na(columns[[1]]))
  for (x in columns[-1]) rows <- rows[is.na(x[rows])]
  replace(logical(length(columns[[1]])), rows, TRUE)
}
