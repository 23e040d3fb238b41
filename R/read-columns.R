# Columns as a reader gave them, made into the data frame of a clean file. A column is a vector, or
# a list of a sheet's cells. `head` is from read_head(), and `proven` is any decimal mark that the
# reader has already seen in use.
tidy_columns <- function(columns, head, dec, separator = NULL, proven = NULL) {
  used <- trimws(head$names) != "" | !vapply(columns, function(x) all(is.na(x)), NA)
  columns <- setNames(columns[used], usable_names(head$names[used]))
  empty <- function(columns) Reduce(`&`, lapply(columns, is.na))
  summaries <- summary_rows(columns, empty(columns))
  if (length(summaries) > 0) columns <- lapply(columns, `[`, -summaries)

  texts <- lapply(columns, function(x) if (is.list(x)) unlist(Filter(is.character, x)) else x)
  proven <- union(proven, proven_marks(Filter(is.character, texts)))
  marks <- list(given = dec, proven = proven, separator = separator)
  columns <- Map(function(x, name) {
    if (is.list(x)) tidy_cells(x, name, marks) else tidy_column(x, name, marks)
  }, columns, names(columns))
  # In a single column, an empty row is a missing value.
  passed <- length(columns) > 1 & empty(columns)
  if (any(passed)) {
    mention("{sum(passed)} empty row{?s} {?was/were} passed over.")
    columns <- lapply(columns, `[`, !passed)
  }
  for (j in which(head$labels[used] != "")) attr(columns[[j]], "label") <- head$labels[used][j]
  list2DF(columns)
}

tidy_column <- function(x, name, marks) {
  if (inherits(x, "IDate") || inherits(x, "POSIXct") &&
    all(as.double(x) %% 86400 == 0, na.rm = TRUE)) {
    return(.Date(as.double(as.Date(x))))
  }
  if (!is.character(x)) {
    return(x)
  }
  distinct <- distinct_values(x)
  known <- distinct$values[!is.na(distinct$values)]
  if (length(known) == 0) {
    return(rep(NA, length(x)))
  }
  converted <- as_numbers(distinct$values, name, marks) %||% as_dates(distinct$values, name)
  if (!is.null(converted)) {
    return(converted[match(x, distinct$written)])
  }
  numeric <- looks_numeric(known)
  if (!all(numeric) && mean(numeric) >= 0.5) {
    caution("`{name}` stays text, because among its numbers is \"{known[!numeric][1]}\".")
  } else if (all(numeric) && !looks_like_codes(known) && is.null(marks$given)) {
    caution("`{name}` stays text, because its numbers do not share one unit and one decimal mark.")
  }
  replace(x, trimws(x) %in% "", NA)
}

as_dates <- function(values, name) {
  known <- values[!is.na(values)]
  year_last <- "^[0-9]{1,2}[-/. ]([0-9]{1,2}|[A-Za-z]{3,9})[-/. ][0-9]{4}$"
  if (!all(grepl(year_last, known) | grepl("^[0-9]{4}([-/.][0-9]{1,2}){2}$", known))) {
    return(NULL)
  }
  formats <- if (grepl("^[0-9]{4}", known[1])) "%Y-%m-%d" else c("%d-%m-%Y", "%m-%d-%Y", "%d-%b-%Y")
  readings <- lapply(formats, function(format) as.Date(gsub("[/. ]", "-", values), format))
  readings <- unique(Filter(function(dates) sum(!is.na(dates)) == length(known), readings))
  if (length(readings) > 1) {
    caution(
      "`{name}` stays text, since in dates such as {known[1]} either number may be the month.",
      "Convert it with as.Date()."
    )
  }
  if (length(readings) == 1) readings[[1]]
}
