# Commands that describe variables.

parse_missing_values <- function(cursor) {
  parse_parts(cursor, function(cursor) {
    token <- current_token(cursor)
    variables <- scan_variables(cursor)
    codes <- list_in_parentheses(cursor, scan_value_or_range) %||%
      refuse_token(cursor, "the missing values in parentheses")
    ranges <- Filter(length, lapply(codes, `[[`, "range"))
    if (length(ranges) > 1) {
      refuse_at(token, "a variable may have only one range of missing values.")
    }
    values <- Filter(length, lapply(codes, `[[`, "value"))
    changes <- list(na_values = unlist(values), na_range = unlist(ranges))
    function(session) {
      for (name in find_variable_list(session, variables)) check_pending(
        session, "missing codes", name
      )
      describe_in_syntax(session, variables, changes, c(values, ranges), token)
    }
  })
}

parse_value_labels <- function(cursor) {
  parse_parts(cursor, function(cursor) {
    token <- current_token(cursor)
    variables <- scan_variables(cursor)
    labels <- scan_several(cursor, function(cursor) {
      value <- scan_value(cursor)
      accept(cursor, ",")
      setNames(value, scan_string(cursor))
    })
    values <- unlist(labels)
    changes <- list(labels = values[!duplicated(values, fromLast = TRUE)])
    function(session) describe_in_syntax(session, variables, changes, labels, token)
  })
}

# `values` are those that the description mentions, which must be of the variables' own type.
describe_in_syntax <- function(session, variables, changes, values, token) {
  for (name in find_variable_list(session, variables)) {
    stored <- old_value(session, name, "number")
    check_same_type(c(list(stored), lapply(values, value_type)), token)
    set_variable(session, name, in_data(stored$code), changes)
  }
}

parse_variable_labels <- function(cursor) {
  parse_parts(cursor, function(cursor) {
    variables <- scan_variables(cursor)
    label <- scan_string(cursor)
    function(session) {
      for (name in find_variable_list(session, variables)) {
        run_code(session, bquote(attr(.(data_column(name)), "label") <- .(label)))
      }
    }
  })
}
