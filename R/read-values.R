# One column of a file as numbers, dates or text.

tidy_vector <- function(x, name, marks) {
  if (inherits(x, "IDate") || inherits(x, "POSIXct") &&
    all(as.double(x) %% 86400 == 0, na.rm = TRUE)) {
    return(.Date(as.double(as.Date(x))))
  }
  if (!is.character(x)) {
    return(x)
  }
  if (is_wordy(x)) {
    return(without_blanks(x))
  }
  distinct <- distinct_values(x)
  known <- distinct$values[!is.na(distinct$values)]
  if (length(known) == 0) {
    return(rep(NA, length(x)))
  }
  converted <- text_to_numbers(distinct$values, name, marks) %||%
    text_to_dates(distinct$values, name)
  if (!is.null(converted)) {
    return(converted[match(x, distinct$written)])
  }
  numeric <- looks_numeric(known)
  if (!all(numeric) && mean(numeric) >= 0.5) {
    caution("`{name}` stays text, because among its numbers is \"{known[!numeric][1]}\".")
  } else if (all(numeric) && !looks_like_codes(known) && is.null(marks$given)) {
    caution("`{name}` stays text, because its numbers do not share one unit and one decimal mark.")
  }
  without_blanks(x)
}

without_blanks <- function(text) {
  suspects <- which(!nzchar(text) | startsWith(text, " ") | startsWith(text, "\t"))
  blank <- suspects[trimws(text[suspects]) == ""]
  if (length(blank) > 0) replace(text, blank, NA) else text
}

# Whether a sample shows a column to be words, so that its other values need no look.
is_wordy <- function(text) {
  sample <- unique(text[evenly(length(text), 500)])
  sample <- sample[!is.na(sample) & !tolower(trimws(sample)) %in% missing_spellings]
  length(text) > 500 && length(sample) > 20 && all(grepl("^[A-Za-z]", sample, useBytes = TRUE))
}

text_to_dates <- function(values, name) {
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

# Each cell of a sheet has a type of its own: "number", "date", "logical", "text" or "blank".
cell_types <- function(cells) {
  c("blank", "number", "date", "logical", "text")[core_cell_types(cells)]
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
    return(tidy_vector(cell_text(cells), name, marks))
  }
  values <- unlist(if (any(is_text)) replace(cells, is_text, NA) else cells)
  if (identical(typed, "date")) values <- .POSIXct(values, "UTC")
  distinct <- distinct_values(text)
  if (length(typed) == 1 && all(is.na(distinct$values))) {
    return(tidy_vector(values, name, marks))
  }
  # A cell that shows 10% holds 0.1.
  read <- if (length(typed) == 1 && !any(grepl("%", text, fixed = TRUE))) {
    switch(typed,
      number = text_to_numbers(distinct$values, name, marks),
      date = text_to_dates(distinct$values, name)
    )
  }
  if (is.null(read)) {
    odd <- c(na.omit(distinct$values), cell_text(cells[types %in% typed[2]]))[1]
    caution("`{name}` stays text, because among its {typed[1]}s is \"{odd}\".")
    return(cell_text(cells))
  }
  if (typed == "date") read <- as.double(read) * 86400
  values <- replace(unclass(values), is_text, read[match(text, distinct$written)])
  tidy_vector(if (typed == "date") .POSIXct(values, "UTC") else values, name, marks)
}
