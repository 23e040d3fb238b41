# Commands that rename, delete or convert variables.

# Transformations that wait know a variable by its place, so they follow it.
parse_rename_variables <- function(cursor) {
  renaming <- scan_renaming(cursor)
  function(session) {
    session_data(session)
    list2env(edit_file(session, quote(data), session_state(session), list(renaming)), session)
  }
}

parse_delete_variables <- function(cursor) {
  if (next_is(cursor, "ALL")) refuse("no variable would be left. Use NEW FILE.")
  variables <- scan_variables(cursor)
  function(session) {
    doomed <- find_variable_list(session, variables)
    start_procedure(session, saves = TRUE)
    dropping <- function(names) names[!names %in% doomed]
    list2env(edit_file(session, quote(data), session_state(session), list(dropping)), session)
    session$made <- length(session$variables)
  }
}

parse_alter_type <- function(cursor) {
  at_print <- function(cursor) at_end(cursor) || !is.null(accept_keyword(cursor, "PRINT"))
  parts <- list()
  repeat {
    parts <- c(parts, list(scan_alteration(cursor)))
    accept(cursor, "/")
    if (at_print(cursor)) break
  }
  skip_until(cursor, at_end)
  function(session) {
    finish_reading(session)
    for (part in parts) {
      for (name in find_variable_list(session, part$variables)) alter_type(session, name, part)
    }
    run_queue(session)
  }
}

# (F8.2), or (A = AMIN) for the variables that have the first format.
scan_alteration <- function(cursor) {
  types <- c("A", "AMIN", number_formats, names(date_formats))
  variables <- scan_variables(cursor)
  demand(cursor, "(")
  format <- scan_format(cursor, types)
  from <- if (accept(cursor, "=")) format
  if (!is.null(from)) format <- scan_format(cursor, types)
  demand(cursor, ")")
  list(variables = variables, from = from, to = format)
}

alter_type <- function(session, name, part) {
  entry <- session$variables[[name]]
  old <- entry$format %||% if (entry$is_text) text_format(NULL) else usual_format(session, name)
  from <- Filter(length, part$from[c("type", "width")])
  if (!identical(unname(old[names(from)]), unname(from)) && length(from) > 0) {
    return(invisible())
  }
  is_text <- part$to$type %in% c("A", "AMIN")
  changes <- list(is_text = is_text, format = part$to)
  if (is_text || entry$is_text) {
    convert <- function(values) converting_code(values, entry$is_text, old, part$to, session)
    code <- convert(stored_values(session, name))
    if (!is_text) code <- call("spss_checked", code, stored_values(session, name), name)
    values <- run_code(session, set_column(name, in_data(code)))
    if (is_text) changes$format <- text_format(part$to$width %||% max(nchar(values, "bytes"), 1))
    for (field in c("labels", "na_values")) {
      changes[field] <- list(converted_codes(session, entry[[field]], convert))
    }
    changes["na_range"] <- list(NULL)
  }
  describe_variable(session, name, changes)
}

# R's own columns have no format, so whole numbers are written whole.
usual_format <- function(session, name) {
  values <- unclass(session$env$data[[name]])
  if (is_time(session$env$data[[name]])) {
    return(as_format("DATE11"))
  }
  as_format(if (all(values %% 1 == 0, na.rm = TRUE)) "F8.0" else "F8.2")
}

converting_code <- function(values, was_text, old, new, session) {
  if (!new$type %in% c("A", "AMIN")) {
    return(reading_code(values, new, session$options$comma))
  }
  if (!was_text) {
    old$width <- if (old$type %in% number_formats) new$width %||% 40 else old$width
    values <- writing_code(values, old)
    if (new$type == "AMIN") values <- call("trimws", values)
  }
  call("spss_cut", values, new$width %||% 32767)
}

converted_codes <- function(session, codes, convert) {
  if (length(codes) > 0) {
    codes <- setNames(peek(session, convert(unname(codes))), names(codes))
    codes[!is.na(codes) & !duplicated(codes)]
  }
}
