# DO REPEAT. Its lists may depend on the data, so its body is parsed again for each repetition.

most_repeated_commands <- 2e4

parse_do_repeat <- function(cursor) {
  if (length(cursor$owned) == 0) refuse("DO REPEAT has no END REPEAT.")
  if (length(cursor$context$repeats) >= 10) refuse("DO REPEAT may nest 10 deep.")
  lists <- list()
  while (!at_end(cursor) && !(accept(cursor, "/") && at_end(cursor))) {
    name <- scan_name(cursor)$word
    demand(cursor, "=")
    lists[[name]] <- scan_several(cursor, scan_replacement)
    if (length(lists[[name]]) == 0) refuse_token(cursor, "variables or values")
  }
  if (length(lists) == 0) refuse_token(cursor, "a stand-in such as v = a b c")
  body <- cursor$owned[-length(cursor$owned)]
  known <- lapply(lists, function(items) lapply(items, `[[`, "values"))
  is_known <- all(unlist(lapply(known, lengths)) > 0)
  count <- if (is_known) count_repetitions(lapply(known, unlist), body) else 1
  if (prod(cursor$context$repeats, count, length(body)) > most_repeated_commands) {
    refuse_repetitions()
  }

  first <- lapply(lists, function(items) c(items[[1]]$values, items[[1]]$from$text, "x")[1])
  context <- cursor$context
  context$repeats <- c(context$repeats, count)
  tried <- parse_pieces(lapply(body, replace_stand_ins, sub("^ALL$", "x", unlist(first))), context)
  context$repeats <- utils::head(context$repeats, -1)
  ending <- cursor$owned[[length(cursor$owned)]]
  ending <- list(line = ending$line[1], name = "END REPEAT", status = "runs")
  cursor$inner <- lapply(c(tried, list(ending)), replace, "run", list(NULL))
  vectors <- context$vectors
  function(session) run_repetitions(session, lists, body, vectors)
}

# The `values`, or the variables `from` and `to` if the data must settle them.
scan_replacement <- function(cursor) {
  if (next_kind(cursor) == "string") {
    return(list(values = advance(cursor)$text))
  }
  if (next_is(cursor, "ALL")) {
    return(list(from = advance(cursor)))
  }
  if (next_kind(cursor) == "name") {
    item <- list(from = scan_name(cursor), to = if (accept(cursor, "TO")) scan_name(cursor))
    return(if (is.null(item$to)) list(values = item$from$text) else item)
  }
  from <- to <- scan_number(cursor)
  if (accept(cursor, "TO")) to <- scan_number(cursor)
  if (abs(to - from) > most_repeated_commands) refuse_repetitions()
  list(values = sprintf("%.17g", seq(from, to)))
}

refuse_repetitions <- function() {
  refuse("DO REPEAT may make {format_count(most_repeated_commands)} commands in all.")
}

count_repetitions <- function(values, body, before = 0) {
  count <- lengths(values)
  if (any(count != count[1])) {
    refuse("each stand-in needs as many values: {enumerate(paste(names(count), 'has', count))}.")
  }
  if (before + count[1] * length(body) > most_repeated_commands) refuse_repetitions()
  count[[1]]
}

replace_stand_ins <- function(piece, values) {
  found <- match(piece$word, names(values))
  found[seq_len(piece$size)] <- NA
  text <- as.list(replace(piece$text, !is.na(found), values[found[!is.na(found)]]))
  signed <- which(!is.na(found) & startsWith(unlist(text), "-"))
  text[signed] <- lapply(text[signed], function(number) c("-", substring(number, 2)))
  at <- rep(seq_along(text), lengths(text))
  replace(piece, token_fields, new_tokens(unlist(text), piece$line[at], piece$column[at]))
}

run_repetitions <- function(session, lists, body, vectors) {
  values <- lapply(lists, function(items) {
    unlist(lapply(items, function(item) item$values %||% old_or_new_variables(session, list(item))))
  })
  count <- count_repetitions(values, body, session$repeated)
  session$repeated <- session$repeated + count * length(body)
  for (i in seq_len(count)) {
    own <- new_context(vectors)
    own$open <- lapply(session$open, function(open) {
      list(name = if (open$node$type == "if") "DO IF" else "LOOP", passes = 1, within = 1)
    })
    pieces <- lapply(body, replace_stand_ins, vapply(values, `[`, "", i))
    run_commands(session, parse_pieces(pieces, own), announce = FALSE)
  }
}

parse_end_repeat <- function(cursor) refuse("there is no DO REPEAT before it.")
