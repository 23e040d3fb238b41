# The values in a macro's body: arguments, functions and conditions. The `scope` has the arguments
# and variables as `values`, the run's `state`, and a function to `expand` other macros.

macro_functions <- list(
  "!LENGTH" = function(x) nchar(x),
  "!CONCAT" = function(...) paste(vapply(c(...), unquoted, ""), collapse = ""),
  "!SUBSTR" = function(x, from, length = nchar(x)) {
    substr(x, macro_number(from), macro_number(from) + macro_number(length) - 1)
  },
  "!INDEX" = function(x, part) if (part == "") 0 else max(regexpr(part, x, fixed = TRUE), 0),
  "!HEAD" = function(x) c(split_value(unquoted(x)), "")[1],
  "!TAIL" = function(x) paste(split_value(unquoted(x))[-1], collapse = " "),
  "!QUOTE" = function(x) if (is_quoted(x)) x else paste0("'", gsub("'", "''", x), "'"),
  "!UNQUOTE" = function(x) unquoted(x),
  "!UPCASE" = function(x) toupper(unquoted(x)),
  "!BLANKS" = function(n) strrep(" ", min(max(macro_number(n), 0), most_macro_characters + 1))
)

macro_number <- function(value) {
  number <- suppressWarnings(as.numeric(gsub(" ", "", value, fixed = TRUE)))
  if (!is.finite(number)) refuse("the macro needs a number, and has \"{value}\".")
  number
}

scan_macro_value <- function(reader, scope, depth = 0) {
  if (depth > most_macro_depth) refuse("a macro's functions may nest {most_macro_depth} deep.")
  word <- peek_word(reader)
  text <- take_text(reader)
  if (!startsWith(word, "!")) {
    return(if (word == "-" && grepl("^[0-9.]", peek_word(reader))) {
      paste0("-", take_text(reader))
    } else {
      text
    })
  }
  name <- macro_keyword(word, c(names(macro_functions), "!EVAL"))
  if (!is.null(scope$values[[word]]) || is.na(name) || peek_word(reader) != "(") {
    return(scope$values[[word]] %||% if (word == "!NULL") "" else text)
  }
  demand_word(reader, "(")
  arguments <- list()
  while (!takes_word(reader, ")")) {
    arguments <- c(arguments, scan_macro_value(reader, scope, depth + 1))
    takes_word(reader, ",")
  }
  call_macro_function(name, arguments, scope)
}

call_macro_function <- function(name, arguments, scope) {
  spend(scope$state)
  f <- macro_functions[[name]] %||% function(x) paste(scope$expand(split_value(x)), collapse = " ")
  most <- if (name == "!CONCAT") Inf else length(formals(f))
  if (length(arguments) > most || length(arguments) < length(formals(f)) - (name == "!SUBSTR")) {
    refuse("{name} cannot take {length(arguments)} argument{?s}.")
  }
  value <- format(do.call(f, arguments), scientific = FALSE)
  if (nchar(value) > most_macro_characters) {
    refuse("a macro's value may have {format_count(most_macro_characters)} characters.")
  }
  value
}

# What each relation accepts as the sign of the first value's place less the second's.
macro_relations <- list(
  "!EQ" = 0, "=" = 0, "!NE" = c(-1, 1), "~=" = c(-1, 1), "<>" = c(-1, 1), "!LT" = -1, "<" = -1,
  "!GT" = 1, ">" = 1, "!LE" = -1:0, "<=" = -1:0, "!GE" = 0:1, ">=" = 0:1
)

# A value, or a condition in parentheses, which gives "1" or "0".
scan_macro_operand <- function(reader, scope, depth = 0) {
  if (depth > most_macro_depth) refuse("a macro's conditions may nest {most_macro_depth} deep.")
  operand <- function() scan_macro_operand(reader, scope, depth + 1)
  truth <- function(holds) if (holds) "1" else "0"
  relation <- function() {
    negated <- takes_word(reader, c("!NOT", "~"))
    value <- operand()
    name <- take_keyword(reader, names(macro_relations))
    if (!is.na(name)) {
      pair <- c(unquoted(value), unquoted(operand()))
      order <- -diff(match(pair, sort(unique(pair), method = "radix")))
      value <- truth(order %in% macro_relations[[name]])
    }
    if (negated) truth(value == "0") else value
  }
  joined <- function(part, words, join) {
    values <- part()
    while (takes_word(reader, words)) values <- c(values, part())
    if (length(values) == 1) values else truth(join(values != "0"))
  }
  if (!takes_word(reader, "(")) {
    return(scan_macro_value(reader, scope))
  }
  value <- joined(function() joined(relation, c("!AND", "&"), all), c("!OR", "|"), any)
  demand_word(reader, ")")
  value
}
