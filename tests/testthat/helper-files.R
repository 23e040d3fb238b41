clean <- data.frame(id = 1:3, score = c(1.5, NA, 1234.25), name = c("Ann", "B\u00e9a \"B\"", NA))

read_lines_as <- function(lines, ..., end = "\n", extension = ".CSV") {
  skip_if_not_installed("data.table")
  path <- withr::local_tempfile(fileext = extension)
  writeLines(enc2utf8(lines), path, sep = end, useBytes = TRUE)
  read_data(path, ...)
}

commas <- c("id,score,name", "1,1.5,Ann", "2,,\"B\u00e9a \"\"B\"\"\"", "3,1234.25,")

# A .sav file of the data, with `edit` applied to its bytes.
local_sav <- function(data, edit = identity, env = parent.frame()) {
  skip_if_not_installed("haven")
  path <- withr::local_tempfile(fileext = ".sav", .local_envir = env)
  haven::write_sav(data, path)
  writeBin(edit(readBin(path, "raw", file.size(path))), path)
  path
}
