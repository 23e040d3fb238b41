# Runs a macro's body: its !LET, !IF and !DO. The result may still call other macros.

macro_statements <- c("!LET", "!IF", "!DO", "!BREAK", "!OFFEXPAND", "!ONEXPAND")

# A token that starts with this is not taken for a macro's name.
shield <- "\001"

run_macro_body <- function(text, scope, depth = 0) {
  if (depth > most_macro_depth) refuse("!IF and !DO may nest {most_macro_depth} deep.")
  reader <- new_reader(text)
  output <- list()
  emit <- function(text) {
    if (scope$shielded) text[text != "\n"] <- paste0(shield, text[text != "\n"])
    output[[length(output) + 1]] <<- text
  }
  special <- startsWith(text, "!") & !reader$word %in% names(scope$state$macros)
  for (at in c(which(special | reader$word %in% names(scope$values)), length(text) + 1)) {
    if (at < reader$at || scope$broken) next
    emit(text[seq_len(at - reader$at) + reader$at - 1])
    reader$at <- at
    if (at > length(text)) break
    statement <- if (is.null(scope$values[[reader$word[at]]])) take_keyword(
      reader, macro_statements
    )
    if (is.null(statement) || is.na(statement)) {
      value <- split_value(scan_macro_value(reader, scope))
      emit(if (reader$word[at] %in% scope$unexpanded) sprintf("%s%s", shield, value) else value)
    } else {
      output[[length(output) + 1]] <- run_macro_statement(statement, reader, scope, depth + 1)
    }
  }
  output <- as.character(unlist(output))
  spend(scope$state, length(text) / 10 + length(output))
  output
}

run_macro_statement <- function(statement, reader, scope, depth) {
  if (statement == "!IF") {
    holds <- scan_macro_operand(reader, scope) != "0"
    demand_word(reader, "!THEN")
    branches <- take_block(reader, "!IF", "!IFEND", "!ELSE")
    return(run_macro_body(branches[[2 - holds]], scope, depth))
  }
  if (statement == "!DO") {
    return(run_macro_loop(reader, scope, depth))
  }
  if (statement == "!LET") {
    name <- toupper(take_text(reader))
    demand_word(reader, "=")
    scope$values[[name]] <- scan_macro_operand(reader, scope)
  } else if (statement == "!BREAK") {
    scope$broken <- TRUE
  } else {
    scope$shielded <- statement == "!OFFEXPAND"
  }
  character()
}

run_macro_loop <- function(reader, scope, depth) {
  name <- toupper(take_text(reader))
  values <- if (takes_word(reader, "!IN")) {
    split_value(paste(run_macro_body(take_enclosed(reader), scope, depth), collapse = " "))
  } else {
    scan_macro_range(reader, scope)
  }
  body <- take_block(reader, "!DO", "!DOEND")[[1]]
  output <- lapply(values, function(value) {
    if (!scope$broken) {
      scope$values[[name]] <- value
      run_macro_body(body, scope, depth)
    }
  })
  scope$broken <- FALSE
  as.character(unlist(output))
}

scan_macro_range <- function(reader, scope) {
  number_after <- function(word) {
    demand_word(reader, word)
    macro_number(scan_macro_operand(reader, scope))
  }
  from <- number_after("=")
  to <- number_after("!TO")
  by <- if (peek_word(reader) == "!BY") number_after("!BY") else 1
  if (by == 0 || (to - from) / by >= most_macro_steps) {
    refuse("!DO may repeat up to {format_count(most_macro_steps)} times.")
  }
  sprintf("%.15g", if ((to - from) / by >= 0) seq(from, to, by))
}

# The text up to the partner of a keyword, in two parts where it has a `middle` of its own.
take_block <- function(reader, open, close, middle = NULL) {
  rest <- seq_len(length(reader$word) - reader$at + 1) + reader$at - 1
  words <- reader$word[rest]
  is <- function(keyword) words %in% substring(keyword, 1, 4:max(nchar(keyword), 4))
  level <- cumsum(is(open) - is(close))
  end <- match(-1, level)
  if (is.na(end)) refuse("{open} has no {close}.")
  reader$at <- rest[end] + 1
  inside <- seq_len(end - 1)
  split <- c(if (!is.null(middle)) which((is(middle) & level == 0)[inside]), end)[1]
  list(reader$text[rest[inside[inside < split]]], reader$text[rest[inside[inside > split]]])
}
