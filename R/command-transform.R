# Commands that compute variables.

parse_compute <- function(cursor) parse_assignment(cursor)

parse_if <- function(cursor) {
  token <- current_token(cursor)
  condition <- parse_expression(cursor)
  parse_assignment(cursor, function(session) logical_code(condition(session), token))
}

parse_assignment <- function(cursor, condition = NULL) {
  target <- scan_name(cursor)
  name <- new_variables(list(list(from = target)))
  demand(cursor, "=")
  expression <- parse_expression(cursor)
  # SPSS works case by case, so there each case would see the value just computed for the last.
  if (target$word %in% cursor$lagged) {
    refuse_unsupported(target, "the LAG of the variable being computed")
  }
  function(session) {
    value <- expression(session)
    old <- old_value(session, name, value$type)
    check_same_type(list(value, old), target)
    code <- if (value$type == "text") value$code else numeric_code(value, target)
    if (!is.null(condition)) code <- call("spss_recode", old$code, condition(session), code)
    assign_values(session, name, code)
  }
}

assign_values <- function(session, name, code) {
  known <- existing_name(session, name)
  if (!is.na(known)) {
    # LAG sees the case before as it is after every pending transformation.
    check_pending(session, "lag", known)
    width <- if (is_text_variable(session, known)) session$widths[[known]]
    if (!is.null(width)) code <- call("spss_cut", code, width)
  }
  set_variable(session, name, in_data(code))
}

parse_string <- function(cursor) {
  widths <- unlist(scan_several(cursor, done = at_end, function(cursor) {
    names <- new_variables(scan_variables(cursor))
    format <- in_parentheses(cursor, scan_name) %||% refuse_token(cursor, "a format such as (A8)")
    width <- format_width(format$word) %||% refuse_at(format, "text needs a format such as (A8).")
    accept(cursor, "/")
    setNames(rep(width, length(names)), names)
  }))
  function(session) {
    for (name in names(widths)) {
      if (!is.na(existing_name(session, name))) refuse("{name} exists already.")
      set_variable(session, name, "")
      session$widths[[name]] <- widths[[name]]
    }
  }
}

parse_recode <- function(cursor) {
  parse_parts(cursor, function(cursor) {
    token <- current_token(cursor)
    sources <- scan_variables(cursor)
    rules <- list()
    while (next_is(cursor, "(")) rules <- c(rules, list(in_parentheses(cursor, scan_recode_rule)))
    if (length(rules) == 0) refuse_token(cursor, "a rule such as (1=5)")
    into <- if (accept(cursor, "INTO")) new_variables(scan_variables(cursor))
    function(session) {
      sources <- find_variable_list(session, sources)
      if (!is.null(into) && length(into) != length(sources)) {
        refuse_at(token, "INTO needs as many variables as come before it.")
      }
      for (i in seq_along(sources)) {
        recode_variable(session, sources[i], c(into[i], sources[i])[1], rules, token)
      }
    }
  })
}

scan_recode_rule <- function(cursor) {
  if (!is.null(accept_keyword(cursor, "CONVERT"))) {
    return(list(inputs = list(list(keyword = "CONVERT")), converts = TRUE, copies = FALSE))
  }
  inputs <- scan_several(cursor, done = function(cursor) next_is(cursor, "="), function(cursor) {
    keyword <- accept_keyword(cursor, c("MISSING", "SYSMIS", "ELSE"))
    if (is.null(keyword)) scan_value_or_range(cursor) else list(keyword = keyword)
  })
  if (length(inputs) == 0) refuse_token(cursor, "a value")
  demand(cursor, "=")
  keyword <- accept_keyword(cursor, c("SYSMIS", "COPY"))
  list(
    inputs = inputs, copies = identical(keyword, "COPY"),
    output = if (is.null(keyword)) scan_value(cursor) else NA_real_
  )
}

# Rules see the missing codes as the numbers that they are, and the first that matches wins.
recode_variable <- function(session, source, target, rules, token) {
  stored <- old_value(session, source, "number")
  outputs <- lapply(rules, recode_output, stored, token)
  old <- old_value(session, target, outputs[[1]]$type)
  check_same_type(c(outputs, list(old)), token)
  pairs <- Map(function(rule, output) {
    tests <- lapply(rule$inputs, recode_test, session, stored, token)
    list(any_of(tests), output$code)
  }, rules, outputs)
  code <- call_with("spss_recode", old$code, unlist(pairs, recursive = FALSE))
  assign_values(session, target, code)
}

recode_output <- function(rule, stored, token) {
  if (isTRUE(rule$converts)) {
    if (stored$type != "text") refuse_at(token, "CONVERT needs text, and {stored$name} is numeric.")
    return(typed(call("spss_number", stored$code)))
  }
  if (rule$copies) stored else value_type(rule$output)
}

recode_test <- function(input, session, stored, token) {
  if (is.null(input$keyword)) check_same_type(list(stored, value_type(input$value)), token)
  switch(input$keyword %||% names(input),
    value = call("==", stored$code, input$value),
    range = within_range(stored$code, input$range),
    MISSING = call("is.na", valid_values(session, stored$name)),
    SYSMIS = call("is.na", stored$code),
    CONVERT = bquote(!is.na(spss_number(.(stored$code))) | .(stored$code) == ""),
    ELSE = TRUE
  )
}
