# Macros work on the tokens' text alone, with "\n" where a command ends. A value is one string.

most_macro_depth <- 25
most_macro_steps <- 2e4
most_macro_tokens <- 1e6
most_macro_characters <- 1e5

new_reader <- function(text) list2env(list(text = text, word = toupper(text), at = 1))

peek_word <- function(reader) if (reader$at > length(reader$word)) "\n" else reader$word[reader$at]

take_text <- function(reader) {
  if (peek_word(reader) == "\n") refuse("the macro's command ends too soon.")
  reader$at <- reader$at + 1
  reader$text[reader$at - 1]
}

# A macro's keywords may be cut to four characters.
macro_keyword <- function(word, keywords) {
  c(keywords[keywords == word], keywords[nchar(word) >= 4 & startsWith(keywords, word)], NA)[1]
}

take_keyword <- function(reader, keywords) {
  found <- macro_keyword(peek_word(reader), keywords)
  if (!is.na(found)) reader$at <- reader$at + 1
  found
}

takes_word <- function(reader, words) !is.na(take_keyword(reader, words))

demand_word <- function(reader, word) {
  if (!takes_word(reader, word)) refuse("the macro needs {word} before {take_text(reader)}.")
}

# The text up to a token, which is passed. The command's end is one, and stays.
take_until <- function(reader, word) {
  first <- reader$at
  while (!peek_word(reader) %in% c(word, "\n")) reader$at <- reader$at + 1
  taken <- reader$text[seq_len(reader$at - first) + first - 1]
  if (peek_word(reader) != "\n") reader$at <- reader$at + 1
  taken
}

# The text between a parenthesis and its partner.
take_enclosed <- function(reader) {
  demand_word(reader, "(")
  taken <- character()
  depth <- 0
  while ((text <- take_text(reader)) != ")" || depth > 0) {
    depth <- depth + (text == "(") - (text == ")")
    taken[length(taken) + 1] <- text
  }
  taken
}

is_quoted <- function(value) grepl(paste0("^(?:", string_pattern, ")$"), value, perl = TRUE)

unquoted <- function(value) if (is_quoted(value)) unquote(value) else value

split_value <- function(value) {
  if (grepl("^(!?[A-Za-z]\\w*|[0-9]+)$", value, perl = TRUE)) value else tokenise(value)$text
}

# Counts the work of all expansions, so that one that runs away is stopped soon.
spend <- function(state, tokens = 0) {
  state$steps <- state$steps + 1
  state$tokens <- state$tokens + tokens
  if (state$steps > most_macro_steps || state$tokens > most_macro_tokens) {
    refuse(
      "macros and inserted files may take {format_count(most_macro_steps)} steps and give",
      "{format_count(most_macro_tokens)} words and signs. Does one repeat without end?"
    )
  }
}
