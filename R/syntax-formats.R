# Formats such as F8.2, A20 and DATE11, and SPSS's rule for names.

date_formats <- c(
  DATE = "dmy", EDATE = "dmy", ADATE = "mdy", SDATE = "ymd", DATETIME = "dmy", YMDHMS = "ymd",
  TIME = "time"
)

number_formats <- c("F", "N", "E", "COMMA", "DOT", "DOLLAR", "PCT")

# Its `type`, and any `width` and `decimals`.
as_format <- function(word) {
  parts <- regmatches(word, regexec("^([A-Z]+)([0-9]{0,5})[.]?([0-9]{0,2})$", word))
  if (length(parts) == 1 && length(parts[[1]]) > 0) {
    numbers <- as.numeric(parts[[1]][3:4])
    list(
      type = parts[[1]][2], width = if (!is.na(numbers[1])) max(numbers[1], 1),
      decimals = max(numbers[2], 0, na.rm = TRUE)
    )
  }
}

scan_format <- function(cursor, types = c("A", number_formats, names(date_formats))) {
  token <- current_token(cursor)
  format <- as_format(token$word) %||% refuse_token(cursor, "a format such as F8.2 or A8")
  if (!format$type %in% types) refuse_unsupported(token, paste("the format", token$text))
  advance(cursor)
  format
}

format_name <- function(format) {
  if (!is.null(format$width)) {
    paste0(format$type, format$width, if (format$decimals > 0) paste0(".", format$decimals))
  }
}

is_text_format <- function(format) identical(format$type, "A")

text_format <- function(width) list(type = "A", width = width, decimals = 0)

# Code that reads some text as numbers. With `comma`, that is the decimal mark of plain formats.
reading_code <- function(text, format, comma = FALSE) {
  if (format$type %in% names(date_formats)) {
    return(call("spss_read_date", text, date_formats[[format$type]]))
  }
  marks <- switch(format$type, COMMA = ",", DOLLAR = "$,", DOT = ".", PCT = "%")
  comma <- format$type == "DOT" || comma && format$type %in% c("F", "E", "PCT")
  call_with("spss_number", list(text, without = marks, comma = if (comma) TRUE))
}

writing_code <- function(number, format) {
  if (format$type %in% names(date_formats)) {
    return(call("spss_write_date", number, date_layout(format)))
  }
  type <- if (format$type != "F") format$type
  call_with("spss_string", list(number, format$width %||% 8, format$decimals, type))
}

date_layout <- function(format) {
  width <- format$width %||% 40
  layout <- c(
    DATE = "%d-%b-%Y", EDATE = "%d.%m.%Y", ADATE = "%m/%d/%Y", SDATE = "%Y/%m/%d",
    DATETIME = "%d-%b-%Y %H:%M:%S", YMDHMS = "%Y-%m-%d %H:%M:%S", TIME = "%H:%M:%S"
  )[[format$type]]
  whole <- c(DATE = 11, DATETIME = 20, YMDHMS = 19, TIME = 8, 10)
  if (width >= whole[match(format$type, names(whole), 5)]) {
    layout
  } else if (endsWith(layout, "%S")) {
    sub(":%S", "", layout, fixed = TRUE)
  } else {
    sub("%Y", "%y", layout, fixed = TRUE)
  }
}

# The names that SPSS gives to columns with these headings.
spss_names <- function(headings) {
  names <- gsub("[^\\p{L}\\p{N}\\p{M}_.@#$]", "", enc2utf8(as.character(headings)), perl = TRUE)
  names <- sub("[.]+$", "", substr(sub("^(?=[^\\p{L}@])", "@", names, perl = TRUE), 1, 64))
  blank <- names %in% c("", NA) | toupper(names) %in% reserved_words
  names[blank] <- paste0("V", which(blank))
  key <- toupper(names)
  for (i in which(duplicated(key))) {
    names[i] <- paste0(names[i], "_", toupper(note_letters(sum(key[seq_len(i - 1)] == key[i]))))
  }
  names
}
