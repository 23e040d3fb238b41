# Finding the names above the data of a text file or a sheet.

most_header_rows <- 100

# Given a file's first rows as text, the number of the first that names every column in use. The
# first column may have no name, as when it holds row names. `hint` is another possible cause.
find_header <- function(cells, header_row, hint = NULL) {
  filled <- !is.na(cells) & cells != ""
  if (!any(filled)) refuse("The file has no data.")
  used <- which(colSums(filled) > 0)
  needed <- if (length(used) > 1) used[-1] else used
  row <- header_row %||% which(rowSums(filled[, needed, drop = FALSE]) == length(needed))[1]
  found <- isTRUE(row <= nrow(cells))
  if (!found || is.null(header_row) && may_be_case(cells[, used, drop = FALSE], row)) {
    refuse(
      "No row gives a name to each column. Put the names above the data, or say which row",
      "has them with `header_row`.", hint
    )
  }
  if (any(filled[seq_len(row - 1), ])) {
    mention("The names are in row {row}, so the title above it was passed over.")
  }
  row
}

# Whether the first full row could be a case, under no names or under names with a gap.
may_be_case <- function(cells, row) {
  cells[is.na(cells)] <- ""
  numbers <- looks_numeric(cells[row, ])
  widths_above <- rowSums(cells != "")[seq_len(row - 1)]
  widest_above <- max(widths_above, 0)
  if (all(numbers) || widest_above == 0) {
    return(all(numbers))
  }
  if (widths_above[row - 1] > 1 || any(numbers) && widest_above > 1) {
    return(TRUE)
  }
  doubtful <- any(numbers) || widest_above >= min(2, ncol(cells) / 2)
  doubtful && !any(apply(cells[row:nrow(cells), , drop = FALSE], 2, is_name_over_numbers))
}

is_name_over_numbers <- function(column) {
  known <- !tolower(column) %in% missing_spellings
  below <- column[-1][known[-1]]
  known[1] && grepl("[[:alpha:]]", column[1]) && length(below) > 0 && all(looks_numeric(below))
}

# The `names` in row `row` of the `cells`, any `labels` under them, and the `last` row of the head.
# Qualtrics puts the questions there, and in a text file a row of its own identifiers too.
read_head <- function(cells, row) {
  cells[is.na(cells)] <- ""
  under <- function(rows) if (row + rows <= nrow(cells)) cells[row + rows, ] else ""
  is_identifiers <- function(x) any(x != "") && all(x == "" | grepl("^[{] *[\"']ImportId", x))
  has_questions <- is_identifiers(under(2)) ||
    any(cells[row, ] == "ResponseId" & under(1) == "Response ID")
  last <- row + has_questions + is_identifiers(under(1 + has_questions))
  if (has_questions) {
    mention("This is a Qualtrics export, so its questions are the variable labels.")
  }
  list(names = unname(cells[row, ]), labels = if (has_questions) squish(under(1)), last = last)
}

squish <- function(text) trimws(gsub("[[:space:]]*[\r\n][[:space:]]*", " ", text))

# Each column gets a name of its own, on one line.
usable_names <- function(written) {
  written <- trimws(written)
  names <- squish(written)
  names[names == ""] <- paste0("V", which(names == ""))
  names <- make.unique(names)
  changed <- which(names != written & written != "")
  if (length(changed) > 0) {
    changes <- sprintf("column %d is now `%s`", changed, names[changed])
    mention("A name was repeated or had a line break, so {enumerate(changes)}.")
  }
  names
}
