# A scale's items: their `variables` and `names`, which are `reversed`, and any `range`.
scale_items <- function(formula, data, reverse, range, named = NULL) {
  check_data(data)
  variables <- listed_variables(formula, data, named, numeric = TRUE)
  names <- variable_names(variables)
  if (length(names) < 2) refuse("A scale needs at least two items, as in ~ q1 + q2.")
  if (!is.null(range) && !(is.numeric(range) && length(range) == 2 && isTRUE(diff(range) > 0))) {
    refuse("`range` must be the two ends of the rating scale, as in c(1, 5).")
  }
  reversed <- if (!is.null(reverse)) {
    if (is.null(range)) refuse("`reverse` needs the ends of the scale, as in range = c(1, 5).")
    given <- variable_names(listed_variables(reverse, data, name = "reverse"))
    check_choice(given, names, several = TRUE, name = "reverse")
  }
  list(variables = variables, names = names, reversed = names %in% reversed, range = range)
}

# With no range, it gives a sentence about any value far outside that of most items.
check_item_values <- function(frame, items) {
  check_not_times(frame, items$names)
  summary <- summarise_columns(numeric_columns(frame, items$names))
  ends <- cbind(summary$minimum, summary$maximum)
  limits <- items$range
  if (is.null(limits)) {
    usual <- c(max(ends[, 1], -Inf, na.rm = TRUE), min(ends[, 2], Inf, na.rm = TRUE))
    is_rating <- isTRUE(diff(usual) > 0 && diff(usual) <= 10 && all(ends %% 1 == 0, na.rm = TRUE))
    limits <- if (is_rating) usual + c(-1, 1) * max(diff(usual), 4) else c(-Inf, Inf)
  }
  outside <- ends < limits[1] | ends > limits[2] | is_lone_code(frame, items, ends)
  first <- which(outside)[1]
  if (is.na(first)) {
    return(NULL)
  }
  name <- items$names[row(ends)[first]]
  cases <- name_cases(attr(frame, "cases")[which(frame[[name]] == ends[first])])
  problem <- sprintf("`%s` is %s for %s, which is outside the scale.", name, ends[first], cases)
  remedy <- "If that is a code for a missing value, set it to NA first."
  if (!is.null(items$range)) refuse("{problem}", remedy)
  caution("{problem}", remedy)
  gsub("`", "", problem, fixed = TRUE)
}

# Whether each end is a usual code for a missing value, and stands apart from the item's ratings.
is_lone_code <- function(frame, items, ends) {
  is_lone <- function(end, name) {
    if (!is.null(items$range) || !abs(end) %in% c(9, 99, 999)) {
      return(FALSE)
    }
    others <- setdiff(unique(frame[[name]]), c(end, NA))
    if (abs(end) == 9) length(others) > 2 && all(others %in% 0:7) else all(others %in% 0:10)
  }
  mapply(is_lone, c(ends), items$names)
}

# The `means` and `covariance` of the items that vary, after any are reversed.
item_moments <- function(frame, items) {
  moments <- core_moments(.subset(frame, items$names), row_counts(frame), precise = FALSE) %||%
    refuse_not_finite(frame)
  signs <- 1 - 2 * items$reversed
  n <- count_cases(frame)
  covariance <- moments$products * outer(signs, signs) / (n - 1)
  varies <- diag(covariance) > 0
  list(
    names = items$names[varies], constant = items$names[!varies], n = n,
    reversed = items$names[items$reversed], covariance = covariance[varies, varies, drop = FALSE],
    means = (items$reversed * sum(items$range) + signs * moments$means)[varies]
  )
}

opposed_items <- function(x) {
  if (length(x$names) > 1) x$names[item_statistics(x$covariance, x$means)$opposed]
}

opposed_sentence <- function(labels) {
  verb <- if (length(labels) == 1) "item %s runs" else "items %s run"
  sprintf(paste("The", verb, "against the rest, and may need reversing."), enumerate(labels))
}
