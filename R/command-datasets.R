# Commands that name datasets and files, and turn from one to another.

parse_dataset <- function(cursor) {
  action <- demand_keyword(cursor, c("NAME", "ACTIVATE", "COPY", "DECLARE", "CLOSE", "DISPLAY"))
  named <- if (action == "CLOSE" && next_is(cursor, "ALL")) {
    list(path = advance(cursor)$word)
  } else if (action != "DISPLAY") {
    scan_source(cursor)
  }
  skip_until(cursor, at_end)
  name <- tolower(named$path)
  function(session) {
    switch(action,
      NAME = {
        name_dataset(session, name)
        session$was_named <- TRUE
      },
      ACTIVATE = activate_dataset(session, named),
      COPY = copy_dataset(session, name),
      DECLARE = if (is.null(session$datasets[[name]])) session$datasets[[name]] <- list(),
      CLOSE = close_datasets(session, name)
    )
  }
}

name_dataset <- function(session, name) {
  # Once the syntax has named what it was given, that cannot be another dataset too.
  if (isTRUE(session$is_supplied) && is.null(session$stood_for)) {
    session$stood_for <- c(key = "", name = name)
  }
  session$datasets[c(session$dataset, name)] <- NULL
  session$aliases <- session$aliases[names(session$aliases) != name]
  session$named <- c(session$named, session$dataset <- name)
}

adopt_name <- function(session, named, unknown) {
  name <- tolower(named$path)
  if (!session$is_supplied) {
    caution("{unknown}, so the open data is used for it.")
  } else if (is.null(session$stood_for)) {
    stand_in(session, named, name, unknown)
  } else if (!is.null(session$dataset)) {
    caution("{unknown} either. It is taken to be {session$dataset} under another name.")
  }
  session$aliases[c(session$dataset, names(which(session$aliases == session$dataset)))] <- name
  name_dataset(session, name)
}

activate_dataset <- function(session, named) {
  name <- tolower(named$path)
  if (name %in% names(session$aliases)) name <- session$aliases[[name]]
  if (identical(name, session$dataset)) {
    return(invisible())
  }
  source <- dataset_source(session, name)
  if (is.null(source)) {
    if (name %in% session$named) refuse_at(named, "the dataset {named$path} has been closed.")
    unknown <- sprintf("the syntax never names a dataset %s", named$path)
    # SPSS's menus give a file a new name each time they open it, which does not show in the syntax.
    is_open <- length(session$variables) > 0 && !isTRUE(session$was_named)
    if (is_open && (is.null(session$dataset) || session$is_supplied)) {
      return(adopt_name(session, named, unknown))
    }
    source <- stand_in(session, named, name, unknown) %||%
      refuse_at(named, "{unknown}. Open it with GET FILE and DATASET NAME, or pass its `data`.")
  }
  turn_to(session, source)
  session$named <- c(session$named, session$dataset <- name)
}

turn_to <- function(session, source) {
  leave_dataset(session)
  open_source(session, source)
  session$is_supplied <- isTRUE(source$is_stand_in)
  session$was_named <- is_call_to(source$code, "[[")
}

copy_dataset <- function(session, name) {
  start_procedure(session)
  keep_dataset(session, name, quote(data), session_state(session))
  session$named <- c(session$named, name)
  if (identical(name, session$dataset)) session$dataset <- NULL
  end_temporary(session)
}

# The active dataset only loses its name.
close_datasets <- function(session, name) {
  closed <- switch(name, all = names(session$datasets), `*` = session$dataset, name)
  session$datasets[closed] <- NULL
  if (name == "all" || any(session$dataset %in% closed)) session$dataset <- NULL
}

parse_new_file <- function(cursor) {
  function(session) turn_to(session, list(code = quote(data.frame())))
}

parse_file_handle <- function(cursor) {
  name <- tolower(scan_name(cursor)$text)
  accept(cursor, "/")
  demand(cursor, "NAME")
  accept(cursor, "=")
  source <- scan_source(cursor)
  skip_until(cursor, at_end)
  function(session) session$handles[[paste0("#", name)]] <- source_path(session, source)
}

parse_cd <- function(cursor) {
  folder <- if (next_kind(cursor) == "string") scan_source(cursor)
  skip_until(cursor, at_end)
  function(session) if (!is.null(folder)) session$cd <- source_path(session, folder)
}

parse_get <- function(cursor) {
  spec <- new.env()
  file <- value_into(cursor, spec, "file", scan_source)
  scan_subcommands(cursor, c(FILE = file, edit_handlers(cursor, spec)))
  if (is.null(spec$file)) refuse_token(cursor, "FILE")
  function(session) {
    source <- tryCatch(file_source(session, spec$file), plumbline_unwritten = identity)
    if (inherits(source, "error")) {
      turn_to(session, list(code = quote(data.frame())))
      return(session$lost <- conditionMessage(source))
    }
    turn_to(session, source %||% stand_in_for_file(session, spec$file))
    adopt_state(session, edit_file(session, quote(data), session_state(session), spec$edits))
  }
}
