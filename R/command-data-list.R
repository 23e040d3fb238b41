# Commands that bring data in.

replace_data <- function(session, code) {
  suppressWarnings(run_code(session, call("<-", quote(data), code)), "plumbline_weighted")
  session$settings <- opening_settings(session$env$data)
  session$pending <- list()
  session$widths <- declared_widths(session$env$data)
  session$permanent <- session$dataset <- NULL
}

parse_get <- function(cursor) {
  accept(cursor, "/")
  if (!accept(cursor, "FILE")) {
    refuse_unsupported(current_token(cursor), paste("GET", current_token(cursor)$word))
  }
  accept(cursor, "=")
  token <- current_token(cursor)
  path <- scan_string(cursor)
  scan_subcommands(cursor, list())
  function(session) {
    beside <- if (!is.null(session$folder)) {
      file.path(session$folder, c(path, sub(".*[/\\\\]", "", path)))
    }
    found <- Filter(file.exists, c(beside[1], path, beside[2]))
    if (length(found) == 0) {
      refuse_at(
        token,
        "there is no file \"{path}\". Correct the name, or take the command out and pass `data`."
      )
    }
    if (!found[1] %in% c(path, beside[1])) {
      caution("\"{path}\" is not there, so the file of that name beside the syntax is read.")
    }
    replace_data(session, call("read_data", found[1], keep_codes = TRUE))
  }
}

# One set of data is open at a time, so its name matters only if the syntax turns to another.
parse_dataset <- function(cursor) {
  token <- current_token(cursor)
  action <- accept_keyword(cursor, c("NAME", "ACTIVATE", "CLOSE", "DISPLAY")) %||%
    refuse_unsupported(token, paste("DATASET", token$word))
  name <- current_token(cursor)$word
  parse_ignored(cursor)
  function(session) {
    if (action == "ACTIVATE" && !identical(name, session$dataset) && length(session$datasets) > 0) {
      refuse_unsupported(token, "turning to another dataset")
    }
    if (action %in% c("NAME", "ACTIVATE")) {
      session$datasets <- c(session$datasets, session$dataset <- name)
    }
  }
}

parse_data_list <- function(cursor) {
  token <- current_token(cursor)
  layout <- accept_keyword(cursor, c("FREE", "LIST")) %||%
    refuse_unsupported(token, "a DATA LIST that is not FREE or LIST")
  delimiter <- in_parentheses(
    cursor, function(cursor) if (accept(cursor, "TAB")) "\t" else scan_string(cursor)
  )
  if (!is.null(delimiter) && nchar(delimiter, "bytes") != 1) {
    refuse_at(token, "the delimiter must be one character.")
  }
  following <- cursor$word[cursor$at + 1]
  if (following %in% "=") refuse_unsupported(current_token(cursor))
  if (following %in% "/") accept_keyword(cursor, c("NOTABLE", "TABLE"))
  accept(cursor, "/")
  widths <- unlist(scan_several(cursor, scan_data_variables))
  is_text <- widths > 0
  if (length(is_text) == 0 || anyDuplicated(toupper(names(is_text)))) {
    refuse_at(token, "each variable needs a name of its own.")
  }
  if (is.null(cursor$block)) refuse_at(token, "DATA LIST needs BEGIN DATA and END DATA after it.")
  columns <- scan_inline_data(cursor$block, is_text, layout, delimiter)
  columns[is_text] <- Map(eval(syntax_helpers$spss_cut), columns[is_text], widths[is_text])
  code <- call("list2DF", call_with("list", columns))
  function(session) {
    replace_data(session, code)
    session$widths <- as.list(widths[is_text])
  }
}

# The variables' widths, with 0 for numbers. A format belongs to the last name or range before it.
scan_data_variables <- function(cursor) {
  items <- scan_variables(cursor)
  accept(cursor, "*")
  format <- in_parentheses(cursor, scan_name)
  width <- if (identical(format$word, "A")) 1 else format_width(format$word) %||% 0
  if (!is.null(format) && width == 0 && !grepl("^F[0-9.]*$", format$word)) {
    refuse_unsupported(format, paste("the format", format$text))
  }
  last <- new_variables(items[length(items)])
  names <- new_variables(items)
  setNames(ifelse(names %in% last, width, 0), names)
}

scan_inline_data <- function(block, is_text, layout, delimiter) {
  numbers <- block$line + which(block$data != "")
  lines <- trimws(block$data[block$data != ""], whitespace = " ")
  fields <- split_fields(lines, delimiter)
  size <- length(is_text)
  uneven <- if (layout == "LIST") {
    which(lengths(fields) != size)
  } else {
    if (sum(lengths(fields)) %% size != 0) length(fields)
  }
  if (length(uneven) > 0 || length(lines) == 0) {
    refuse(
      "Line {c(numbers[uneven], block$line)[1]}, column 1: each case needs {size} value{?s}.",
      "Write a period for a missing one."
    )
  }
  line <- rep(numbers, lengths(fields))
  fields <- unlist(fields)
  quoted <- grepl(paste0("^(?:", string_pattern, ")$"), fields, perl = TRUE)
  fields[quoted] <- vapply(fields[quoted], unquote, "")
  variable <- rep_len(seq_len(size), length(fields))
  numeric <- grepl(paste0("^[-+]?", number_token_pattern, "$"), fields, perl = TRUE)
  wrong <- which(!is_text[variable] & !numeric & !fields %in% c("", "."))
  if (length(wrong) > 0) {
    at <- wrong[1]
    column <- max(regexpr(fields[at], block$data[line[at] - block$line], fixed = TRUE), 1)
    refuse(
      "Line {line[at]}, column {column}: {names(is_text)[variable[at]]} is numeric, but has the",
      "value {fields[at]}. For text, give it a format such as (A8)."
    )
  }
  values <- as.numeric(replace(fields, !numeric, NA))
  rows <- split(seq_along(fields), variable)
  Map(function(text, own) if (text) fields[own] else values[own], is_text, rows)
}

split_fields <- function(lines, delimiter) {
  if (!is.null(delimiter)) {
    return(lapply(strsplit(paste0(lines, delimiter), delimiter, fixed = TRUE), trimws))
  }
  # Nothing between two commas is a missing value.
  empty_field <- paste0("(?:", string_pattern, ")(*SKIP)(*FAIL)|(^|,)\\s*(?=,)")
  lines <- gsub(empty_field, "\\1 . ", lines, perl = TRUE)
  regmatches(lines, gregexpr(paste0(string_pattern, "|[^\\s,]+"), lines, perl = TRUE))
}
