# An outcome with two values. The later of them is the event.

is_zero_or_one <- function(values) {
  if (!is.numeric(values)) {
    return(is.logical(values))
  }
  min(values, 0, na.rm = TRUE) == 0 && max(values, 1, na.rm = TRUE) == 1 &&
    (is.integer(values) || sum(values, na.rm = TRUE) == sum(values > 0, na.rm = TRUE))
}

# The frame with an outcome that glm() would take: 0 and 1, logical, or else a factor.
with_binary_outcome <- function(frame) {
  values <- .subset2(frame, 1)
  if (NCOL(values) > 1) {
    refuse(
      "The outcome `{names(frame)[1]}` has several columns. For counts, give each outcome a row of",
      "its own, and the counts as `frequencies`."
    )
  }
  if (is.factor(values) || is_zero_or_one(values)) {
    return(frame)
  }
  frame[[1]] <- as_groups(values)
  variable_classes(attr(frame, "terms"))[1] <- "factor"
  frame
}

# For the complete cases of such a frame: the two `values` as text, the number that the core reads
# for the `event`, and the `counts` of the cases that have each.
describe_outcome <- function(frame) {
  outcome <- .subset2(frame, 1)
  name <- names(frame)[1]
  values <- levels(outcome) %||% if (is.logical(outcome)) c("FALSE", "TRUE") else c("0", "1")
  counts <- count_by(as.integer(outcome) + !is.factor(outcome), length(values), row_counts(frame))
  if (length(values) > 2) {
    refuse(
      "The outcome `{name}` has {format_count(length(values))} values",
      "({enumerate(dQuote(values, FALSE), 4)}), and a logistic regression takes two.",
      "Recode it, declare its missing codes, or choose two values with `subset`."
    )
  }
  if (sum(counts > 0) < 2) {
    refuse(
      "The outcome `{name}` is {values[counts > 0]} in all {format_count(sum(counts))} cases.",
      "A logistic regression needs two values. Check the variable, and which cases are selected."
    )
  }
  list(values = values, event = if (is.factor(outcome)) 2 else 1, counts = counts)
}

is_event <- function(values) if (is.factor(values)) unclass(values) == 2L else values == 1

# A model frame as glm() would have it, where frequencies are its weights.
as_glm_frame <- function(frame) {
  renamed <- function(x) setNames(x, replace(names(x), names(x) == "(frequencies)", "(weights)"))
  variable_classes(attr(frame, "terms")) <- renamed(variable_classes(attr(frame, "terms")))
  renamed(frame)
}
