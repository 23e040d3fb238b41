# Commands that compute variables.

parse_compute <- function(cursor) parse_assignment(cursor)

parse_if <- function(cursor) {
  test <- parse_typed(cursor, logical_code)
  parse_assignment(cursor, test)
}

parse_assignment <- function(cursor, test = NULL) {
  target <- scan_name(cursor)
  check_new_name(target)
  index <- if (target$word %in% cursor$context$vectors) {
    in_parentheses(cursor, function(cursor) parse_typed(cursor, numeric_code))
  }
  demand(cursor, "=")
  expression <- parse_expression(cursor)
  reads_itself <- is.null(index) && sum(cursor$word[-1] == target$word) > 1
  function(session) {
    # Some of its old values would stay.
    if ((reads_itself || !is.null(test)) && target$word %in% names(session$withheld)) {
      find_variable(session, target)
    }
    if (reads_itself) target_variable(session, target$text)
    condition <- if (!is.null(test)) test(session)
    value <- expression(session)
    if (is.null(index)) {
      name <- target_variable(session, target$text, value$type)
      assign_value(session, name, value, target, condition)
    } else {
      position <- index(session)
      assign_value(session, vector_variables(session, target), value, target, condition, position)
    }
  }
}

parse_string <- function(cursor) parse_declarations(cursor, "A")

parse_numeric <- function(cursor) parse_declarations(cursor, c(number_formats, names(date_formats)))

parse_declarations <- function(cursor, types) {
  is_text <- identical(types, "A")
  parse_parts(cursor, function(cursor) {
    names <- new_variables(scan_variables(cursor))
    format <- in_parentheses(cursor, function(cursor) scan_format(cursor, types))
    if (is_text && is.null(format$width)) refuse_token(cursor, "a format such as (A8)")
    function(session) {
      session_data(session)
      for (name in names) declare_variable(session, name, is_text, format)
    }
  })
}
