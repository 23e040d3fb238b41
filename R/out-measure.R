# A column's text and width as plain characters, from which every format plans its pages.

# Text as this locale will show it, so that its width is known.
console_text <- function(text, unicode) {
  text <- plain_text(text)
  is_plain <- unicode || all(nchar(text, "bytes") == nchar(text), na.rm = TRUE)
  enc2native(if (is_plain) text else replace_all(text, signs$unicode, signs$ascii))
}

console_marked <- function(text, marks, unicode) {
  paste0(console_text(text, unicode), console_marks(marks, unicode))
}

console_marks <- function(marks, unicode) {
  if (!any(nzchar(marks))) {
    return(marks)
  }
  lettered <- grepl("[a-z]", marks)
  # Unicode has no superscript q.
  raised <- lettered & unicode & !grepl("q", marks, fixed = TRUE)
  if (any(raised)) marks[raised] <- chartr("abcdefghijklmnoprstuvwxyz", superscripts, marks[raised])
  replace(marks, lettered & !raised, paste0("(", marks[lettered & !raised], ")"))
}

superscripts <- paste0(
  "\u1d43\u1d47\u1d9c\u1d48\u1d49\u1da0\u1d4d\u02b0\u2071\u02b2\u1d4f\u02e1\u1d50",
  "\u207f\u1d52\u1d56\u02b3\u02e2\u1d57\u1d58\u1d5b\u02b7\u02e3\u02b8\u1dbb"
)

# A vector for each field of src/core/page.h, with a list as the `text`.
console_columns <- function(columns, unicode) {
  field <- function(name) lapply(columns, `[[`, name)
  kinds <- unlist(field("kind"))
  cells <- field("text")
  marks <- field("marks")
  marked <- vapply(marks, function(own) any(nzchar(own)), NA)
  marks[marked] <- lapply(marks[marked], console_marks, unicode)
  # All the words go through at once, since each call costs more than a table's worth of them.
  worded <- which(kinds != "number")
  words <- console_text(unlist(c(field("header"), field("spanner"), cells[worded])), unicode)
  count <- length(columns)
  rows <- seq_along(cells[[1]])
  for (i in seq_along(worded)) {
    cells[[worded[i]]] <- paste0(
      words[2 * count + (i - 1) * length(rows) + rows], marks[[worded[i]]]
    )
  }
  fields <- list(
    kind = kinds, text = cells, spanner = words[count + seq_len(count)],
    header = paste0(words[seq_len(count)], console_marks(unlist(field("header_marks")), unicode))
  )
  fields[c("text", "width", "spanner_width")] <- core_measure_columns(fields, marks)
  fields
}

# On paper a column is never narrower than its widest word.
typeset_columns <- function(columns) {
  measured <- console_columns(columns, unicode = TRUE)
  measured$widest_word <- unlist(
    lapply(Map(c, measured$header, measured$text), widest_typeset_word)
  )
  measured$least_width <- ceiling(measured$widest_word)
  measured$width <- pmax(measured$width, measured$least_width)
  measured$spanner_width <- ceiling(vapply(measured$spanner, widest_typeset_word, 0))
  measured
}

# The decimal point and all that follows it.
fraction_part <- function(numbers) sub("^[^.]*", "", numbers)

# What must follow each number, unseen, for the points to line up in a column set to the right.
point_padding <- function(numbers) {
  fractions <- fraction_part(numbers)
  longest <- gsub("[0-9]", "0", fractions[which.max(nchar(fractions))])
  replace(substring(longest, nchar(fractions) + 1), numbers == "", "")
}
