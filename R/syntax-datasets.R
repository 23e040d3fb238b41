# Named datasets, files, and the `data` that may stand in for one of either.

dataset_code <- function(name) call("[[", quote(datasets), name)

keep_in_list <- function(session, list, name, code) {
  if (is.null(session$env[[list]])) run_code(session, call("<-", as.symbol(list), quote(list())))
  run_code(session, call("<-", call("[[", as.symbol(list), name), code))
}

# A dataset's `state` is NULL while it is only declared.
keep_dataset <- function(session, name, code, state) {
  keep_in_list(session, "datasets", tolower(name), code)
  session$datasets[[tolower(name)]] <- state
}

# The active dataset stays open if it has a name.
leave_dataset <- function(session) {
  if (!is.null(session$dataset) && is.null(session$lost)) {
    finish_reading(session)
    keep_dataset(session, session$dataset, quote(data), session_state(session))
  }
  session$dataset <- session$last_saver <- NULL
  session$withheld <- character()
}

# Makes a source the active dataset. It has the `code` that gives its data, and any known `state`.
open_source <- function(session, source) {
  code <- call("<-", quote(data), source$code)
  suppressWarnings(run_code(session, code), "plumbline_weighted")
  adopt_state(session, source$state %||% opening_state(session$env$data))
}

# Replaces the active dataset's cases and variables. It keeps its name, and what settings it can.
replace_data <- function(session, code, known = session$variables, settings = session$settings) {
  force(known)
  run_code(session, call("<-", quote(data), code))
  kept <- Filter(function(own) all(own %in% names(session$env$data)), settings)
  adopt_state(session, c(dictionary_of(session$env$data, known), list(settings = kept)))
}

# *, a dataset's name, a file's handle or its path.
scan_source <- function(cursor) {
  token <- current_token(cursor)
  is_name <- at_name(cursor) || next_is(cursor, "*")
  c(token, list(path = if (is_name) advance(cursor)$text else scan_string(cursor)))
}

# A path may start with a handle, or from the folder of the last CD.
source_path <- function(session, source) {
  first <- sub("[/\\\\].*", "", source$path)
  handle <- session$handles[[paste0("#", tolower(first))]]
  if (!is.null(handle)) {
    return(paste0(handle, substring(source$path, nchar(first) + 1)))
  }
  is_absolute <- grepl("^([/\\\\~]|[A-Za-z]:)", source$path)
  if (is_absolute || is.null(session$cd)) source$path else file.path(session$cd, source$path)
}

dataset_source <- function(session, name) {
  state <- session$datasets[[tolower(name)]]
  if (!is.null(state) && is.null(state$variables)) {
    by <- session$unwritten[tolower(name)]
    refuse(if (is.na(by)) "the dataset {name} is still empty." else "{withheld_reason(name, by)}")
  }
  if (!is.null(state)) list(code = dataset_code(tolower(name)), state = state)
}

# An SPSS data file: one that this run saved, or else one on the disk.
file_source <- function(session, source) {
  path <- with_extension(source_path(session, source))
  saved <- session$files[[path_key(path)]]
  found <- if (is.null(saved)) find_file(session, path)
  if (!is.null(found)) {
    return(list(code = call("read_data", found, keep_codes = TRUE)))
  }
  saved <- saved %||% Find(function(file) path_key(file$name) == path_key(path), session$files)
  if (!is.null(saved)) list(code = call("[[", quote(files), saved$name), state = saved$state)
}

find_file <- function(session, path) {
  by <- session$unwritten[path_key(c(path, sub("[.]sav$", "", path)))]
  found <- places_of_file(path, session$folder)
  if (any(!is.na(by))) {
    reason <- withheld_reason(last_part(path), by[!is.na(by)][1])
    if (length(found) == 0) refuse("{reason}", class = "plumbline_unwritten")
    caution("{reason} The file is read as it was before.")
  }
  written <- chartr("\\", "/", path)
  if (length(found) > 0 && !found[1] %in% c(written, file.path(session$folder, written))) {
    caution("\"{path}\" is not there, so the file of that name beside the syntax is read.")
  }
  if (length(found) > 0) found[1]
}

refuse_missing_file <- function(source, ...) {
  refuse_at(source, "there is no file \"{source$path}\".", ...)
}

# `data` stands in for the first file or dataset that is nowhere else, and for no other.
stand_in <- function(session, source, key, what) {
  if (is.null(session$env$supplied)) {
    return(NULL)
  }
  if (is.null(session$stood_for)) {
    caution("{what}, so `data` is used for it.")
    session$stood_for <- c(key = key, name = source$path)
  } else if (session$stood_for[["key"]] != key) {
    refuse_at(source, "{what}, and `data` stands for {session$stood_for[['name']]} already.")
  }
  list(code = quote(supplied), is_stand_in = TRUE)
}

# `part` tells apart the sheets of one workbook.
stand_in_for_file <- function(session, source, part = NULL) {
  key <- toString(c(tools::file_path_sans_ext(path_key(source_path(session, source))), part))
  stand_in(session, source, key, sprintf("there is no file \"%s\"", source$path)) %||%
    refuse_missing_file(source, "Correct the name, or pass its `data`.")
}
