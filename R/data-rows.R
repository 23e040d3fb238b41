# Taking rows from a frame, whose shape is stated in data-source.R.

# Some rows of a frame from build_frame(). Each variable keeps its attributes, as in model.frame().
take_rows <- function(frame, rows) split_rows(frame, list(rows))[[1]]

# A frame for each of some sets of rows.
split_rows <- function(frame, row_sets) {
  values <- unclass(frame)
  simple <- vapply(values, is_simple_vector, NA)
  names <- if (.row_names_info(frame) > 0) attr(frame, "row.names")
  cases <- if (!is_whole(frame)) attr(frame, "cases")
  others <- values[!simple]
  attr(values, "fingerprints") <- NULL
  .mapply(function(copies, rows) {
    values[simple] <- copies
    if (length(others) > 0) values[!simple] <- lapply(others, rows_of_variable, rows)
    row_names <- if (is.null(names)) rows else names[rows]
    if (is.unsorted(rows, strictly = TRUE) && anyDuplicated(rows)) {
      row_names <- make.unique(as.character(row_names))
    }
    attr(values, "cases") <- if (is.null(cases)) rows else cases[rows]
    `class<-`(`attr<-`(values, "row.names", row_names), "data.frame")
  }, list(core_copy_rows(values[simple], row_sets), row_sets), NULL)
}

rows_of_variable <- function(x, rows) {
  if (!is.matrix(x)) {
    return(as.vector(x)[rows])
  }
  part <- unclass(x)[rows, , drop = FALSE]
  attributes(part) <- utils::modifyList(attributes(x), attributes(part))
  part
}

# Whether the core can read it as it lies.
is_simple_vector <- function(x) !is.character(x) && !is.array(x)

# Whether the frame has every row of the data, in order.
is_whole <- function(frame) {
  cases <- attr(frame, "cases")
  length(cases) == attr(frame, "n_supplied") && !is.unsorted(cases, strictly = TRUE)
}

other_rows <- function(frame, rows) {
  kept <- rep(TRUE, nrow(frame))
  kept[rows] <- FALSE
  which(kept)
}

incomplete_rows <- function(variables) {
  simple <- !vapply(variables, function(x) is.character(x) || is.matrix(x), NA)
  rows <- if (any(simple)) core_incomplete_rows(.subset(variables, simple)) else integer()
  others <- Filter(anyNA, .subset(variables, !simple))
  if (length(others) == 0) {
    rows
  } else {
    sort(union(rows, which(!do.call(complete.cases, unname(others)))))
  }
}
