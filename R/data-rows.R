# Taking rows from a frame, whose shape is stated in data-source.R.

# Some rows of a frame from build_frame(). Each variable keeps its attributes, as in model.frame().
take_rows <- function(frame, rows) {
  values <- unclass(frame)
  simple <- vapply(values, is_simple_vector, NA)
  values[simple] <- core_copy_rows(values[simple], rows)
  values[!simple] <- lapply(values[!simple], function(x) {
    if (!is.matrix(x)) {
      return(as.vector(x)[rows])
    }
    part <- unclass(x)[rows, , drop = FALSE]
    attributes(part) <- utils::modifyList(attributes(x), attributes(part))
    part
  })
  row_names <- if (.row_names_info(frame) < 0) rows else attr(frame, "row.names")[rows]
  if (is.unsorted(rows, strictly = TRUE) && anyDuplicated(rows)) {
    row_names <- make.unique(as.character(row_names))
  }
  cases <- if (is_whole(frame)) rows else attr(frame, "cases")[rows]
  structure(values, row.names = row_names, cases = cases, fingerprints = NULL, class = "data.frame")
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
