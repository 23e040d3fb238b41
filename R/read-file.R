check_file <- function(path, name = deparse(substitute(path))) {
  check_string(path, name)
  if (!file.exists(path) || dir.exists(path)) {
    refuse(
      "There is no file \"{path}\".",
      "R is working in {getwd()}.{suggestion(basename(path), dir(dirname(path)))}"
    )
  }
  if (file.size(path) == 0) refuse("\"{path}\" is empty.")
}

# iconv()'s name for an encoding. What Windows calls Latin-1 also has the euro, dashes and quotes.
as_encoding <- function(encoding) {
  if (is.null(encoding)) {
    return(NULL)
  }
  check_string(encoding)
  bare <- gsub("[^a-z0-9]", "", tolower(encoding))
  known <- c(latin1 = "CP1252", iso88591 = "CP1252", utf8 = "UTF-8", utf8bom = "UTF-8")
  if (bare %in% names(known)) encoding <- known[[bare]]
  tryCatch(iconv("", encoding, "UTF-8"), error = function(error) {
    refuse("R knows no `encoding` called \"{encoding}\". iconvlist() gives those that it knows.")
  })
  encoding
}

# The name of a file with the same text in UTF-8. A copy goes when the caller returns.
local_utf8_file <- function(path, encoding, env = parent.frame()) {
  if (is.null(encoding) || encoding == "UTF-8") {
    return(path)
  }
  text <- iconv(list(readBin(path, "raw", file.size(path))), encoding, "UTF-8")
  if (is.na(text)) refuse("The file is not {encoding} text. Give its own `encoding`.")
  copy <- tempfile(fileext = paste0(".", tools::file_ext(path)))
  do.call(on.exit, list(call("unlink", copy), add = TRUE), envir = env)
  writeBin(charToRaw(text), copy)
  copy
}

# The lines of a file in UTF-8, without a byte-order mark.
read_utf8_lines <- function(path, n = -1) {
  lines <- readLines(path, n, warn = FALSE, encoding = "UTF-8", skipNul = TRUE)
  check_utf8(lines, "Line")
  sub("^\ufeff", "", lines)
}

check_utf8 <- function(text, place) {
  if (!all(validUTF8(text))) {
    refuse(
      "{place} {which(!validUTF8(text))[1]} is not UTF-8 text. Say what it is: for example",
      "encoding = \"Windows-1252\" from an older Windows program, or encoding = \"UTF-16\" for",
      "what",
      "Excel calls Unicode Text."
    )
  }
}
