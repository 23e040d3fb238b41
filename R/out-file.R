# Putting a finished file in its place. Each of our files carries a seal, the checksum of the rest
# of it, so a file that we wrote and that nobody has changed can be told from any other.

seal_templates <- c(
  html = "<!-- %s -->\n", md = "\n<!-- %s -->\n", tex = "%% %s\n", txt = "%s\n", png = "%s"
)
archive_formats <- c("docx", "xlsx")
sealed_part <- "docProps/app.xml" # Word and Excel write this part anew whenever they save.

read_bytes <- function(path) readBin(path, "raw", file.size(path))

checksum <- function(bytes) {
  path <- tempfile()
  on.exit(unlink(path))
  writeBin(bytes, path)
  substr(tools::md5sum(path), 1, 8)
}

seal_of <- function(bytes, format) {
  charToRaw(sprintf(seal_templates[[format]], paste("Written by plumbline", checksum(bytes))))
}

seal_file <- function(path, format) {
  if (!format %in% archive_formats) {
    bytes <- read_bytes(path)
    write_bytes(c(bytes, seal_of(without_returns(bytes), format)), path)
  }
}

# Windows and git may put a carriage return before each line feed.
without_returns <- function(bytes) bytes[bytes != as.raw(13)]

# The text of an archive's sealed part, from the folder that holds its parts.
archive_seal <- function(folder) {
  parts <- dir(folder, recursive = TRUE, all.files = TRUE)
  sums <- tools::md5sum(file.path(folder, setdiff(parts, sealed_part)))
  sum <- checksum(charToRaw(paste(sort(sums, method = "radix"), collapse = "")))
  sprintf(read_template("properties.xml"), sum)
}

write_archive <- function(folder, path) {
  need_package("zip", "write Word and Excel files")
  write_lines(archive_seal(folder), file.path(folder, sealed_part))
  parts <- dir(folder, recursive = TRUE, all.files = TRUE)
  parts <- union("[Content_Types].xml", parts)
  zip::zip(path, parts, root = folder, compression_level = 3)
}

is_sealed <- function(path, format) {
  if (!format %in% archive_formats) {
    bytes <- without_returns(read_bytes(path))
    seal <- utils::tail(bytes, length(seal_of(raw(), format)))
    return(identical(seal, seal_of(utils::head(bytes, -length(seal)), format)))
  }
  folder <- tempfile()
  on.exit(unlink(folder, recursive = TRUE))
  unpack <- function(...) suppressWarnings(try(utils::unzip(path, ..., exdir = folder), TRUE))
  unpack(sealed_part)
  part <- file.path(folder, sealed_part)
  seal <- if (file.exists(part)) paste(readLines(part, warn = FALSE), collapse = "\n")
  isTRUE(grepl("plumbline", seal)) && length(unpack()) > 0 && seal == archive_seal(folder)
}

check_replaceable <- function(path, format, overwrite) {
  if (!dir.exists(dirname(path))) {
    refuse("The folder \"{dirname(path)}\" does not exist. Make it first.")
  }
  if (dir.exists(path)) refuse("\"{path}\" is a folder. Give the name of a file.")
  if (!overwrite && isTRUE(file.size(path) > 0) && !is_sealed(path, format)) {
    refuse(
      "\"{path}\" exists, and plumbline did not write it or it has been changed since.",
      "Choose another name, or give overwrite = TRUE to replace it."
    )
  }
}

# Written into the old file, and not renamed over it, which would lose its mode, owner and links.
replace_file <- function(draft, path) {
  old <- if (isTRUE(file.size(path) > 0)) read_bytes(path)
  tryCatch(write_bytes(read_bytes(draft), path), error = function(error) {
    if (!is.null(old)) try(write_bytes(old, path), silent = TRUE)
    refuse(
      "\"{path}\" could not be written: {sub('.*: +', '', conditionMessage(error))}.",
      "Close any program that has it open, or choose another name or folder."
    )
  })
}

# R gives the reason for a failure, and a full disk at all, only as a warning.
write_bytes <- function(bytes, path) {
  reasons <- NULL
  note <- function(condition) {
    reasons <<- c(reasons, conditionMessage(condition))
    tryInvokeRestart("muffleWarning")
  }
  tryCatch(error = note, withCallingHandlers(warning = note, {
    file <- file(path, "wb", raw = TRUE)
    tryCatch(writeBin(bytes, file), finally = close(file))
  }))
  if (!is.null(reasons)) stop(reasons[1], call. = FALSE)
}

write_lines <- function(lines, path) {
  write_bytes(charToRaw(paste0(enc2utf8(lines), "\n", collapse = "")), path)
}

read_template <- function(...) {
  paste(readLines(system.file("templates", ..., package = "plumbline")), collapse = "\n")
}
