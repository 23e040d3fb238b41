# GET DATA, for Excel and text files.

parse_get_data <- function(cursor) {
  spec <- list2env(list(first = 1, names = TRUE, share = 95, quote = ""))
  into <- function(field, read) value_into(cursor, spec, field, read)
  keyword <- function(...) function(cursor) demand_keyword(cursor, c(...))
  unchanging <- c("HIDDEN", "ASSUMEDSTRWIDTH", "MAP", "LEADINGSPACES", "TRAILINGSPACES")
  scan_subcommands(cursor, c(ignored_handlers(cursor, unchanging), list(
    TYPE = into("type", keyword("XLS", "XLSX", "XLSM", "TXT")), FILE = into("file", scan_source),
    SHEET = function() {
      by_name <- demand_keyword(cursor, c("NAME", "INDEX")) == "NAME"
      spec$sheet <- if (by_name) scan_string(cursor) else scan_count(cursor, 1)
    },
    CELLRANGE = function() {
      if (demand_keyword(cursor, c("FULL", "RANGE")) == "RANGE") spec$range <- scan_string(cursor)
    },
    READNAMES = function() spec$names <- demand_keyword(cursor, c("ON", "OFF")) == "ON",
    DATATYPEMIN = function() {
      demand_keyword(cursor, "PERCENTAGE")
      accept(cursor, "=")
      spec$share <- scan_number(cursor)
    },
    ENCODING = into("encoding", function(cursor) text_encoding(scan_string(cursor))),
    ARRANGEMENT = into("arrangement", keyword("DELIMITED", "FIXED")),
    FIRSTCASE = into("first", function(cursor) scan_count(cursor, 1)),
    FIXCASE = function() scan_count(cursor, 1, 1),
    IMPORTCASE = function() {
      if (demand_keyword(cursor, c("ALL", "FIRST")) == "FIRST") spec$most <- scan_count(cursor, 1)
    },
    DELCASE = function() {
      spec$spans <- demand_keyword(cursor, c("LINE", "VARIABLES")) == "VARIABLES"
      if (spec$spans) scan_count(cursor, 1)
    },
    DELIMITERS = into("delimiters", function(cursor) gsub("\\\\t", "\t", scan_string(cursor))),
    QUALIFIER = into("quote", function(cursor) substr(scan_string(cursor), 1, 1)),
    VARIABLES = into("variables", scan_text_variables)
  )))
  if (is.null(spec$type) || is.null(spec$file)) refuse("it needs /TYPE and /FILE.")
  if (spec$type == "TXT") check_text_layout(spec)
  function(session) {
    path <- find_file(session, source_path(session, spec$file))
    if (is.null(path)) {
      turn_to(session, stand_in_for_file(session, spec$file, c(spec$sheet, spec$range)))
      name_stand_in(session, names(spec$variables))
    } else if (spec$type == "TXT") {
      get_text(session, path, spec)
    } else {
      get_sheet(session, path, spec)
    }
  }
}

text_encoding <- function(name) {
  switch(toupper(name), UTF16 = "UTF-16", LOCALE = "CP1252", as_encoding(name))
}

# Each has a format, and in a fixed file its columns, which count from 0.
scan_text_variables <- function(cursor) {
  if (next_is(cursor, "/") && cursor$word[cursor$at + 1] == "1") cursor$at <- cursor$at + 2
  variables <- scan_several(cursor, function(cursor) {
    name <- check_new_name(scan_name(cursor))
    # A format such as 4X leaves the variable out.
    if (next_kind(cursor) == "number" && cursor$word[cursor$at + 1] == "X") {
      cursor$at <- cursor$at + 2
      return(setNames(list(list(left_out = TRUE)), name))
    }
    columns <- if (next_kind(cursor) == "number") {
      first <- scan_count(cursor, 0)
      demand(cursor, "-")
      c(first, scan_count(cursor, first)) + 1
    }
    format <- if (!accept(cursor, "AUTO")) scan_format(cursor)
    setNames(list(list(format = format, columns = columns)), name)
  })
  unlist(variables, recursive = FALSE)
}

check_text_layout <- function(spec) {
  names <- toupper(names(spec$variables))
  if (length(names) == 0 || anyDuplicated(names)) refuse("each variable needs a name of its own.")
  placed <- lengths(lapply(spec$variables, `[[`, "columns")) > 0
  if (identical(spec$arrangement, "FIXED")) {
    if (!all(placed)) refuse("each variable of a fixed file needs its columns, as in age 0-2 F3.")
  } else if (!isTRUE(nzchar(spec$delimiters))) {
    refuse("it needs /DELIMITERS.")
  }
}

get_text <- function(session, path, spec) {
  encoding <- spec$encoding %||% "UTF-8"
  read_utf8_lines(local_utf8_file(path, encoding, environment()))
  lines <- call("spss_read_lines", path, encoding, skip = spec$first - 1)
  fields <- if (identical(spec$arrangement, "FIXED")) {
    columns <- lapply(spec$variables, `[[`, "columns")
    call("spss_read_columns", lines, call_with("list", columns))
  } else {
    options <- list(spec$delimiters, spec$quote, spans = if (isTRUE(spec$spans)) TRUE)
    call_with("spss_read_fields", list(lines, names(spec$variables)), options)
  }
  code <- call("list2DF", fields)
  if (!is.null(spec$most)) code <- bquote(utils::head(.(code), .(spec$most)))
  kept <- Filter(function(variable) is.null(variable$left_out), spec$variables)
  if (length(kept) < length(spec$variables)) code <- call("[", code, names(kept))
  turn_to(session, list(code = code))
  read_columns(session, lapply(kept, `[[`, "format"), spec$share)
}

get_sheet <- function(session, path, spec) {
  need_package("readxl", "read Excel files")
  arguments <- list(path, sheet = spec$sheet, range = spec$range, col_names = spec$names)
  fixed <- list(guess_max = 2^20, .name_repair = "minimal", progress = FALSE)
  code <- as.call(c(quote(readxl::read_excel), Filter(length, arguments), fixed))
  run_code(session, call("<-", quote(sheet), call("as.data.frame", code)))
  headings <- names(session$env$sheet)
  names <- spss_names(headings)
  turn_to(session, list(code = call("setNames", quote(sheet), names)))
  text <- Filter(function(name) is_text_variable(session, name), names)
  read_columns(session, setNames(vector("list", length(text)), text), spec$share)
  for (i in which(names != headings & nzchar(headings))) {
    describe_variable(session, names[i], list(label = headings[i]))
  }
}

# `data` gets the names that SPSS would have given to the file's columns.
name_stand_in <- function(session, listed) {
  old <- names(session$variables)
  by_place <- length(listed) == length(old) && !all(toupper(listed) %in% session$keys)
  renaming <- function(names) setNames(if (by_place) listed else spss_names(old), old)
  adopt_state(session, edit_file(session, quote(data), session_state(session), list(renaming)))
}

# Turns columns of text into numbers by their formats. One that has no format becomes numeric if
# that fits the given `share` of its values, in percent.
read_columns <- function(session, formats, share) {
  for (name in names(formats)) {
    text <- stored_values(session, name)
    format <- formats[[name]] %||% guess_format(session, text, share)
    if (is_text_format(format)) {
      code <- call("spss_cut", text, format$width %||% 32767)
    } else {
      code <- call("spss_checked", reading_code(text, format, session$options$comma), text, name)
    }
    run_code(session, set_column(name, in_data(code)))
    describe_variable(session, name, list(is_text = is_text_format(format), format = format))
  }
}

guess_format <- function(session, text, share) {
  number <- list(type = "F", decimals = 2)
  read <- peek(session, reading_code(text, number, session$options$comma))
  filled <- !trimws(peek(session, text)) %in% c("", ".")
  if (100 * sum(!is.na(read)) >= share * sum(filled)) number else text_format(NULL)
}
