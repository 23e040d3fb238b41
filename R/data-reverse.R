#' Reverse a rating scale
#'
#' Each value becomes `min + max - value`. The variable's label gains "(reversed)", value labels
#' move with their values, and declared missing codes stay as they are.
#'
#' @param x A numeric vector, labelled or not.
#' @param min,max The ends of the scale: numbers. They are not taken from the data, which may not
#'   reach them. A value outside them is refused, since it is likely an undeclared missing code.
#' @return `x`, reversed.
#' @examples
#' reverse_code(c(1, 2, 5, NA), min = 1, max = 5)
#' @export
reverse_code <- function(x, min, max) {
  name <- deparse1(substitute(x), nlines = 1)
  if (missing(min) || missing(max)) {
    refuse("Give the ends of the scale, as in reverse_code({name}, min = 1, max = 5).")
  }
  if (is.list(x)) refuse("Reverse one variable at a time, or several with lapply().")
  if (is.factor(x) || !is.numeric(unclass(x))) {
    refuse("`{name}` must be numeric, not {class(x)[1]}. Convert it to its scores first.")
  }
  check_number(min, open = TRUE)
  check_number(max, min, open = TRUE)
  scores <- plain_values(x)
  outside <- which(scores < min | scores > max)
  if (length(outside) > 0) {
    refuse(
      "`{name}` must lie from {min} to {max}, but it is {scores[outside[1]]} for",
      "{name_cases(outside)}. If that is a code for a missing value, set it to NA first."
    )
  }
  reverse <- function(values) {
    scored <- which(values >= min & values <= max & !is_declared_missing(values, x))
    reversed <- min + max - values[scored]
    if (is.integer(values) && (min + max) %% 1 == 0) reversed <- as.integer(reversed)
    replace(values, scored, reversed)
  }
  result <- reverse(if (inherits(x, "integer64")) scores else unclass(x))
  if (any(is_declared_missing(result, x) & !is.na(scores))) {
    refuse(
      "Reversing `{name}` would turn a score into a missing code. Set those codes to NA first."
    )
  }
  labels <- attr(x, "labels", exact = TRUE)
  if (!is.null(labels)) attr(result, "labels") <- sort(reverse(labels), na.last = TRUE)
  label <- column_label(x)
  if (!is.null(label)) {
    attr(result, "label") <- sub(
      " (reversed) (reversed)", "", paste(label, "(reversed)"), fixed = TRUE
    )
  }
  if (!inherits(x, "integer64")) oldClass(result) <- oldClass(x)
  result
}
