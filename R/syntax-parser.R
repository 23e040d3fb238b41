# The third stage: each piece becomes a command, with its place and `name`; its `status` and the
# `reasons` for that; and a function that will `run` it in a session. All that can be checked
# without the data is checked here. Commands that open and close a structure build its tree when
# they run, since DO REPEAT may supply some of its branches.

read_syntax <- function(file, text, encoding) {
  encoding <- as_encoding(encoding)
  pieces <- split_commands(syntax_lines(file, text, encoding))
  pieces <- expand_syntax(pieces, if (!is.null(file)) dirname(file), encoding)
  context <- new_context()
  commands <- parse_pieces(pieces, context)
  for (structure in context$open) {
    problem <- sprintf("%s has no %s.", structure$name, structure_ends[[structure$name]])
    commands <- c(commands, list(refused_command(structure, paste(place_of(structure), problem))))
  }
  commands
}

# The structures that are `open`, the names of `vectors`, and the enclosing DO REPEATs' counts.
new_context <- function(vectors = character()) {
  list2env(list(open = list(), vectors = vectors, repeats = numeric()))
}

structure_ends <- c("DO IF" = "END IF", "LOOP" = "END LOOP")

parse_pieces <- function(pieces, context) {
  pieces <- lapply(pieces, name_piece)
  names <- vapply(pieces, `[[`, "", "command")
  commands <- vector("list", length(pieces))
  done <- 0
  for (i in seq_along(pieces)) {
    if (i <= done) next
    piece <- pieces[[i]]
    done <- last_owned(names, i)
    piece$owned <- pieces[seq_len(done - i) + i]
    piece$following <- following_piece(pieces, names, i)
    commands[[i]] <- parse_piece(piece, context)
  }
  as.list(unlist(commands, recursive = FALSE))
}

# Gives a piece its `command`, which is "" for stray text, and the `size` of that name in tokens.
name_piece <- function(piece) {
  if (piece$word[1] %in% c("+", "-") && !is.null(match_command(c(piece$word[-1], "")))) {
    piece <- take_tokens(piece, -1)
  }
  found <- if (is_comment(piece)) list(name = "COMMENT", size = 1) else match_command(piece$word)
  if (is.null(found) || is_prose(piece, found)) found <- list(name = "", size = 0)
  replace(piece, c("command", "size"), found)
}

# A note such as "Compute the mean for each scale" only looks like a command.
is_prose <- function(piece, found) {
  small_words <- c("the", "of", "for", "is", "are", "we", "this", "that", "these", "our")
  !found$name %in% c("COMMENT", ignored_commands) && piece$text[1] != piece$word[1] &&
    any(piece$text[-seq_len(found$size)] %in% small_words) &&
    !any(piece$kind == "string" | piece$text %in% c("=", "/", "(", "<", ">"))
}

# The last of the pieces that belong to one: the body of DO REPEAT, or a MATRIX program.
last_owned <- function(names, i) {
  if (!names[i] %in% c("DO REPEAT", "MATRIX")) {
    return(i)
  }
  rest <- names[i:length(names)]
  closes <- if (names[i] == "MATRIX") {
    rest == "END MATRIX"
  } else {
    cumsum((rest == "DO REPEAT") - (rest == "END REPEAT")) == 0
  }
  i - 1 + c(which(closes), 1)[1]
}

# The later piece that one needs to know of.
following_piece <- function(pieces, names, i) {
  wanted <- switch(names[i],
    "DATA LIST" = c("BEGIN DATA", "DATA LIST"),
    "GGRAPH" = c("BEGIN GPL", "GGRAPH"),
    "BOOTSTRAP" = c(names(procedure_parsers), skipped_procedures)
  )
  at <- if (!is.null(wanted)) i + match(TRUE, names[-seq_len(i)] %in% wanted)
  if (isTRUE(at > 0)) pieces[[at]]
}

# A list of the piece's command and any within it.
parse_piece <- function(piece, context) {
  cursor <- new_cursor(piece, context)
  cursor$at <- piece$size + 1
  command <- list(
    line = piece$line[1], column = piece$column[1], file = piece$file, words = piece$word,
    name = if (piece$size > 0) piece$command else piece$text[1], status = "runs"
  )
  note <- function(warning) {
    command$reasons <<- c(command$reasons, conditionMessage(warning))
    invokeRestart("muffleWarning")
  }
  run <- tryCatch(
    withCallingHandlers(at_position(command, parse_command(cursor)), plumbline_warning = note),
    plumbline_error = identity
  )
  if (!is.function(run)) {
    return(list(refused_command(command, conditionMessage(run))))
  }
  if (!is.null(cursor$skipped)) {
    command$status <- "skipped"
    command$reasons <- paste(place_of(command), cursor$skipped)
  }
  command$reasons <- c(command$reasons, swallowed_commands(piece, cursor$passed))
  command$run <- run
  command[c("saves", "withholds")] <- list(isTRUE(cursor$saves), cursor$withholds)
  c(list(command), cursor$inner)
}

refused_command <- function(command, reason) {
  replace(command, c("status", "reasons"), list("refused", reason))
}

parse_command <- function(cursor) {
  name <- cursor$command
  if (!is.null(cursor$fault)) refuse("{cursor$fault}")
  if (name %in% refused_commands) {
    cursor$at <- 1
    refuse_unsupported(current_token(cursor), name)
  }
  outer <- cursor$context$open[length(cursor$context$open)]
  stands_alone <- c(names(procedure_parsers), names(other_parsers), skipped_procedures)
  if (length(outer) > 0 && name %in% stands_alone) {
    within <- outer[[1]]$name
    refuse("this cannot stand within {within}. Is {structure_ends[[within]]} missing?")
  }
  if (name %in% c(names(procedure_parsers), "SORT CASES") && any(is_scratch(cursor$word))) {
    refuse("a scratch variable ends before any procedure could use it.")
  }
  if (name %in% c(names(procedure_parsers), skipped_procedures, "EXECUTE", "SORT CASES")) {
    cursor$context$vectors <- character()
  }
  run <- get(parser_name(name), topenv(), mode = "function")(cursor)
  if (!at_end(cursor)) refuse_token(cursor, "the end of the command")
  run
}

parser_name <- function(name) {
  if (name %in% names(command_parsers)) {
    command_parsers[[name]]
  } else if (name %in% c("COMMENT", ignored_commands)) {
    "parse_ignored"
  } else if (name %in% c(skipped_procedures, skipped_transformations)) {
    "parse_skipped"
  } else {
    "parse_stray"
  }
}

# Text that is `passed` over may hide a command, if the period before that was forgotten.
swallowed_commands <- function(piece, passed) {
  starts <- passed[passed > 1 & piece$line[passed] > piece$line[pmax(passed - 1, 1)]]
  unlist(lapply(starts[piece$kind[starts] == "name"], function(at) {
    rest <- name_piece(take_tokens(piece, seq(at, min(length(piece$text), at + 500))))
    if (looks_like_command(rest)) {
      sprintf(
        "%s %s is not run. It is part of the %s above it, which has no final period.",
        place_of(rest), rest$command, if (is_comment(piece)) "comment" else "command"
      )
    }
  }))
}

looks_like_command <- function(piece) {
  name <- piece$command
  first_line <- piece$line == piece$line[1]
  has_signs <- any(piece$word[first_line] %in% c("=", "/", "BY", "<", ">", "OFF"))
  in_capitals <- piece$text[1] == piece$word[1]
  if (!name %in% c(names(command_parsers), skipped_procedures, refused_commands) ||
    !has_signs && !in_capitals && sum(first_line) > piece$size) {
    return(FALSE)
  }
  # A parser that passes over what it cannot read is no judge of that.
  is_strict <- command_parsers[name] != "parse_description"
  if (!isTRUE(is_strict) || name %in% c("DATA LIST", "DO REPEAT", structure_ends)) {
    spelt_out <- paste(piece$word[seq_len(piece$size)], collapse = "") == gsub(" ", "", name)
    return(spelt_out && !piece$word[piece$size + 1] %in% c("(", "=") && (in_capitals || has_signs))
  }
  cursor <- new_cursor(piece, new_context())
  cursor$at <- piece$size + 1
  tryCatch(is.function(suppressWarnings(parse_command(cursor))), error = function(error) FALSE)
}
