# The cursor walks over one command's tokens. Each scan_*() takes some, or refuses them.

# The `context` is what the parser knows from the commands before.
new_cursor <- function(piece, context = NULL) {
  last <- length(piece$text)
  end <- list("", "", "end", piece$line[last], piece$column[last] + nchar(piece$text[last]))
  piece[token_fields] <- Map(c, piece[token_fields], end)
  list2env(c(piece, list(at = 1, context = context)))
}

current_token <- function(cursor) {
  at <- cursor$at
  list(
    text = cursor$text[at], word = cursor$word[at], kind = cursor$kind[at], line = cursor$line[at],
    column = cursor$column[at], file = cursor$file
  )
}

advance <- function(cursor) {
  token <- current_token(cursor)
  if (token$kind != "end") cursor$at <- cursor$at + 1
  token
}

next_kind <- function(cursor) cursor$kind[cursor$at]
next_is <- function(cursor, words) cursor$word[cursor$at] %in% words
at_end <- function(cursor) next_kind(cursor) == "end"
at_subcommand_end <- function(cursor) at_end(cursor) || next_is(cursor, "/")

# Takes the next token if it is one of these words or signs, as written.
accept <- function(cursor, words) {
  found <- next_is(cursor, words)
  if (found) advance(cursor)
  found
}

demand <- function(cursor, word) if (!accept(cursor, word)) refuse_token(cursor, word)

# Takes the next token if it abbreviates one of the keywords, and gives that keyword.
accept_keyword <- function(cursor, keywords) {
  word <- cursor$word[cursor$at]
  found <- c(keywords[keywords == word], keywords[abbreviates(word, keywords)])
  if (next_kind(cursor) != "name" || length(found) == 0) {
    return(NULL)
  }
  advance(cursor)
  found[1]
}

demand_keyword <- function(cursor, keywords) {
  accept_keyword(cursor, keywords) %||% refuse_token(cursor, paste("one of", toString(keywords)))
}

refuse_token <- function(cursor, expected) {
  token <- current_token(cursor)
  found <- if (token$kind == "end") "the command ends" else paste("found", token$text)
  begins_command <- token$kind == "name" && token$line > cursor$line[max(cursor$at - 1, 1)]
  refuse_at(
    token, "expected {expected}, but {found}.",
    if (begins_command) "Does the line before lack its period?"
  )
}

refuse_unsupported <- function(token, what = token$word) {
  refuse_at(
    token, "{what} is not supported, and to leave it out could change the data or the numbers."
  )
}

skip_output <- function(token, what = token$word) {
  caution("{place_of(token)} {what} is not supported, and is skipped.")
}

skip_subcommand <- function(cursor) skip_until(cursor, at_subcommand_end)

# Passes over the rest of a command, of which nothing is run.
skip_command <- function(cursor, why = "is not supported, and is skipped.") {
  skip_until(cursor, at_end)
  cursor$skipped <- paste(cursor$command, why)
}

scan_number <- function(cursor) {
  sign <- if (accept(cursor, "-")) -1 else 1
  if (sign == 1) accept(cursor, "+")
  if (next_kind(cursor) != "number" || !is.finite(as.numeric(cursor$text[cursor$at]))) {
    refuse_token(cursor, "a number")
  }
  sign * as.numeric(advance(cursor)$text)
}

scan_count <- function(cursor, least, most = Inf) {
  token <- current_token(cursor)
  number <- scan_number(cursor)
  if (number < least || number > most || number %% 1 != 0) {
    range <- if (most < Inf) paste("from", least, "to", most) else paste("of", least, "or more")
    refuse_at(token, "expected a whole number {range}, but found {number}.")
  }
  number
}

scan_string <- function(cursor) {
  if (next_kind(cursor) != "string") refuse_token(cursor, "text in quotation marks")
  text <- unquote(advance(cursor)$text)
  while (next_is(cursor, "+") && cursor$kind[cursor$at + 1] == "string") {
    advance(cursor)
    text <- paste0(text, unquote(advance(cursor)$text))
  }
  text
}

# SPSS pads text with spaces, so those at its end mean nothing.
scan_value <- function(cursor) {
  if (next_kind(cursor) == "string") sub(" +$", "", scan_string(cursor)) else scan_number(cursor)
}

# The result of `read` if a parenthesis comes next.
in_parentheses <- function(cursor, read) {
  if (accept(cursor, "(")) {
    value <- read(cursor)
    demand(cursor, ")")
    value
  }
}

# The results of `read` until `done`, with commas between them or not.
scan_several <- function(cursor, read, done = at_subcommand_end) {
  items <- list()
  while (!done(cursor) && !at_end(cursor)) {
    items[[length(items) + 1]] <- read(cursor)
    accept(cursor, ",")
  }
  items
}

at_closing <- function(cursor) next_is(cursor, ")")

list_in_parentheses <- function(cursor, read) {
  in_parentheses(cursor, function(cursor) scan_several(cursor, read, at_closing))
}

keyword_in_parentheses <- function(cursor, keywords) {
  in_parentheses(cursor, function(cursor) demand_keyword(cursor, keywords))
}

at_name <- function(cursor) next_kind(cursor) == "name" && !next_is(cursor, reserved_words)

scan_name <- function(cursor) {
  if (!at_name(cursor) || nchar(cursor$text[cursor$at]) > 64) {
    refuse_token(cursor, "a variable's name")
  }
  advance(cursor)
}

# Names, ranges such as a TO d, and ALL. Which variables those are depends on the data.
scan_variables <- function(cursor, until = character()) {
  done <- function(cursor) !at_name(cursor) && !next_is(cursor, "ALL") || next_is(cursor, until)
  if (done(cursor)) refuse_token(cursor, "a variable's name")
  scan_several(cursor, done = done, function(cursor) {
    if (next_is(cursor, "ALL")) {
      list(from = advance(cursor))
    } else {
      list(from = scan_name(cursor), to = if (accept(cursor, "TO")) scan_name(cursor))
    }
  })
}

# A `value`, or a `range` such as LO THRU 5.
scan_value_or_range <- function(cursor) {
  low <- if (accept(cursor, c("LO", "LOW", "LOWEST"))) -Inf else scan_value(cursor)
  if (is.character(low) || low > -Inf && !next_is(cursor, "THRU")) {
    return(list(value = low))
  }
  demand(cursor, "THRU")
  high <- if (accept(cursor, c("HI", "HIGH", "HIGHEST"))) Inf else scan_number(cursor)
  if (low == high) list(value = low) else list(range = sort(c(low, high)))
}

# Says where in the syntax an error or a warning arose, unless it says so already.
at_position <- function(command, code) {
  where <- function() sprintf("%s in %s,", place_of(command), command$name)
  tryCatch(
    withCallingHandlers(code, plumbline_warning = function(warning) {
      if (!is_placed(warning)) {
        caution("{where()} {conditionMessage(warning)}")
        invokeRestart("muffleWarning")
      }
    }),
    error = function(error) {
      if (is_placed(error)) stop(error)
      kind <- intersect("plumbline_absent", class(error))
      refuse("{where()} {conditionMessage(error)}", class = kind)
    }
  )
}

# The lines that this passes over are noted, since one may be a command that lacks a period before.
skip_until <- function(cursor, done) {
  first <- cursor$at
  while (!done(cursor)) advance(cursor)
  cursor$passed <- c(cursor$passed, seq_len(cursor$at - first) + first - 1)
}
