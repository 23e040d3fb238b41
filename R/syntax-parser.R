# Parsing a command checks all that can be checked without the data, and gives a function that runs
# it in a session.

syntax_commands <- function() {
  supported <- lapply(command_parsers, get, mode = "function", envir = topenv())
  ignored <- lapply(setNames(nm = ignored_commands), function(name) parse_ignored)
  skipped <- lapply(setNames(nm = skipped_procedures), skipped_procedure_parser)
  c(supported, ignored, skipped)
}

parse_syntax <- function(lines) {
  pieces <- split_commands(lines)
  blocks <- which(vapply(pieces, function(piece) !is.null(piece$data), NA))
  commands <- list()
  for (i in setdiff(seq_along(pieces), blocks)) {
    cursor <- list2env(c(tokenise(pieces[[i]]$text, pieces[[i]]$line), list(at = 1)))
    if (at_end(cursor)) next
    command <- c(current_token(cursor)[c("line", "column")], list(name = scan_command_name(cursor)))
    next_block <- blocks[blocks > i][1]
    if (command$name == "DATA LIST" && !is.na(next_block)) {
      cursor$block <- pieces[[next_block]]
      blocks <- setdiff(blocks, next_block)
    }
    command$run <- at_position(command, syntax_commands()[[command$name]](cursor))
    if (!at_end(cursor)) refuse_token(cursor, "the end of the command")
    commands[[length(commands) + 1]] <- command
  }
  if (length(blocks) > 0) {
    refuse("Line {pieces[[blocks[1]]]$line}, column 1: BEGIN DATA needs a DATA LIST before it.")
  }
  commands
}

scan_command_name <- function(cursor) {
  name <- match_command(cursor$word, names(syntax_commands()))
  if (!is.null(name)) {
    cursor$at <- lengths(command_words(name)) + 1
    return(name)
  }
  refused <- match_command(cursor$word, refused_commands)
  if (is.null(refused) && accept(cursor, "SORT")) {
    return("SORT CASES")
  }
  name <- refused %||% unknown_command_name(cursor)
  hint <- if (is.null(refused)) suggestion(name, names(syntax_commands())) else ""
  refuse_at(
    current_token(cursor),
    "{name} is not a command that plumbline runs; ?run_syntax lists those.{hint}"
  )
}

unknown_command_name <- function(cursor) {
  known <- command_words(c(names(syntax_commands()), refused_commands))
  openers <- vapply(known[lengths(known) > 1], `[`, "", 1)
  two_words <- next_is(cursor, openers) || cursor$word[2] %in% vapply(known, `[`, "", 2)
  size <- if (next_is(cursor, "USE")) 4 else if (two_words) 2 else 1
  paste(utils::head(cursor$text[cursor$kind != "end"], size), collapse = " ")
}
