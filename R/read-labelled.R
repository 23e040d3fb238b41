# The files of SPSS, Stata and SAS, which haven reads.
read_labelled <- function(path, format, encoding, keep_codes) {
  need_package("haven", "read SPSS, Stata and SAS files")
  read <- function() {
    switch(format,
      por = haven::read_por(path, user_na = keep_codes),
      dta = haven::read_dta(path, encoding = encoding),
      sas7bdat = haven::read_sas(path, encoding = encoding),
      haven::read_sav(path, encoding = encoding, user_na = keep_codes)
    )
  }
  data <- as.data.frame(withCallingHandlers(read(), error = function(error) {
    if (grepl("encoding|character set|convert", conditionMessage(error))) {
      refuse(
        "The text in \"{basename(path)}\" is not {encoding %||% 'in the encoding that it names'},",
        "or haven does not know that encoding. Say what it is, as in encoding = \"Windows-1252\"."
      )
    }
  }))
  if (!keep_codes) data[] <- lapply(data, blank_to_missing)
  weight <- switch(format,
    sav = ,
    zsav = names(Filter(Negate(is.character), data))[system_file_weight(path)],
    por = intersect(names(data), portable_file_weight(path))
  )
  if (length(weight) > 0) {
    attr(data, "weight") <- weight
    caution(
      "This file was saved with its cases weighted by `{weight}`. For SPSS's results, give each",
      "analysis frequencies = {deparse(as.symbol(weight), backtick = TRUE)}.",
      class = "plumbline_weighted"
    )
  }
  structure(data, class = c("plumbline_data", "data.frame"))
}

# R drops a plain column's label when it takes rows.
#' @export
`[.plumbline_data` <- function(x, ...) {
  taken <- NextMethod()
  if (!is.data.frame(taken)) {
    return(taken)
  }
  for (name in intersect(names(taken), names(x))) {
    for (kept in c("label", "format.spss")) attr(taken[[name]], kept) <- attr(x[[name]], kept, TRUE)
  }
  taken
}

blank_to_missing <- function(x) {
  if (!is.character(x)) {
    return(x)
  }
  `oldClass<-`(replace(unclass(x), trimws(unclass(x)) == "", NA), oldClass(x))
}

# haven does not report the weight. The header gives its place among the records of variables, of
# which a long string has several. This is its place among the numeric variables, or 0.
system_file_weight <- function(path) {
  file <- file(path, "rb")
  on.exit(close(file))
  header <- readBin(file, "raw", 176)
  endian <- if (header[65] > 0) "little" else "big"
  integers <- function(n, from = file) readBin(from, "integer", n, size = 4, endian = endian)
  numeric <- 0
  for (record in seq_len(max(integers(1, header[77:80]), 0))) {
    fields <- setNames(integers(8)[1:4], c("record", "width", "has_label", "missing_codes"))
    label_bytes <- if (fields[["has_label"]] == 1) integers(1) else 0
    integers(ceiling(label_bytes / 4) + 2 * abs(fields[["missing_codes"]]))
    numeric <- numeric + (fields[["width"]] == 0)
  }
  numeric
}

# In a portable file, record 6 names the weight, between the precision and the first variable.
portable_file_weight <- function(path) {
  start <- iconv(paste(readLines(path, 20, warn = FALSE), collapse = ""), "latin1", "UTF-8")
  found <- regmatches(start, regexec("4[0-9A-T]+/5[0-9A-T]+/6([0-9A-T])/(.*)", start))[[1]]
  if (length(found) > 0) substr(found[3], 1, strtoi(found[2], 30))
}
