describe_value <- function(value) {
  if (is.atomic(value) && length(value) <= 1) {
    return(deparse1(value))
  }
  paste("an object of class", class(value)[1], "and length", length(value))
}

is_number <- function(value) is.numeric(value) && length(value) == 1 && !is.na(value)

check_number <- function(value, lowest = -Inf, highest = Inf, open = FALSE,
                         name = deparse(substitute(value))) {
  if (is_number(value) && value >= lowest && value <= highest) {
    if (!open || !value %in% c(lowest, highest)) {
      return(invisible(value))
    }
  }
  refuse(
    "`{name}` must be one number {if (open) 'strictly ' else ''}between {lowest} and {highest},",
    "not {describe_value(value)}."
  )
}

check_count <- function(value, lowest, highest, name = deparse(substitute(value))) {
  check_number(value, lowest, highest, name = name)
  if (value %% 1 != 0) refuse("`{name}` must be a whole number, not {value}.")
}

check_level <- function(level) check_number(level, 0, 1, open = TRUE)

check_flag <- function(value, name = deparse(substitute(value))) {
  if (!isTRUE(value) && !isFALSE(value)) {
    refuse("`{name}` must be TRUE or FALSE, not {describe_value(value)}.")
  }
}

check_string <- function(value, name = deparse(substitute(value))) {
  if (!is.character(value) || length(value) != 1 || is.na(value)) {
    refuse("`{name}` must be one string, not {describe_value(value)}.")
  }
}

check_choice <- function(value, choices, several = FALSE, name = deparse(substitute(value))) {
  well_formed <- is.character(value) && (length(value) == 1 || several && length(value) > 0)
  if (well_formed && all(value %in% choices)) {
    return(invisible(value))
  }
  wrong <- if (well_formed) setdiff(value, choices)[1] else value
  refuse(
    "`{name}` must be {if (several) 'among' else 'one of'} {toString(dQuote(choices, FALSE))},",
    "not {describe_value(wrong)}.{if (well_formed && !is.na(wrong)) suggestion(wrong, choices)}"
  )
}

# `given` are the names in `...`, and `others` the function's own arguments.
check_dots <- function(given, count, allowed = character(), others = character()) {
  if (count > sum(nzchar(given))) {
    refuse("There is an argument too many, with no name. Name it, or take it out.")
  }
  unknown <- given[!given %in% allowed]
  if (length(unknown) > 0) {
    refuse("There is no argument `{unknown[1]}`.{suggestion(unknown[1], c(allowed, others))}")
  }
}

check_formula <- function(formula, sides, example, name = deparse(substitute(formula))) {
  if (!inherits(formula, "formula") || length(formula) != sides + 1) {
    found <- if (inherits(formula, "formula")) deparse1(formula) else describe_value(formula)
    refuse("`{name}` must be a formula such as {example}, not {found}.")
  }
}

check_by <- function(by) {
  withCallingHandlers(force(by), error = function(error) {
    refuse("`by` must be a formula such as ~ group. Put a ~ before the variable's name.")
  })
}

# match.call() writes ..1 for an argument that came through another function's dots.
spelt_out <- function(call, env = parent.frame()) {
  if (!any(startsWith(all.names(call), ".."))) {
    return(call)
  }
  for (name in intersect(names(call)[grepl("^[.][.][0-9]+$", call)], names(env))) {
    call[name] <- list(eval(call("substitute", as.symbol(name)), env))
  }
  call
}

order_of_names <- function(given, names, argument) {
  if (!is.null(given) && !setequal(given, names)) {
    refuse("The names of `{argument}` must be {enumerate(names)}, not {enumerate(given)}.")
  }
  match(names, given %||% names)
}

check_data <- function(data, name = "data") {
  if (!is.null(data) && !is.list(data) && !is.environment(data)) {
    refuse("`{name}` must be a data frame, not {describe_value(data)}. Try as.data.frame().")
  }
}

check_no_vcov <- function(..., vcov = NULL) {
  if (!is.null(vcov)) {
    refuse(
      "`vcov` works for a regression's summary(), output_tables(), apa_table() and apa_report()."
    )
  }
}

check_cases <- function(data) {
  check_data(data)
  if (inherits(data, "mids")) {
    refuse("Only regress() pools imputations. Use mice::complete() for one.")
  }
  if (inherits(data, c("plumbline_summary_data", "tbl_lazy"))) {
    refuse("This analysis needs the cases in a data frame.")
  }
}
