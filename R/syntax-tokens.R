# Tokens are parallel vectors: `text`, its upper case as `word`, `kind`, `line` and `column`.

string_pattern <- "'(?:[^']++|'')*+'|\"(?:[^\"]++|\"\")*+\""

number_token_pattern <- "(?:[0-9]+\\.?[0-9]*|\\.[0-9]+)(?:[eE][-+]?[0-9]+)?"

name_tail_pattern <- "[\\p{L}\\p{N}\\p{M}_.@#$]*[\\p{L}\\p{N}\\p{M}_@#$]"

token_pattern <- paste(
  string_pattern, number_token_pattern, paste0("[\\p{L}@#$!]", name_tail_pattern),
  "!\\*|\\*\\*|<=|>=|<>|~=|\\S",
  sep = "|"
)

tokenise <- function(lines) {
  found <- gregexpr(token_pattern, lines, perl = TRUE)
  line <- rep(seq_along(lines), lengths(found))
  column <- as.integer(unlist(found))
  last <- column + as.integer(unlist(lapply(found, attr, "match.length"))) - 1
  real <- column > 0
  new_tokens(substring(lines[line[real]], column[real], last[real]), line[real], column[real])
}

new_tokens <- function(text, line, column) {
  kind <- rep("sign", length(text))
  kind[grepl("^[\\p{L}@#$]", text, perl = TRUE)] <- "name"
  kind[grepl("^\\.?[0-9]", text, perl = TRUE)] <- "number"
  kind[grepl("^['\"].", text, perl = TRUE)] <- "string"
  list(
    text = text, word = toupper(text), kind = kind, line = rep_len(line, length(text)),
    column = rep_len(column, length(text))
  )
}

reserved_words <- c(
  "ALL", "AND", "BY", "EQ", "GE", "GT", "LE", "LT", "NE", "NOT", "OR", "TO", "WITH"
)

token_fields <- c("text", "word", "kind", "line", "column")

take_tokens <- function(tokens, at) {
  tokens[token_fields] <- lapply(tokens[token_fields], `[`, at)
  tokens
}

unquote <- function(text) {
  quote <- substring(text, 1, 1)
  gsub(strrep(quote, 2), quote, substring(text, 2, nchar(text) - 1), fixed = TRUE)
}

# SPSS takes the first three letters or more.
abbreviates <- function(word, keywords) {
  (word == keywords | nchar(word) >= 3 & startsWith(keywords, word)) %in% TRUE
}

# Where a token or a command is. Only those of an inserted file have a `file`.
place_of <- function(token) {
  where <- sprintf("Line %d, column %d", token$line[1], token$column[1])
  paste0(where, if (!is.null(token$file)) paste(" of", token$file), ":")
}

is_placed <- function(condition) grepl("^Line [0-9]+, column", conditionMessage(condition))

refuse_at <- function(token, ..., class = NULL, env = parent.frame()) {
  problem <- compose(c(...), env)
  refuse("{place_of(token)} {problem}", class = class)
}
