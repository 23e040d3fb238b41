# Commands that choose, order, weight or split the cases.

parse_select_if <- function(cursor) {
  token <- current_token(cursor)
  condition <- parse_expression(cursor)
  # In SELECT IF, SPSS counts and lags among the cases kept so far, and not among those of the file.
  if (!is.null(cursor$counts_cases) || !is.null(cursor$lagged)) {
    refuse_at(
      token, "$CASENUM and LAG are not supported in SELECT IF.",
      "COMPUTE a variable from them first, and EXECUTE."
    )
  }
  function(session) {
    check_pending(session, "lag")
    check_pending(session, "case numbers")
    test <- logical_code(condition(session), token)
    if (length(all.vars(test)) == 0) {
      test <- call("rep", test, quote(nrow(data)))
    } else {
      test <- in_data(test)
    }
    take_cases(session, call("which", test))
  }
}

# FILTER and WEIGHT are OFF, or BY one numeric variable.
parse_setting <- function(cursor, setting) {
  if (at_end(cursor) || accept(cursor, "OFF")) {
    return(function(session) session$settings[[setting]] <- NULL)
  }
  accept(cursor, "BY")
  token <- scan_name(cursor)
  function(session) {
    name <- find_variable(session, token)
    numeric_code(old_value(session, name, "number"), token)
    session$settings[[setting]] <- name
  }
}

parse_filter <- function(cursor) parse_setting(cursor, "filter")

parse_weight <- function(cursor) parse_setting(cursor, "weight")

parse_use_all <- function(cursor) function(session) session$settings$filter <- NULL

parse_split_file <- function(cursor) {
  if (accept(cursor, "OFF")) {
    return(function(session) session$settings$split <- NULL)
  }
  accept_keyword(cursor, c("LAYERED", "SEPARATE"))
  demand(cursor, "BY")
  variables <- scan_variables(cursor)
  function(session) {
    names <- session$settings$split <- find_variable_list(session, variables)
    data <- session_data(session)
    if (is.unsorted(combination_ids(lapply(data[names], unclass), nrow(data)))) {
      caution(
        "the cases are not sorted by {enumerate(names)}. Each group is analysed whole,",
        "where SPSS would start a new one at every change."
      )
    }
  }
}

parse_sort_cases <- function(cursor) {
  accept(cursor, "BY")
  keys <- scan_several(cursor, function(cursor) {
    variables <- scan_variables(cursor)
    directions <- c("A", "D", "ASCENDING", "DESCENDING", "UP", "DOWN")
    direction <- keyword_in_parentheses(cursor, directions) %||% "A"
    list(variables = variables, down = startsWith(direction, "D"))
  })
  if (length(keys) == 0) refuse_token(cursor, "a variable's name")
  function(session) {
    if (!is.null(session$permanent)) refuse("sorting is not supported after TEMPORARY. Sort first.")
    ranks <- lapply(keys, function(key) {
      lapply(
        find_variable_list(session, key$variables), sort_ranks, session = session, down = key$down
      )
    })
    take_cases(session, in_data(call_with("order", unlist(ranks))))
    end_data_pass(session)
  }
}

# SPSS puts system-missing values below all others.
sort_ranks <- function(session, name, down) {
  has_levels <- is.factor(session$env$data[[name]])
  values <- if (has_levels) as.symbol(name) else stored_values(session, name)
  rank <- if (is_text_variable(session, name)) call("xtfrm", values) else values
  missing_first <- call(if (down) "is.na" else "complete.cases", values)
  list(missing_first, if (down) call("-", rank) else rank)
}

parse_temporary <- function(cursor) {
  function(session) {
    if (!is.null(session$permanent)) refuse("TEMPORARY is in effect already.")
    session_data(session)
    session$permanent <- list(settings = session$settings, widths = session$widths)
    run_code(session, quote(permanent <- data))
  }
}

parse_execute <- function(cursor) end_data_pass
