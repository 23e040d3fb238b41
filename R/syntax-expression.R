# An expression is parsed into a function of the session, which gives its R `code` and its `type`:
# "number", "logical" or "text". The code is built as a call, from the operators and functions named
# here alone, so no part of the syntax is ever read as R.

most_expression_depth <- 30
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
comparison_level <- 3
power_level <- 6

parse_expression <- function(cursor) {
  cursor$expression_start <- cursor$at
  parse_operators(cursor, 1, 0)
}

# Precedence climbing: an operand, then each operator that binds at least as tightly as `lowest`.
parse_operators <- function(cursor, lowest, depth) {
  first <- parse_operand(cursor, depth)
  steps <- list()
  repeat {
    level <- Position(function(operators) next_is(cursor, names(operators)), operator_levels)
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
    return(function(session) typed(call(token$text, numeric_code(operand(session), token))))
  }
  if (next_is(cursor, "(")) {
    return(in_parentheses(cursor, function(cursor) parse_operators(cursor, 1, depth + 1)))
  }
  if (token$kind %in% c("number", "string")) {
    value <- scan_value(cursor)
    return(function(session) value_type(value))
  }
  if (!at_name(cursor)) refuse_token(cursor, "a variable, a number or a function")
  advance(cursor)
  if (next_is(cursor, "(")) parse_function(cursor, token, depth) else parse_variable(cursor, token)
}

parse_variable <- function(cursor, token) {
  if (token$word == "$CASENUM") cursor$counts_cases <- token
  function(session) {
    if (token$word == "$CASENUM") note_pending(session, "case numbers")
    switch(token$word,
      "$SYSMIS" = typed(NA_real_),
      "$CASENUM" = typed(call("seq_along", as.symbol(names(session_data(session))[1]))),
      variable_value(session, find_variable(session, token))
    )
  }
}

apply_operator <- function(operator, left, right, token) {
  if (operator %in% c("&", "|")) {
    return(typed(call(operator, logical_code(left, token), logical_code(right, token)), "logical"))
  }
  if (operator %in% operator_levels[[comparison_level]]) {
    check_same_type(list(left, right), token)
    comparable <- function(side) if (side$type == "text") side$code else numeric_code(side, token)
    return(typed(call(operator, comparable(left), comparable(right)), "logical"))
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
  known <- syntax_functions[[name]] %||%
    refuse_at(token, "the function {token$text} is not supported.")
  least <- if (name != token$word) as.numeric(sub(".*\\.", "", token$word))
  if (name == "LAG") cursor$lagged <- c(cursor$lagged, cursor$word[cursor$at + 1])
  arguments <- list_in_parentheses(cursor, function(cursor) parse_argument(cursor, depth))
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
  if (cursor$word[cursor$at + 1] != "TO") {
    argument <- parse_operators(cursor, 1, depth + 1)
    if (!next_is(cursor, c(",", ")"))) refuse_token(cursor, ", or )")
    return(function(session) list(argument(session)))
  }
  range <- list(from = scan_name(cursor), to = if (accept(cursor, "TO")) scan_name(cursor))
  function(session) {
    lapply(find_variable_list(session, list(range)), variable_value, session = session)
  }
}
