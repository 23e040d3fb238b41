# Each command's lines, without comments or its final period. A command ends at a period that ends
# a line, or at a blank line. BEGIN DATA gives a command with the lines of `data`.
# BEGIN GPL only describes the chart of a GGRAPH, which is skipped.
split_commands <- function(lines) {
  lines <- sub("\\s+$", "", gsub("\u00a0", " ", lines), perl = TRUE)
  code <- blank_comments(lines)
  closed <- endsWith(code, ".")
  ends <- which(closed | c(lines[-1] == "", TRUE))
  begins <- function(pattern) grepl(paste0("^\\s*", pattern), code, ignore.case = TRUE, perl = TRUE)
  begins_comment <- begins("(\\*|COMMENT\\b)")
  begins_data <- begins("BEG(IN?)?\\s+DATA\\s*\\.?$")
  data_ends <- which(begins("END\\s+DATA\\s*\\.?$"))
  begins_chart <- begins("BEGIN\\s+GPL\\s*\\.?$")
  chart_ends <- which(begins("END\\s+GPL\\s*\\.?$"))
  commands <- list()
  first <- 1
  while (first <= length(lines)) {
    last <- ends[ends >= first][1]
    if (code[first] == "") {
      last <- first
    } else if (begins_data[first]) {
      last <- data_ends[data_ends > first][1]
      if (is.na(last)) refuse("Line {first}, column 1: BEGIN DATA has no END DATA.")
      data <- lines[seq_len(last - first - 1) + first]
      commands[[length(commands) + 1]] <- list(line = first, data = data)
    } else if (begins_chart[first]) {
      last <- chart_ends[chart_ends > first][1]
      if (is.na(last)) refuse("Line {first}, column 1: BEGIN GPL has no END GPL.")
    } else if (begins_comment[first]) {
      check_comment(lines[first:last], first)
    } else {
      text <- code[first:last]
      text[length(text)] <- sub("\\.$", "", text[length(text)])
      commands[[length(commands) + 1]] <- list(line = first, text = text)
    }
    first <- last + 1
  }
  commands
}

# Spaces in place of each /* comment */, so that the columns stay as they were.
blank_comments <- function(lines) {
  comment <- paste0("(?:", string_pattern, ")(*SKIP)(*FAIL)|/\\*.*?(?:\\*/|$)")
  found <- gregexpr(comment, lines, perl = TRUE)
  blank <- function(text) strrep(" ", nchar(text))
  regmatches(lines, found) <- lapply(regmatches(lines, found), blank)
  sub(" +$", "", lines)
}

check_comment <- function(lines, first) {
  for (i in seq_along(lines)[-1]) {
    tokens <- tokenise(lines[i], first + i - 1)
    check_swallowed(tokens$word, tokens$line[1], tokens$column[1], "comment")
  }
}
