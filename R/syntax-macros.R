# Defining macros, and replacing their calls.

# `text` is all that lies between DEFINE and !ENDDEFINE.
define_macro <- function(state, text) {
  header <- new_reader(text[text != "\n"])
  name <- toupper(take_text(header))
  if (!grepl("^[!\\p{L}@#$]", name, perl = TRUE)) refuse("a macro needs a name, not {name}.")
  # We run PROCESS's calls ourselves.
  if (name == "PROCESS") {
    return(invisible())
  }
  listed <- new_reader(take_enclosed(header))
  parameters <- list()
  while (peek_word(listed) != "\n") {
    parameter <- scan_parameter(listed, length(parameters) + 1)
    parameters[[parameter$name]] <- parameter
  }
  body <- text[-seq_len(which(text != "\n")[header$at - 1])]
  state$macros[[name]] <- list(name = name, parameters = parameters, body = body)
}

scan_parameter <- function(reader, position) {
  positional <- takes_word(reader, "!POSITIONAL")
  name <- paste0("!", if (positional) position else sub("^!", "", toupper(take_text(reader))))
  parameter <- list(name = name, positional = positional, default = "")
  takes_word(reader, "=")
  while (peek_word(reader) != "\n" && !takes_word(reader, "/")) {
    kinds <- c("!TOKENS", "!CHAREND", "!ENCLOSE", "!CMDEND", "!DEFAULT", "!NOEXPAND")
    kind <- take_keyword(reader, kinds)
    if (is.na(kind)) refuse("an argument takes {enumerate(kinds, last = 'or')}.")
    given <- if (!kind %in% c("!CMDEND", "!NOEXPAND")) take_enclosed(reader)
    marks <- function() toupper(vapply(given[given != ","], unquoted, "", USE.NAMES = FALSE))
    switch(kind,
      "!TOKENS" = parameter$count <- macro_number(paste(given, collapse = "")),
      "!CHAREND" = parameter$close <- marks()[1],
      "!ENCLOSE" = parameter[c("open", "close")] <- marks()[1:2],
      "!CMDEND" = parameter$close <- "\n",
      "!DEFAULT" = parameter$default <- paste(given, collapse = " "),
      "!NOEXPAND" = parameter$unexpanded <- TRUE
    )
  }
  if (is.null(parameter$count %||% parameter$close) || anyNA(c(parameter$open, parameter$close))) {
    refuse("the argument {name} needs !TOKENS(n), !CHAREND('/'), !ENCLOSE('(', ')') or !CMDEND.")
  }
  parameter
}

expand_macros <- function(text, state, depth = 0) {
  if (depth > most_macro_depth) {
    refuse("macros may call each other {most_macro_depth} deep. Does one call itself?")
  }
  reader <- new_reader(text)
  output <- list()
  for (at in which(reader$word %in% names(state$macros))) {
    if (at < reader$at) next
    before <- text[seq_len(at - reader$at) + reader$at - 1]
    macro <- state$macros[[reader$word[at]]]
    reader$at <- at + 1
    scope <- list2env(list(
      values = scan_macro_arguments(reader, macro), state = state, broken = FALSE, shielded = FALSE,
      unexpanded = names(Filter(function(own) isTRUE(own$unexpanded), macro$parameters)),
      expand = function(text) expand_macros(text, state, depth + 1)
    ))
    output[[length(output) + 1]] <- c(before, scope$expand(run_macro_body(macro$body, scope)))
  }
  c(unlist(output), text[seq_along(text) >= reader$at])
}

scan_macro_arguments <- function(reader, macro) {
  values <- lapply(macro$parameters, `[[`, "default")
  positional <- names(Filter(function(own) own$positional, macro$parameters))
  for (name in positional) {
    if (peek_word(reader) != "\n") values[[name]] <- scan_argument(reader, macro$parameters[[name]])
  }
  repeat {
    name <- paste0("!", sub("^!", "", peek_word(reader)))
    if (!name %in% setdiff(names(values), positional)) break
    reader$at <- reader$at + 1
    takes_word(reader, "=")
    values[[name]] <- scan_argument(reader, macro$parameters[[name]])
    if (identical(reader$word[reader$at + c(0, 2)], c("/", "="))) {
      following <- paste0("!", reader$word[reader$at + 1])
      if (following %in% names(values)) takes_word(reader, "/")
    }
  }
  c(values, list("!*" = paste(values[positional], collapse = " ")))
}

scan_argument <- function(reader, parameter) {
  if (!is.null(parameter$open)) demand_word(reader, parameter$open)
  text <- if (is.null(parameter$count)) {
    take_until(reader, parameter$close)
  } else {
    count <- min(max(parameter$count, 0), length(reader$text))
    vapply(seq_len(count), function(i) take_text(reader), "")
  }
  paste(text, collapse = " ")
}
