# An expression is parsed into a function of the session, which gives its R `code` and its `type`:
# "number", "logical" or "text". The code is built as a call, from the operators and functions named
# here alone, so no part of the syntax is ever read as R. With no session, the function checks all
# that does not depend on the variables.

most_expression_depth <- 30
most_expression_tokens <- 500

# The binary operators, from the loosest to the tightest.
operator_levels <- list(
  c("OR" = "|", "|" = "|"), c("AND" = "&", "&" = "&"),
  c(
    "=" = "==", "EQ" = "==", "~=" = "!=", "<>" = "!=", "NE" = "!=", "<" = "<", "LT" = "<",
    ">" = ">", "GT" = ">",
    "<=" = "<=", "LE" = "<=", ">=" = ">=", "GE" = ">="
  ),
  c("+" = "+", "-" = "-"), c("*" = "*", "/" = "/"), c("**" = "^")
)
operator_level <- setNames(
  rep(seq_along(operator_levels), lengths(operator_levels)), names(unlist(operator_levels))
)
comparison_level <- 3
power_level <- 6

parse_expression <- function(cursor) {
  cursor$expression_start <- cursor$at
  expression <- parse_operators(cursor, 1, 0)
  expression(NULL)
  expression
}

# The same, for a function that gives the code of a test, or of a number.
parse_typed <- function(cursor, as_code) {
  token <- current_token(cursor)
  expression <- parse_expression(cursor)
  as_code(expression(NULL), token)
  function(session) as_code(expression(session), token)
}

# Precedence climbing: an operand, then each operator that binds at least as tightly as `lowest`.
parse_operators <- function(cursor, lowest, depth) {
  first <- parse_operand(cursor, depth)
  steps <- list()
  repeat {
    level <- operator_level[cursor$word[cursor$at]]
    if (is.na(level) || level < lowest) break
    token <- advance(cursor)
    steps[[length(steps) + 1]] <- list(
      token = token, operator = operator_levels[[level]][[token$word]],
      right = parse_operators(cursor, level + 1, depth)
    )
  }
  function(session) {
    value <- first(session)
    for (step in steps) {
      value <- apply_operator(step$operator, value, step$right(session), step$token)
    }
    value
  }
}

parse_operand <- function(cursor, depth) {
  token <- current_token(cursor)
  if (depth > most_expression_depth ||
    cursor$at - cursor$expression_start > most_expression_tokens) {
    refuse_at(
      token,
      "an expression may nest {most_expression_depth} deep and have {most_expression_tokens}",
      "words and signs.",
      "Compute it in steps."
    )
  }
  if (accept(cursor, c("NOT", "~"))) {
    operand <- parse_operators(cursor, comparison_level, depth + 1)
    return(function(session) typed(call("!", logical_code(operand(session), token)), "logical"))
  }
  if (accept(cursor, c("-", "+"))) {
    operand <- parse_operators(cursor, power_level, depth + 1)
    return(function(session) {
      code <- numeric_code(operand(session), token)
      typed(if (token$text == "+") code else if (is.numeric(code)) -code else call("-", code))
    })
  }
  if (next_is(cursor, "(")) {
    return(in_parentheses(cursor, function(cursor) parse_operators(cursor, 1, depth + 1)))
  }
  if (token$kind %in% c("number", "string")) {
    value <- if (token$kind == "string") scan_string(cursor) else scan_number(cursor)
    return(function(session) value_type(value))
  }
  if (!at_name(cursor)) refuse_token(cursor, "a variable, a number or a function")
  advance(cursor)
  if (!next_is(cursor, "(")) {
    parse_variable(token)
  } else if (token$word %in% cursor$context$vectors) {
    parse_element(cursor, token, depth)
  } else {
    parse_function(cursor, token, depth)
  }
}

parse_variable <- function(token) {
  function(session) {
    switch(token$word,
      "$SYSMIS" = typed(NA_real_),
      "$CASENUM" = typed(mark("casenum")),
      "$TIME" = typed(call("spss_seconds", quote(Sys.time()))),
      variable_value(session, operand_name(session, token))
    )
  }
}

# A scratch variable exists as soon as it is named.
operand_name <- function(session, token) {
  if (is.null(session)) {
    token$text
  } else if (is_scratch(token$text)) {
    target_variable(session, token$text)
  } else {
    find_variable(session, token)
  }
}

parse_element <- function(cursor, token, depth) {
  index <- in_parentheses(cursor, function(cursor) parse_operators(cursor, 1, depth + 1))
  function(session) {
    position <- numeric_code(index(session), token)
    names <- if (is.null(session)) token$text else vector_variables(session, token)
    values <- lapply(names, variable_value, session = session)
    typed(call_with("spss_element", position, lapply(values, `[[`, "code")), values[[1]]$type)
  }
}

vector_variables <- function(session, token) {
  ids <- session$vectors[[token$word]] %||%
    refuse_at(token, "the vector {token$text} ended when the data was read. Declare it again.")
  names(session$variables)[ids]
}

syntax_function <- function(name) {
  numeric_functions()[[name]] %||% text_functions()[[name]] %||% date_functions()[[name]] %||%
    distribution_function(name)
}

apply_operator <- function(operator, left, right, token) {
  if (operator %in% c("&", "|")) {
    return(typed(call(operator, logical_code(left, token), logical_code(right, token)), "logical"))
  }
  if (operator %in% operator_levels[[comparison_level]]) {
    check_same_type(list(left, right), token)
    sides <- lapply(list(left, right), comparable_code, token)
    # R would put text in the order of the user's language.
    if (left$type == "text" && !operator %in% c("==", "!=")) {
      sides <- list(call_with("spss_compare", sides), 0)
    }
    return(typed(call_with(operator, sides), "logical"))
  }
  a <- numeric_code(left, token)
  b <- numeric_code(right, token)
  # R's own operator will do where it cannot meet one of SPSS's special cases.
  ordinary <- function(code) is.numeric(code) && isTRUE(code != 0)
  helper <- switch(operator,
    "*" = if (!ordinary(a) && !ordinary(b) && !identical(a, b)) "spss_times",
    "/" = if (!ordinary(b)) "spss_divide",
    "^" = if (!ordinary(b) || !b %in% 1:9) "spss_power"
  )
  typed(call(helper %||% operator, a, b))
}

parse_function <- function(cursor, token, depth) {
  name <- sub("\\.[0-9]+$", "", token$word)
  known <- syntax_function(name) %||%
    refuse_at(token, "the function {token$text} is not supported, nor is it a vector of this pass.")
  least <- if (name != token$word) as.numeric(sub(".*\\.", "", token$word))
  arguments <- list_in_parentheses(cursor, function(cursor) {
    is_format <- name %in% c("STRING", "NUMBER") && cursor$word[cursor$at - 1] == ","
    if (!is_format) {
      return(parse_argument(cursor, depth))
    }
    format <- scan_format(cursor, c(number_formats, names(date_formats)))
    function(session) list(list(type = "format", format = format))
  })
  function(session) {
    values <- unlist(lapply(arguments, function(argument) argument(session)), recursive = FALSE)
    if (length(values) < known$arguments[1] || length(values) > known$arguments[2]) {
      refuse_at(token, "{token$text} cannot take {length(values)} argument{?s}.")
    }
    known$translate(values, token, session = session, least = least)
  }
}

# Gives a list of values, since a TO d stands for several.
parse_argument <- function(cursor, depth) {
  if (!cursor$word[cursor$at + 1] %in% "TO") {
    argument <- parse_operators(cursor, 1, depth + 1)
    if (!next_is(cursor, c(",", ")"))) refuse_token(cursor, ", or )")
    return(function(session) list(argument(session)))
  }
  range <- list(from = scan_name(cursor), to = if (accept(cursor, "TO")) scan_name(cursor))
  function(session) {
    ends <- c(range$from$text, range$to$text)
    names <- if (is.null(session)) ends else find_variable_list(session, list(range))
    lapply(names, variable_value, session = session)
  }
}
