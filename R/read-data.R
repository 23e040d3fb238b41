#' Read a data file
#'
#' Reads SPSS, Stata, SAS, Excel and delimited text files into a plain data frame.
#'
#' # SPSS, Stata and SAS
#'
#' Variable labels, value labels and formats are kept. Declared missing codes and blank text become
#' `NA`. If an SPSS file was saved with Weight Cases on, a warning names the variable to give as
#' `frequencies`, and [run_syntax()] starts with that weight on.
#'
#' # Text and Excel
#'
#' The separator may be a comma, semicolon, tab or bar; for columns separated by spaces, use
#' [utils::read.table()]. Decimal commas and thousands marks are understood, and so are the usual
#' spellings of a missing number, such as the single space that SPSS writes. Dates become dates if
#' day and month can be told apart. Codes with leading zeros stay text.
#'
#' A message says when any of these is done:
#'
#' * A title above the names, rows of empty cells, and rows such as "Mean" or "Total" under the data
#'   are passed over. A wholly blank line in a text file needs no message; in a file with a single
#'   column it is a missing value.
#' * `10%` is read as 10, and `$10.50` as 10.5.
#' * A name that is repeated, or has a line break, is changed. If the names are one short, the first
#'   column holds the rows' names, as in [utils::read.csv()].
#' * The questions in a Qualtrics export become variable labels.
#'
#' Where a file could be read in two ways, or a row has too many or too few values, the error says
#' so; no case is dropped silently.
#'
#' @param path The file's name, ending in `.sav`, `.zsav`, `.por`, `.dta`, `.sas7bdat`, `.xlsx`,
#'   `.xls`, `.csv`, `.tsv`, `.txt` or `.dat`.
#' @param sheet For Excel: the sheet's name or number. The default is the first.
#' @param header_row The number of the row that has the variables' names, if it is not found.
#' @param dec The decimal mark, `"."` or `","`, if the file does not settle it.
#' @param encoding Any name that [iconv()] knows, such as `"Windows-1252"` or `"UTF-16"`.
#'   `"Latin-1"` means Windows-1252. The default is UTF-8 for text, and what the file itself says
#'   for SPSS, Stata and SAS.
#' @param keep_codes For SPSS: `TRUE` keeps the data as SPSS has it. Blank text stays a value, and
#'   declared missing codes stay, marked as haven does. This package still treats those codes as
#'   missing, but [mean()] and others do not.
#' @return A data frame.
#' @examplesIf requireNamespace("data.table", quietly = TRUE)
#' read_data(system.file("extdata", "exam.csv", package = "plumbline"))[1:5, ]
#' @export
read_data <- function(path, sheet = NULL, header_row = NULL, dec = NULL, encoding = NULL,
                      keep_codes = FALSE) {
  check_file(path)
  kinds <- c(
    sav = "labelled", zsav = "labelled", por = "labelled", dta = "labelled", sas7bdat = "labelled",
    xlsx = "excel", xls = "excel", csv = "text", tsv = "text", txt = "text", dat = "text"
  )
  format <- check_choice(tolower(tools::file_ext(path)), names(kinds), name = "path's extension")
  if (!is.null(header_row)) check_number(header_row, 1, most_header_rows)
  if (!is.null(dec)) check_choice(dec, c(".", ","))
  encoding <- as_encoding(encoding)
  check_flag(keep_codes)
  path <- normalizePath(path)
  doing <- paste0("\"", basename(path), "\" could not be read")
  explain_errors(doing = doing, switch(kinds[[format]],
    labelled = read_labelled(path, format, encoding, keep_codes),
    excel = read_sheet(path, sheet, header_row, dec),
    text = read_delimited(path, header_row, dec, encoding)
  ))
}
