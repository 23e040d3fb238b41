# Commands that are passed over.

parse_ignored <- function(cursor) {
  skip_until(cursor, at_end)
  if (cursor$command != "OMS") {
    return(function(session) NULL)
  }
  withholds <- find_withheld(list(as.list(cursor)), "OMS")
  function(session) withhold(session, withholds, skipped_title(session$command))
}

parse_stray <- function(cursor) {
  slip <- if (next_kind(cursor) == "name") misspelt_command(cursor$word)
  in_capitals <- cursor$text[1] == cursor$word[1]
  has_syntax <- in_capitals || any(cursor$word %in% c("=", "/", "BY", "<", ">"))
  # SPSS would go on without it, but its author could not have meant that.
  if (!is.null(slip) && has_syntax) {
    refuse_at(current_token(cursor), "{slip$typed} is not a command. Did you mean `{slip$name}`?")
  }
  cursor$command <- sprintf("\"%s\"", trimws(paste(utils::head(cursor$text, 4), collapse = " ")))
  skip_command(cursor, "is not a command that plumbline knows, and is passed over.")
  function(session) NULL
}

parse_skipped <- function(cursor, kind = NULL) {
  name <- cursor$command
  if (name == "MATRIX" && length(cursor$owned) == 0) refuse("MATRIX has no END MATRIX.")
  withholds <- find_withheld(c(list(as.list(cursor)), cursor$owned), name)
  cursor$withholds <- withholds
  if (name %in% c("SPSSINC", "STATS", "MULTIPLE")) cursor$command <- paste(name, cursor$word[2])
  cursor$command <- paste(c(cursor$command, kind), collapse = " ")
  skip_command(cursor)
  function(session) {
    if (!name %in% skipped_transformations) finish_reading(session)
    withhold(session, withholds, skipped_title(session$command))
  }
}
