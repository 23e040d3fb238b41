# A column's text and width as plain characters, from which every format plans its pages.

# Text as this locale will show it, so that its width is known.
console_text <- function(text, unicode) {
  text <- plain_text(text)
  enc2native(if (unicode) text else replace_all(text, signs$unicode, signs$ascii))
}

console_marked <- function(text, marks, unicode) {
  paste0(console_text(text, unicode), console_marks(marks, unicode))
}

console_marks <- function(marks, unicode) {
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

console_column <- function(column, unicode) {
  text <- if (column$kind == "number") {
    align_on_point(column$text, console_marks(column$marks, unicode))
  } else {
    console_marked(column$text, column$marks, unicode)
  }
  header <- console_marked(column$header, column$header_marks, unicode)
  header_width <- max(min(longest_word(header), 20), min(text_width(header) %/% 2.6, 14))
  spanner <- console_text(column$spanner, unicode)
  list(
    kind = column$kind, text = text, header = header, spanner = spanner,
    width = max(text_width(text), header_width), least_width = 0,
    spanner_width = longest_word(spanner)
  )
}

# On paper a column is never narrower than its widest word.
typeset_column <- function(column, unicode) {
  measured <- console_column(column, unicode)
  measured$least_width <- widest_typeset_word(c(measured$header, measured$text))
  measured$width <- max(measured$width, measured$least_width)
  measured$spanner_width <- widest_typeset_word(measured$spanner)
  measured
}

# The decimal point and all that follows it.
fraction_part <- function(numbers) sub("^[^.]*", "", numbers)

align_on_point <- function(numbers, marks) {
  whole <- sub("\\..*", "", numbers)
  paste0(pad(whole, align = "right"), pad(paste0(fraction_part(numbers), marks)))
}

# What must follow each number, unseen, for the points to line up in a column set to the right.
point_padding <- function(numbers) {
  fractions <- fraction_part(numbers)
  longest <- gsub("[0-9]", "0", fractions[which.max(nchar(fractions))])
  replace(substring(longest, nchar(fractions) + 1), numbers == "", "")
}
