string_pattern <- "'(?:[^']|'')*'|\"(?:[^\"]|\"\")*\""

number_token_pattern <- "(?:[0-9]+\\.?[0-9]*|\\.[0-9]+)(?:[eE][-+]?[0-9]+)?"

name_pattern <- "[\\p{L}@#$](?:[\\p{L}\\p{N}\\p{M}_.@#$]*[\\p{L}\\p{N}\\p{M}_@#$])?"

tokenise <- function(text, first_line) {
  sign_pattern <- "\\*\\*|<=|>=|<>|~=|\\S"
  pattern <- paste(string_pattern, number_token_pattern, name_pattern, sign_pattern, sep = "|")
  found <- gregexpr(pattern, text, perl = TRUE)
  words <- regmatches(text, found)
  columns <- unlist(found)
  tokens <- list(
    text = unlist(words), line = rep(seq_along(text) + first_line - 1, lengths(words)),
    column = columns[columns > 0]
  )
  is <- function(pattern) grepl(paste0("^(?:", pattern, ")$"), tokens$text, perl = TRUE)
  tokens$kind <- ifelse(
    is(string_pattern), "string",
    ifelse(is(number_token_pattern), "number", ifelse(is(name_pattern), "name", "sign"))
  )
  end <- list(
    text = "", line = first_line + length(text) - 1, column = nchar(text[length(text)]) + 1,
    kind = "end"
  )
  tokens <- Map(c, tokens, end)
  c(tokens, list(word = toupper(tokens$text)))
}

unquote <- function(text) {
  quote <- substring(text, 1, 1)
  gsub(strrep(quote, 2), quote, substring(text, 2, nchar(text) - 1), fixed = TRUE)
}

# SPSS takes the first three letters or more.
abbreviates <- function(word, keywords) {
  (word == keywords | nchar(word) >= 3 & startsWith(keywords, word)) %in% TRUE
}
