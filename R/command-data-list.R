# DATA LIST, with its data in the syntax.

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
  formats <- unlist(scan_several(cursor, scan_data_variables), recursive = FALSE)
  is_text <- vapply(formats, function(format) format$type != "F", NA)
  if (length(is_text) == 0 || anyDuplicated(toupper(names(is_text)))) {
    refuse_at(token, "each variable needs a name of its own.")
  }
  block <- list(line = cursor$following$line[1], data = cursor$following$block)
  if (is.null(block$data)) refuse_at(token, "DATA LIST needs BEGIN DATA and END DATA after it.")
  cursor$context$awaits_data <- TRUE
  code <- call("list2DF", call_with("list", scan_inline_data(block, is_text, layout, delimiter)))
  function(session) {
    turn_to(session, list(code = code))
    read_columns(session, formats[is_text])
    for (name in names(formats)) session$variables[[name]]$format <- formats[[name]]
  }
}

# The data was read with its DATA LIST, and goes through the transformations since.
parse_begin_data <- function(cursor) {
  if (!isTRUE(cursor$context$awaits_data)) refuse("BEGIN DATA needs a DATA LIST before it.")
  cursor$context$awaits_data <- FALSE
  function(session) if (is.null(session$permanent)) run_queue(session)
}

# The variables' formats. One belongs to the last name or range before it, or as in 3F2 to more.
scan_data_variables <- function(cursor) {
  items <- scan_variables(cursor)
  accept(cursor, "*")
  usual <- as_format("F8.2")
  count <- 1
  format <- in_parentheses(cursor, function(cursor) {
    if (next_kind(cursor) == "number") count <<- scan_count(cursor, 1)
    scan_format(cursor)
  }) %||% usual
  if (is_text_format(format)) format$width <- format$width %||% 1
  last <- c(new_variables(items[length(items)]), utils::tail(new_variables(items), count))
  lapply(setNames(nm = new_variables(items)), function(name) if (name %in% last) format else usual)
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
