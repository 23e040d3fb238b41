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
  model_frame_of(frame, names(variable_classes(terms)), terms)
}

model_frame_of <- function(frame, names, terms) {
  values <- .subset(frame, names)
  attributes(values) <- list(
    names = names, terms = terms, row.names = .row_names_info(frame, 0L), class = "data.frame",
    na.action = attr(frame, "na.action")
  )
  values
}

is_categorical <- function(x) is.factor(x) || is.character(x) || is.logical(x)

# Like factor(), without turning every number into text on the way.
as_groups <- function(values) {
  if (is.factor(values)) {
    return(values)
  }
  coded <- sorted_codes(values)
  structure(coded$codes, levels = make.unique(as.character(coded$values)), class = "factor")
}

on_rows <- function(values, rows) if (is.matrix(values)) values[rows, 1] else values[rows]

with_levels <- function(values, levels, name) {
  if (identical(levels(values), levels)) {
    return(values)
  }
  unknown <- setdiff(as.character(unique(values)), c(levels, NA))
  if (length(unknown) > 0) {
    refuse(
      "The model has never seen `{name}` as {enumerate(dQuote(unknown, FALSE))}.",
      "Its levels are {enumerate(dQuote(levels, FALSE))}."
    )
  }
  factor(
    as.character(values), levels,
    exclude = if (!anyNA(levels)) NA, ordered = is.ordered(values)
  )
}

# The values of a numeric variable that has just two, or else NULL.
two_values <- function(x) {
  if (is.numeric(x) && NCOL(x) == 1 && length(unique(na.omit(utils::head(x, 100)))) <= 2) {
    values <- sort(unique(as.double(x)))
    if (length(values) == 2) values
  }
}
