# Commands that are accepted and passed over.

parse_ignored <- function(cursor) {
  skip_until(cursor, at_end)
  function(session) NULL
}

skipped_procedure_parser <- function(name) {
  function(cursor) {
    skip_output(list(line = cursor$line[1], column = cursor$column[1]), name)
    while (!at_end(cursor)) {
      skip_subcommand(cursor)
      accept(cursor, "/")
      token <- current_token(cursor)
      writer <- accept_keyword(cursor, c("SAVE", "MATRIX", "OUTFILE"))
      if (!is.null(writer)) refuse_unsupported(token, paste0(name, " /", writer))
    }
    end_data_pass
  }
}
