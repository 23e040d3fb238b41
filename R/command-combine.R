# MATCH FILES and ADD FILES.

parse_match_files <- function(cursor) parse_combination(cursor, c("FILE", "TABLE"))

parse_add_files <- function(cursor) parse_combination(cursor, "FILE")

# RENAME and IN belong to the file before them, and the other subcommands to the result.
parse_combination <- function(cursor, kinds) {
  spec <- new.env()
  last_input <- function() {
    if (length(spec$inputs) == 0) refuse_token(cursor, "FILE first")
    spec$inputs[[length(spec$inputs)]]
  }
  flag <- function(cursor) check_new_name(scan_name(cursor))
  inputs <- lapply(setNames(nm = kinds), function(kind) {
    function() {
      input <- list2env(list(source = scan_source(cursor), is_table = kind == "TABLE"))
      spec$inputs <- c(spec$inputs, input)
    }
  })
  scan_subcommands(cursor, c(inputs, edit_handlers(cursor, spec)[c("KEEP", "DROP", "MAP")], list(
    RENAME = function() edit_handlers(cursor, last_input())$RENAME(),
    IN = function() value_into(cursor, last_input(), "flag", flag)(),
    BY = value_into(cursor, spec, "by", scan_sort_keys),
    FIRST = value_into(cursor, spec, "first", flag), LAST = value_into(cursor, spec, "last", flag)
  )))
  is_table <- vapply(spec$inputs, `[[`, NA, "is_table")
  if (all(is_table)) refuse("it needs a FILE.")
  if (is.null(spec$by) && (any(is_table) || !is.null(spec$first %||% spec$last))) {
    refuse("TABLE, FIRST and LAST need /BY.")
  }
  function(session) combine_files(session, spec, if (length(kinds) == 2) is_table)
}

# `is_table` is NULL where the files are added.
combine_files <- function(session, spec, is_table) {
  uses_active <- any(vapply(spec$inputs, is_active_input, NA, session))
  if (uses_active) start_procedure(session)
  sources <- lapply(spec$inputs, input_source, session)
  parts <- call_with("list", lapply(sources, `[[`, "code"))
  suppressWarnings(run_code(session, call("<-", quote(parts), parts)), "plumbline_weighted")
  states <- list()
  for (i in seq_along(sources)) {
    state <- sources[[i]]$state %||% opening_state(session$env$parts[[i]])
    edits <- c(spec$inputs[[i]]$edits, spelling_as_in(states))
    states[[i]] <- edit_file(session, bquote(parts[[.(as.numeric(i))]]), state, edits)
  }
  known <- merge_variables(session, states)
  keys <- lapply(states, find_sort_keys, spec$by)[[1]]
  by <- list(keys$names %||% character(), down = if (any(keys$down)) keys$down)
  keys_code <- call_with("spss_keys", quote(parts), by)
  run_code(session, call("<-", quote(rows), if (is.null(is_table)) {
    call("spss_added_rows", keys_code)
  } else {
    call("spss_matched_rows", keys_code, is_table)
  }))
  if (!uses_active) leave_dataset(session)
  settings <- if (uses_active) session$settings else states[[1]]$settings
  replace_data(session, quote(spss_combine(parts, rows)), known, settings)
  add_flags(session, spec, keys)
  adopt_state(session, edit_file(session, quote(data), session_state(session), spec$edits))
}

is_active_input <- function(input, session) tolower(input$source$path) %in% c("*", session$dataset)

input_source <- function(input, session) {
  if (is_active_input(input, session)) {
    return(list(code = quote(data), state = session_state(session)))
  }
  dataset_source(session, input$source$path) %||% file_source(session, input$source) %||%
    refuse_missing_file(input$source, "Nor is there a dataset of that name.")
}

# An edit that spells names as the earlier files do.
spelling_as_in <- function(states) {
  earlier <- unlist(lapply(states, function(state) names(state$variables)))
  function(names) {
    same <- match(toupper(names), toupper(earlier))
    replace(names, !is.na(same), earlier[same[!is.na(same)]])
  }
}

# The variables of all the files, where text has its greatest width.
merge_variables <- function(session, states) {
  known <- list()
  for (i in seq_along(states)) {
    for (name in names(states[[i]]$variables)) {
      entry <- states[[i]]$variables[[name]]
      values <- session$env$parts[[i]][[name]]
      entry$kind <- if (is_time(values)) class(values)[1] else "numeric"
      if (entry$is_text) entry$kind <- "text"
      first <- known[[name]] %||% entry
      if (first$kind != entry$kind) {
        refuse("{name} is {first$kind} in one file and {entry$kind} in another. Use ALTER TYPE.")
      }
      wider <- (entry$format$width %||% Inf) > (first$format$width %||% Inf)
      known[[name]] <- if (entry$is_text && wider) entry else first
    }
  }
  known
}

add_flags <- function(session, spec, keys) {
  for (i in seq_along(spec$inputs)) {
    flag <- spec$inputs[[i]]$flag
    if (!is.null(flag)) add_variable(session, flag, bquote(1 - is.na(rows[[.(as.numeric(i))]])))
  }
  for (end in intersect(c("first", "last"), names(spec))) {
    repeated <- call("duplicated", groups_code(session, keys$names), fromLast = end == "last")
    add_variable(session, spec[[end]], in_data(call("-", 1, repeated)))
  }
}
