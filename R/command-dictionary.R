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
      for (name in described_variables(session, variables, c(values, ranges), token)) {
        describe_variable(session, name, changes)
      }
    }
  })
}

parse_value_labels <- function(cursor, add = FALSE) {
  parse_parts(cursor, function(cursor) {
    token <- current_token(cursor)
    variables <- scan_variables(cursor)
    labels <- scan_several(cursor, function(cursor) {
      value <- scan_value(cursor)
      accept(cursor, ",")
      setNames(value, scan_string(cursor))
    })
    function(session) {
      for (name in find_variable_list(session, variables)) {
        own <- unlist(lapply(labels, as_type_of, session, name, token))
        all <- c(if (add) session$variables[[name]][["labels"]], own)
        describe_variable(session, name, list(labels = all[!duplicated(all, fromLast = TRUE)]))
      }
    }
  })
}

parse_add_value_labels <- function(cursor) parse_value_labels(cursor, add = TRUE)

# SPSS takes a quoted number for a numeric variable's value, and a bare one for text.
as_type_of <- function(value, session, name, token) {
  is_text <- is_text_variable(session, name)
  converted <- if (is_text) as.character(value) else suppressWarnings(as.double(value))
  if (is.na(converted)) refuse_at(token, "{name} is numeric, and cannot have the value {value}.")
  setNames(converted, names(value))
}

# `values` are those that the description mentions, which must be of the variables' own type.
described_variables <- function(session, variables, values, token) {
  names <- find_variable_list(session, variables)
  for (name in names) {
    check_same_type(c(list(stored_value(session, name)), lapply(values, value_type)), token)
  }
  names
}

parse_variable_labels <- function(cursor) {
  parse_parts(cursor, function(cursor) {
    variables <- scan_variables(cursor)
    label <- scan_string(cursor)
    function(session) {
      for (name in find_variable_list(session, variables)) {
        describe_variable(session, name, list(label = if (nzchar(label)) label))
      }
    }
  })
}

# A format matters only when a number is turned into text, so what cannot be followed is let be.
parse_formats <- function(cursor) {
  parts <- list()
  while (at_name(cursor) || next_is(cursor, "ALL")) {
    start <- cursor$at
    variables <- scan_variables(cursor)
    format <- if (next_is(cursor, "(")) as_format(cursor$word[cursor$at + 1])
    if (is.null(format) || !identical(cursor$word[cursor$at + 2], ")")) {
      cursor$at <- start
      break
    }
    cursor$at <- cursor$at + 3
    accept(cursor, "/")
    parts <- c(parts, list(list(variables = variables, format = format)))
  }
  skip_until(cursor, at_end)
  function(session) {
    for (part in Filter(function(part) !is_text_format(part$format), parts)) {
      names <- tryCatch(
        find_variable_list(session, part$variables),
        plumbline_error = function(error) NULL
      )
      for (name in names) {
        if (!is_text_variable(session, name)) session$variables[[name]]$format <- part$format
      }
    }
  }
}
