# Some rows of a frame from read_frame(). Each variable keeps its attributes, as in model.frame().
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

# "omit", "exclude", "fail", "pass", or the function itself if it is none of R's.
read_na_action <- function(action) {
  if (is.null(action)) {
    return("pass")
  }
  if (is.character(action)) action <- get0(action[1], mode = "function")
  if (!is.function(action)) refuse("`na.action` must be a function such as na.omit, or its name.")
  known <- list(omit = na.omit, exclude = na.exclude, fail = na.fail, pass = na.pass)
  for (name in names(known)) {
    if (identical(action, known[[name]])) {
      return(name)
    }
  }
  action
}

# The frame without the rows that lack one of the `required` variables. They stay at hand in the
# attribute `left_out`.
drop_incomplete <- function(frame, action = "omit", required = names(frame)) {
  rows <- integer()
  if (is.function(action)) {
    result <- explain_errors(action(frame), "`na.action` failed")
    kept <- match(row.names(result), row.names(frame))
    frame[kept, ] <- result
    rows <- other_rows(frame, kept)
    action <- class(attr(result, "na.action") %||% structure(0, class = "omit"))
  }
  rows <- sort(union(rows, incomplete_rows(.subset(frame, required))))
  if (length(rows) == 0) {
    return(frame)
  }
  left_out <- take_rows(frame, rows)
  if (action %in% c("fail", "pass")) {
    refuse(
      "`{names(Filter(anyNA, left_out))[1]}` has missing values, which na.{action} does not leave",
      "out.",
      "Use na.action = na.omit to leave those cases out."
    )
  }
  if (length(rows) == nrow(frame)) refuse_no_complete_case(frame)
  structure(take_rows(frame, other_rows(frame, rows)),
    na.action = structure(rows, names = row.names(left_out), class = action), left_out = left_out
  )
}

refuse_no_complete_case <- function(frame) {
  lacking <- sort(vapply(frame, function(x) sum(!complete.cases(x)), 0), decreasing = TRUE)
  counts <- paste0("`", names(lacking), "` lacks ", lacking)[lacking > 0]
  refuse(
    "No case has all the variables: of {nrow(frame)} values, {enumerate(counts, 4)}.",
    "Leave out the variables that lack most."
  )
}

check_has_rows <- function(frame) {
  if (.row_names_info(frame, 2L) > 0) {
    return(invisible())
  }
  if (attr(frame, "n_supplied") == 0) refuse("The data has no rows.")
  refuse("`subset` selects none of the {attr(frame, 'n_supplied')} rows. Check its condition.")
}

drop_unused_levels <- function(frame) {
  for (name in names(frame)[vapply(frame, is.factor, NA)]) {
    values <- .subset2(frame, name)
    if (all(tabulate(values, nlevels(values)) > 0)) next
    if (!is.null(attr(values, "contrasts"))) {
      caution("The contrasts of `{name}` were dropped, because some of its levels have no cases.")
    }
    frame[[name]] <- values[, drop = TRUE]
  }
  frame
}

# Each row's weight in the sums: its least-squares weight times its frequency. NULL if all are 1.
row_weights <- function(frame) {
  weights <- .subset2(frame, "(weights)")
  frequencies <- .subset2(frame, "(frequencies)")
  if (is.null(weights) || is.null(frequencies)) {
    return(as_doubles(weights %||% frequencies))
  }
  as.double(weights) * as.double(frequencies)
}

# How many cases each row counts as. NULL if all count once.
row_counts <- function(frame) {
  weights <- .subset2(frame, "(weights)")
  frequencies <- as_doubles(.subset2(frame, "(frequencies)"))
  if (is.null(weights) || min(weights) > 0) frequencies else (weights > 0) * (frequencies %||% 1)
}

count_cases <- function(frame) sum(row_counts(frame) %||% .row_names_info(frame, 2L))

as_doubles <- function(values) if (!is.null(values)) as.double(values)

offset_names <- function(frame, terms = attr(frame, "terms")) {
  names <- c(variable_names(term_variables(terms)[attr(terms, "offset")]), "(offset)")
  names[names %in% names(frame)]
}

frame_offset <- function(frame, ...) {
  offsets <- .subset(frame, offset_names(frame, ...))
  for (name in names(offsets)) check_numeric(offsets[[name]], name, "An offset")
  as_doubles(Reduce(`+`, offsets))
}

# What the predictors have to explain: the outcome, less any offset.
frame_outcome <- function(frame) {
  offset <- frame_offset(frame)
  if (is.null(offset)) .subset2(frame, 1) else as.double(.subset2(frame, 1)) - offset
}

# The frame as model.frame() would give it, with the variables of `terms` alone.
as_model_frame <- function(frame, terms) {
  # Other packages would take a column that they do not know for a predictor.
  classes <- variable_classes(terms)
  variable_classes(terms) <- classes[names(classes) != "(complete)"]
  names <- names(variable_classes(terms))
  values <- .subset(frame, names)
  attributes(values) <- list(
    names = names, terms = terms, row.names = .row_names_info(frame, 0L), class = "data.frame",
    na.action = attr(frame, "na.action")
  )
  values
}
