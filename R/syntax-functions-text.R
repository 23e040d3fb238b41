# The functions of text. Positions count characters, as SPSS's CHAR functions do.

text_functions <- function() {
  giving_text <- function(make, takes = "t", ...) simple_function(make, takes, "text", ...)
  sided <- function(name, side) function(...) call_with(name, side, list(...))
  by_character <- list(
    LENGTH = simple_function(function(x) call("as.numeric", call("nchar", x)), "t"),
    SUBSTR = giving_text("spss_substr", "tnn", fewest = 2),
    INDEX = simple_function(sided("spss_index", "first"), "ttn", fewest = 2),
    RINDEX = simple_function(sided("spss_index", "last"), "ttn", fewest = 2),
    LPAD = giving_text(sided("spss_pad", "left"), "tnt", fewest = 2),
    RPAD = giving_text(sided("spss_pad", "right"), "tnt", fewest = 2)
  )
  c(by_character, setNames(by_character, paste0("CHAR.", names(by_character))), list(
    UPCASE = giving_text("toupper"), UPPER = giving_text("toupper"), LOWER = giving_text("tolower"),
    LTRIM = giving_text(sided("spss_trim", "left"), "tt", fewest = 1),
    RTRIM = giving_text(sided("spss_trim", "right"), "tt", fewest = 1),
    REPLACE = giving_text("spss_replace", "tttn", fewest = 3),
    CONCAT = new_syntax_function(most = Inf, function(values, token, ...) {
      typed(call_with("paste0", lapply(values, text_code, token)), "text")
    }),
    STRING = new_syntax_function(fewest = 2, function(values, token, ...) {
      typed(writing_code(numeric_code(values[[1]], token), values[[2]]$format), "text")
    }),
    NUMBER = new_syntax_function(translate_number, 2),
    VALUELABEL = variable_function(function(id, ...) {
      typed(call("spss_label", mark("stored", id), mark("labels", id)), "text")
    })
  ))
}

# It reads as many characters as the format is wide, and takes its decimals where none are written.
translate_number <- function(values, token, session, ...) {
  format <- values[[2]]$format
  text <- call("substr", text_code(values[[1]], token), 1, format$width %||% 40)
  code <- reading_code(text, format, isTRUE(session$options$comma))
  if (format$decimals > 0 && format$type %in% number_formats) code$decimals <- format$decimals
  typed(code)
}
