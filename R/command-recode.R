# RECODE and COUNT. Their rules see missing codes as the values that they are.

parse_recode <- function(cursor) {
  parse_parts(cursor, function(cursor) {
    token <- current_token(cursor)
    sources <- scan_variables(cursor)
    rules <- list()
    while (next_is(cursor, "(")) rules <- c(rules, list(in_parentheses(cursor, scan_recode_rule)))
    if (length(rules) == 0) refuse_token(cursor, "a rule such as (1=5)")
    check_same_type(lapply(Filter(length, lapply(rules, `[[`, "output")), value_type), token)
    into <- if (accept(cursor, "INTO")) scan_variables(cursor)
    if (!is.null(into) && is_spelt_out(into)) check_as_many_listed(into, sources)
    function(session) {
      sources <- find_variable_list(session, sources, once = is.null(into))
      targets <- if (is.null(into)) sources else old_or_new_variables(session, into)
      check_as_many(targets, sources, token)
      for (i in seq_along(sources)) recode_variable(session, sources[i], targets[i], rules, token)
    }
  })
}

scan_recode_rule <- function(cursor) {
  if (!is.null(accept_keyword(cursor, "CONVERT"))) {
    return(list(inputs = list(list(keyword = "CONVERT")), converts = TRUE))
  }
  inputs <- scan_several(cursor, scan_criterion, function(cursor) next_is(cursor, "="))
  if (length(inputs) == 0) refuse_token(cursor, "a value")
  demand(cursor, "=")
  keyword <- accept_keyword(cursor, c("SYSMIS", "COPY")) %||% ""
  output <- if (keyword == "") scan_value(cursor) else if (keyword == "SYSMIS") NA_real_
  list(inputs = inputs, output = output)
}

scan_criterion <- function(cursor) {
  keyword <- accept_keyword(cursor, c("MISSING", "SYSMIS", "ELSE"))
  if (is.null(keyword)) scan_value_or_range(cursor) else list(keyword = keyword)
}

# The first rule that matches wins.
recode_variable <- function(session, source, target, rules, token) {
  stored <- stored_value(session, source)
  outputs <- lapply(rules, recode_output, stored, token)
  old <- stored_value(session, target_variable(session, target, outputs[[1]]$type))
  check_same_type(c(outputs, list(old)), token)
  pairs <- Map(function(rule, output) {
    list(criteria_test(rule$inputs, session, stored, token), output$code)
  }, rules, outputs)
  code <- call_with("spss_recode", old$code, unlist(pairs, recursive = FALSE))
  assign_value(session, old$name, typed(code, old$type), token)
}

recode_output <- function(rule, stored, token) {
  if (isTRUE(rule$converts)) {
    if (stored$type != "text") refuse_at(token, "CONVERT needs text, and {stored$name} is numeric.")
    return(typed(call("spss_number", stored$code)))
  }
  if (is.null(rule$output)) stored else value_type(rule$output)
}

criteria_test <- function(criteria, session, stored, token) {
  values <- lapply(criteria, `[[`, "value")
  is_value <- lengths(values) > 0
  limits <- Filter(length, c(values, lapply(criteria, `[[`, "range")))
  check_same_type(c(list(stored), lapply(limits, value_type)), token)
  equal <- if (sum(is_value) == 1) "==" else "%in%"
  others <- lapply(criteria[!is_value], function(criterion) {
    switch(criterion$keyword %||% "range",
      range = within_range(stored$code, criterion$range),
      MISSING = missing_test(stored, session),
      SYSMIS = call("is.na", stored$code),
      CONVERT = bquote(!is.na(spss_number(.(stored$code))) | .(stored$code) == ""),
      ELSE = TRUE
    )
  })
  any_of(c(if (any(is_value)) call(equal, stored$code, unlist(values)), others))
}

parse_count <- function(cursor) {
  parse_parts(cursor, function(cursor) {
    target <- scan_name(cursor)
    check_new_name(target)
    demand(cursor, "=")
    sets <- scan_several(cursor, function(cursor) {
      variables <- scan_variables(cursor)
      criteria <- list_in_parentheses(cursor, scan_criterion)
      if (length(criteria) == 0) refuse_token(cursor, "the values to count, in parentheses")
      list(variables = variables, criteria = criteria)
    })
    if (length(sets) == 0) refuse_token(cursor, "a variable's name")
    function(session) {
      tests <- lapply(sets, function(set) {
        lapply(find_variable_list(session, set$variables, once = FALSE), function(name) {
          criteria_test(set$criteria, session, stored_value(session, name), target)
        })
      })
      count <- call("rowSums", call_with("cbind", unlist(tests)), na.rm = TRUE)
      assign_value(session, target_variable(session, target$text), typed(count), target)
    }
  })
}
