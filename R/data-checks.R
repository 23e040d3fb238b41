check_not_numbers_as_text <- function(values, name) {
  distinct <- trimws(code_values(values)$values)
  distinct <- distinct[!is.na(distinct) & nzchar(distinct)]
  numeric <- looks_numeric(distinct)
  if (!any(numeric) || mean(numeric) < 0.8) {
    return(invisible())
  }
  others <- if (!all(numeric)) {
    paste0(" Its other values are ", enumerate(dQuote(distinct[!numeric], FALSE), 3), ".")
  }
  refuse(
    "`{name}` holds numbers stored as text, such as \"{distinct[numeric][1]}\".{others}",
    "Convert it with as.numeric(), after mending any decimal commas or signs,",
    "or use factor({name}) if the numbers are codes for categories."
  )
}

check_numeric <- function(values, name, role) {
  if (is.character(values)) check_not_numbers_as_text(values, name)
  if (is.character(values) || is.factor(values)) {
    refuse(
      "{role} must be numeric, but `{name}` is {if (is.factor(values)) 'a factor' else 'text'}.",
      "If its categories are scores, convert them to numbers;",
      "if not, it needs a method for categories, such as cross_table() or logistic_regression()."
    )
  }
  if (NCOL(values) != 1) {
    refuse("{role} must be one column, but `{name}` has {NCOL(values)}. Take them one at a time.")
  }
}

check_not_identifier <- function(levels, n, name) {
  if (levels >= 8 && levels > 0.9 * n) {
    refuse(
      "`{name}` has {levels} categories in {n} cases, so it looks like an identifier.",
      "Leave it out, as in y ~ . - {name}, or convert it to numbers if it is a measurement."
    )
  }
}

check_weights <- function(frame) {
  for (role in c("weights", "frequencies")) {
    values <- .subset2(frame, sprintf("(%s)", role))
    if (is.null(values)) next
    name <- deparse1(attr(frame, "expressions")[[sprintf("(%s)", role)]], nlines = 1)
    check_numeric(values, name, sprintf("`%s`", role))
    if (min(values) < 0 || max(values) == Inf) {
      row <- which(values < 0 | values == Inf)[1]
      refuse(
        "`{role}` must be finite and not negative, but `{name}` is {values[row]}",
        "for case {attr(frame, 'cases')[row]}. Correct it, or set it to NA to leave the case out."
      )
    }
    if (max(values) == 0) refuse("`{role}` must not all be zero, but `{name}` is.")
  }
}

largest_magnitude <- 1e100

# Finds out why sums over the frame were not finite, or left the range that we work in.
check_magnitudes <- function(frame) {
  for (name in names(frame)[vapply(frame, is.double, NA)]) {
    values <- unclass(frame[[name]])
    infinite <- which(is.infinite(values))
    if (length(infinite) > 0) {
      cases <- attr(frame, "cases")[unique((infinite - 1) %% nrow(frame) + 1)]
      refuse(
        "`{name}` is {values[infinite[1]]} for {name_cases(cases)}.",
        "A log of zero or a division by zero does this. Correct the value, or set it to NA."
      )
    }
    size <- max(abs(values), 0, na.rm = TRUE)
    if (size > largest_magnitude || size > 0 && size < 1 / largest_magnitude) {
      refuse(
        "Values must lie between 1e-100 and 1e100 in size, but the largest of `{name}` is",
        "{format(size)}. Change its units."
      )
    }
  }
}

refuse_not_finite <- function(frame) {
  check_magnitudes(frame)
  refuse("A product of variables is too large to compute with. Change their units.")
}
