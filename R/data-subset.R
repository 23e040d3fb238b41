# The rows of a frame that the value of `subset` picks.
subset_rows <- function(selected, frame, expression) {
  n <- nrow(frame)
  if (is_filter(selected, n)) selected <- selected == 1
  if (is.logical(selected) && length(selected) %in% c(1, n)) {
    return(which(rep_len(selected, n), useNames = FALSE))
  }
  check_not_codes(selected, frame, expression)
  rows <- if (is.character(selected)) {
    match(selected, row.names(frame))
  } else if (are_row_numbers(selected)) {
    seq_len(n)[renumber_by_name(selected, frame)]
  }
  if (is.null(rows) || anyNA(rows)) {
    refuse(
      "`subset` must be a condition on each of the {n} rows, such as age > 18,",
      "or the numbers or names of rows that exist."
    )
  }
  rows
}

# As SPSS's filter_$ is.
is_filter <- function(selected, n) {
  is.numeric(selected) && length(selected) == n && all(selected %in% c(0, 1, NA))
}

are_row_numbers <- function(selected) {
  is.numeric(selected) && !anyNA(selected) && all(selected == round(selected)) &&
    !(any(selected < 0) && any(selected > 0))
}

# A resample repeats rows too, but about two thirds of its numbers are distinct.
check_not_codes <- function(selected, frame, expression) {
  n <- nrow(frame)
  if (length(selected) != n || !is.atomic(selected) || anyDuplicated(selected) == 0) {
    return(invisible())
  }
  is_column <- deparse1(expression) %in% attr(frame, "columns") || is_call_to(expression, "$")
  if (is_column || length(unique(selected)) <= n / 3) {
    name <- deparse1(expression, nlines = 1)
    example <- deparse1(as.vector(na.omit(selected))[1], control = NULL)
    refuse(
      "`subset` is {name}, which holds codes, and not a filter of 0 and 1 or the numbers of rows.",
      "Write a condition, such as {name} == {example}."
    )
  }
}

# which(rstandard(fit) > 3) counts along the fit's cases, and only its names say which rows it
# means.
renumber_by_name <- function(numbers, frame) {
  rows <- if (!is.null(names(numbers))) match(names(numbers), row.names(frame))
  if (is.null(rows) || anyNA(rows)) numbers else sign(numbers) * attr(frame, "cases")[rows]
}
