# The first stage: lines become pieces. A piece is the tokens of one command, without its final
# period. One that opens a block, such as BEGIN DATA, also has the lines of that `block`.

# A command ends at a period that ends a line, or at a line with no code. By the `batch` rules of
# INCLUDE, it also ends before a line that is not indented.
split_commands <- function(lines, file = NULL, batch = FALSE) {
  lines <- sub("\\s+$", "", gsub("\u00a0", " ", lines), perl = TRUE)
  code <- blank_comments(lines)
  blocks <- find_blocks(code)
  ends <- endsWith(code, ".") | endsWith(lines, ".") | code == ""
  if (batch) ends <- ends | c(!grepl("^\\s", code[-1]), TRUE)
  code <- sub("\\.$", "", code)
  for (block in blocks) {
    code[setdiff(block$first:block$last, block$first)] <- ""
    ends[c(block$first - 1, block$first)] <- TRUE
  }
  # It ends a comment too.
  ends[grep("^\\s*!ENDDEF", code, ignore.case = TRUE) - 1] <- TRUE

  tokens <- c(tokenise(code), list(file = file))
  command <- cumsum(c(1, ends))[tokens$line]
  pieces <- lapply(unname(split(seq_along(command), command)), take_tokens, tokens = tokens)
  starts <- tokens$line[!duplicated(command)]
  for (block in blocks) {
    at <- match(block$first, starts)
    pieces[[at]]$block <- lines[seq_len(max(block$last - block$first - 1, 0)) + block$first]
    if (!block$closed) pieces[[at]]$fault <- sprintf("BEGIN %1$s has no END %1$s.", block$kind)
  }
  pieces
}

# Spaces in place of each /* comment */, so that the columns stay as they were.
blank_comments <- function(lines) {
  some <- grep("/*", lines, fixed = TRUE)
  comment <- paste0("(?:", string_pattern, ")(*SKIP)(*FAIL)|/\\*.*?(?:\\*/|$)")
  found <- gregexpr(comment, lines[some], perl = TRUE)
  blank <- function(text) strrep(" ", nchar(text))
  regmatches(lines[some], found) <- lapply(regmatches(lines[some], found), blank)
  sub("\\s+$", "", lines, perl = TRUE)
}

# The runs of lines that are data or another language.
find_blocks <- function(code) {
  lines_of <- function(pattern) grep(pattern, code, ignore.case = TRUE, perl = TRUE)
  opening <- "^\\s*BEG(?:IN?)?\\s+(DATA|GPL|PROGRAM(?:\\s+\\w+)?)\\s*\\.?$"
  closings <- lapply(c(DATA = "DATA", GPL = "GPL", PROGRAM = "PROGRAM"), function(kind) {
    lines_of(paste0("^\\s*END\\s+", kind, "\\s*\\.?$"))
  })
  blocks <- list()
  last <- 0
  for (first in lines_of(opening)) {
    if (first <= last) next
    kind <- sub("\\s.*", "", sub(opening, "\\1", toupper(code[first]), perl = TRUE))
    end <- closings[[kind]][findInterval(first, closings[[kind]]) + 1]
    last <- if (is.na(end)) length(code) else end
    blocks <- c(blocks, list(list(kind = kind, first = first, last = last, closed = !is.na(end))))
  }
  blocks
}

is_comment <- function(piece) piece$word[1] %in% c("*", "**", "COMMENT")

syntax_lines <- function(file, text, encoding) {
  if (is.null(file) == is.null(text)) refuse("Give either the `file` of the syntax or its `text`.")
  if (!is.null(file)) {
    check_file(file)
    return(read_utf8_lines(local_utf8_file(file, encoding, environment())))
  }
  if (!is.character(text) || anyNA(text) || !all(validUTF8(enc2utf8(text)))) {
    refuse("`text` must be text.")
  }
  strsplit(sub("^\ufeff", "", paste(enc2utf8(text), collapse = "\n")), "\r\n|\r|\n")[[1]]
}
