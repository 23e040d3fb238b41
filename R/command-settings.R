# SET, of which few settings matter here, and keeping them.

parse_set <- function(cursor) {
  changes <- list()
  while (!at_end(cursor)) {
    token <- current_token(cursor)
    name <- accept_keyword(cursor, c(heeded_settings, names(fixed_settings)))
    if (is.null(name)) {
      advance(cursor)
      cursor$passed <- c(cursor$passed, cursor$at - 1)
      next
    }
    accept(cursor, "=")
    if (name %in% names(fixed_settings) && !accept(cursor, fixed_settings[[name]])) {
      refuse_unsupported(token, paste("another", name))
    }
    switch(name,
      SEED = ,
      MTINDEX = changes$seed <- if (!accept(cursor, "RANDOM")) scan_count(cursor, 0, 2^31 - 1),
      MXLOOPS = changes$loops <- scan_count(cursor, 1),
      DECIMAL = changes$comma <- demand_keyword(cursor, c("DOT", "COMMA")) == "COMMA"
    )
  }
  function(session) {
    session$options[names(changes)] <- changes
    if (!is.null(changes$seed)) run_code(session, call("set.seed", changes$seed))
  }
}

heeded_settings <- c("SEED", "MTINDEX", "MXLOOPS", "DECIMAL")

# Any other value of these would change the data.
fixed_settings <- list(
  BLANKS = "SYSMIS", FUZZBITS = "6", EPOCH = c("AUTOMATIC", "AUTO"), MEXPAND = c("ON", "YES")
)

parse_preserve <- function(cursor) {
  function(session) session$options$before <- session$options
}

parse_restore <- function(cursor) {
  function(session) session$options <- session$options$before %||% session$options
}
