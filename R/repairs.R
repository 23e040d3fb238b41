#' Reverse a rating scale
#'
#' Each value becomes `min + max - value`. The variable's label stays, value labels move with their
#' values, and declared missing codes stay as they are.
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
  if (!inherits(x, "integer64")) oldClass(result) <- oldClass(x)
  result
}

#' Weights from the variance of each cluster
#'
#' Where some clusters of cases scatter more than others, weighting each case by 1 over the variance
#' of its cluster's residuals restores equal variance.
#'
#' @param fit A result of [regress()] on a data frame.
#' @param by The clusters: a formula such as `~ school`, or a vector with one value for each row.
#' @param data The data frame that the model was fitted to, if `by` names a variable outside the
#'   model. By default it is looked up from the fit's call.
#' @return A numeric vector with one weight for each row of the data, and `NA` for rows that the fit
#'   did not use.
#' @examples
#' fit <- regress(mpg ~ wt, mtcars)
#' regress(mpg ~ wt, mtcars, weights = variance_weights(fit, ~cyl))
#' @export
variance_weights <- function(fit, by, data = NULL) {
  check_fit(fit)
  check_rows(fit, "Residual variances")
  check_by(by)
  frame <- whole_frame(fit)
  clusters <- if (inherits(by, "formula")) {
    case_clusters(fit, by, "by", data)
  } else if (is.atomic(by) && length(by) == attr(frame, "n_supplied")) {
    check_clusters(fit, list(plain_values(by)[attr(frame, "cases")]), "by")
  } else {
    refuse("`by` must be a formula such as ~ group, or have one value for each row of the data.")
  }
  cluster <- interaction(clusters, drop = TRUE, sep = " ")
  sds <- summarise_columns(list(fit$residuals), row_counts(frame), cluster)$sd
  flat <- is.na(sds) | sds <= 1e-10 * max(0, sds, na.rm = TRUE) | final_sse(fit) == 0
  if (any(flat)) {
    refuse(
      "A cluster needs two cases with different residuals,",
      "which {enumerate(levels(cluster)[flat])}",
      "{cli::qty(sum(flat))}{?does/do} not have. Merge small clusters."
    )
  }
  replace(rep(NA_real_, attr(frame, "n_supplied")), attr(frame, "cases"), 1 / sds[cluster]^2)
}
