# The types of values in an expression: "number", "logical" or "text".

typed <- function(code, type = "number") list(code = code, type = type)

numeric_code <- function(value, token) {
  if (value$type == "text") refuse_at(token, "{token$text} needs numbers, and was given text.")
  if (value$type == "logical") call("as.numeric", value$code) else value$code
}

logical_code <- function(value, token) {
  if (value$type == "logical") value$code else call("==", numeric_code(value, token), 1)
}

check_same_type <- function(values, token) {
  text <- vapply(values, function(value) value$type == "text", NA)
  if (all(text) || !any(text)) {
    return(invisible())
  }
  facts <- unlist(Map(function(value, is_text) {
    if (!is.null(value$name)) paste(value$name, if (is_text) "is text" else "is numeric")
  }, values, text))
  detail <- if (length(facts) > 0) paste0(": ", enumerate(unique(facts))) else ""
  refuse_at(token, "text and numbers cannot be mixed here{detail}.")
}

value_type <- function(value) typed(value, if (is.character(value)) "text" else "number")

most_expression_tokens <- 500
