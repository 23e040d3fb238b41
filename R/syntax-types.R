# The types of values in an expression: "number", "logical" or "text". Until there is data, a
# variable's type is "any".

typed <- function(code, type = "number") list(code = code, type = type)

numeric_code <- function(value, token) {
  if (value$type == "text") refuse_at(token, "{token$text} needs numbers, and was given text.")
  if (value$type == "logical") call("as.numeric", value$code) else value$code
}

text_code <- function(value, token) {
  if (!value$type %in% c("text", "any")) {
    refuse_at(token, "{token$text} needs text, and was given a number.")
  }
  value$code
}

# Spaces at the end of text mean nothing when it is compared or kept.
trimmed_code <- function(value) {
  if (is.character(value$code)) {
    sub(" +$", "", value$code)
  } else if (is.symbol(value$code) || value$type != "text") {
    value$code
  } else {
    call("spss_text", value$code)
  }
}

comparable_code <- function(value, token) {
  if (value$type == "text") trimmed_code(value) else numeric_code(value, token)
}

logical_code <- function(value, token) {
  if (value$type == "logical") value$code else call("==", numeric_code(value, token), 1)
}

check_same_type <- function(values, token) {
  values <- Filter(function(value) value$type != "any", values)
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

check_numeric_variables <- function(session, names) {
  text <- Find(function(name) is_text_variable(session, name), names)
  if (!is.null(text)) refuse("{text} is text, and must be numeric. AUTORECODE can number it.")
}
