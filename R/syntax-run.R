#' Run SPSS syntax
#'
#' Translates each command into R code that calls this package, and runs that code. It prints the
#' tables and draws the plots that the commands ask for, and can show the code, so that you can
#' learn R from syntax that you know.
#'
#' # Procedures
#'
#' | Command | Subcommands |
#' |---|---|
#' | `REGRESSION` | `VARIABLES`, `DEPENDENT`, `METHOD`, `STATISTICS`, `CRITERIA`, `DESCRIPTIVES`, |
#' | | `MISSING`, `ORIGIN`, `REGWGT`, `SELECT`, `RESIDUALS`, `CASEWISE`, `SCATTERPLOT`, |
#' | | `PARTIALPLOT`, `SAVE` |
#' | `ONEWAY` | `STATISTICS`, `ES`, `POSTHOC`, `CONTRAST`, `PLOT`, `MISSING`, `CRITERIA` |
#' | `CORRELATIONS` | `VARIABLES`, `PRINT`, `STATISTICS`, `MISSING` |
#' | `PARTIAL CORR` | `VARIABLES`, `SIGNIFICANCE`, `STATISTICS`, `MISSING` |
#' | `DESCRIPTIVES` | `VARIABLES`, `STATISTICS`, `MISSING`, `SAVE` |
#' | `GRAPH`, `PLOT` | Simple scatterplots and their matrix |
#'
#' SPSS's defaults apply, its tolerance of .0001 among them. `SAVE` uses SPSS's names, such as
#' `ZRE_1`; with `SELECT`, the other cases get predictions and residuals only. Cases that are
#' filtered out or have no weight get missing values. `DESCRIPTIVES y (zy)` names the z scores.
#'
#' `FREQUENCIES`, `LIST`, `CROSSTABS`, `MEANS`, `T-TEST`, `GGRAPH`, `EXAMINE`, `SUMMARIZE`,
#' `CTABLES`, `NPAR TESTS`, `NONPAR CORR`, `RELIABILITY`, `UNIANOVA` and `GLM` are skipped with a
#' warning, and still end `TEMPORARY`. With `SAVE`, `MATRIX` or `OUTFILE` they are refused.
#'
#' # Data
#'
#' `GET FILE`, `DATA LIST` (`FREE` or `LIST`) with `BEGIN DATA`, `COMPUTE`, `IF`, `RECODE`,
#' `STRING`, `SELECT IF`, `FILTER`, `USE ALL`, `TEMPORARY`, `WEIGHT`, `SPLIT FILE`, `SORT CASES`,
#' `MISSING VALUES`, `VARIABLE LABELS` and `VALUE LABELS` follow SPSS's rules for missing values.
#' `EXECUTE`, `DATASET`, `FORMATS`, `CACHE`, `TITLE` and `VARIABLE LEVEL`, `WIDTH`, `ALIGNMENT` and
#' `ROLE` are accepted.
#'
#' In an expression, a date is the number of seconds since 14 October 1582, and a duration is in
#' seconds too. A procedure refuses either, so `COMPUTE` a copy. Text has no trailing spaces, is cut
#' to its declared width in bytes, and is blank where R has `NA`.
#'
#' Expressions may use `ABS`, `SQRT`, `EXP`, `LN`, `LG10`, `RND`, `TRUNC`, `MOD`, `SIN`, `COS`,
#' `ARSIN`, `ARTAN`, `SUM`, `MEAN`, `SD`, `VARIANCE`, `MIN` and `MAX` (also as `MEAN.3`), `NVALID`,
#' `NMISS`, `MISSING`, `SYSMIS`, `VALUE`, `ANY`, `RANGE`, `LAG`, `CDFNORM`, `CDF.CHISQ`,
#' `SIG.CHISQ`, `$CASENUM` and `$SYSMIS`. One may nest 30 deep and have 500 words and signs.
#'
#' # What is refused
#'
#' The whole file is read before any of it runs. An unknown command, or anything unsupported that
#' would change the data or the numbers, is an error with its line and column. An unsupported
#' request for more output is skipped with a warning. Syntax is never evaluated as R, writes no file
#' and runs no program. So in a script, plots are drawn only if a graphics device is open.
#'
#' SPSS holds transformations until `EXECUTE`, `SORT CASES` or a procedure reads the data, so a
#' later command can change what an earlier one gives. These need an `EXECUTE` between them:
#'
#' * a transformation that reads a variable, and `MISSING VALUES` for that variable;
#' * `LAG`, and `SELECT IF` or a change to the lagged variable;
#' * `$CASENUM`, and `SELECT IF`.
#'
#' Scratch variables (`#name`) are refused, as are `SORT CASES` and `SAVE` after `TEMPORARY`.
#'
#' @param file The name of a syntax file.
#' @param text Syntax as a character vector, instead of `file`.
#' @param data A data frame to start from, if the syntax reads none. A weight that its file was
#'   saved with is on, as it is after `GET FILE`.
#' @param show_code `TRUE` prints the R code of each command.
#' @param quiet `TRUE` prints and draws nothing.
#' @param encoding Of `file`, as in [read_data()].
#' @return A list of class `plumbline_syntax`, invisibly unless `quiet`. `$results` has an object
#'   for each procedure in order (`ONEWAY` gives one for each outcome), `$data` the data at the end,
#'   and `$code` the lines of an R script that does the same. It can go to [write_output()].
#' @examples
#' run_syntax(data = mtcars, show_code = TRUE, text = "
#'   COMPUTE litres = 235.2 / mpg.
#'   REGRESSION /STATISTICS COEFF R CHANGE /DEPENDENT litres
#'     /METHOD=ENTER wt /METHOD=ENTER hp qsec.
#' ")
#' @export
run_syntax <- function(file = NULL, text = NULL, data = NULL, show_code = FALSE, quiet = FALSE,
                       encoding = "UTF-8") {
  if (!is.null(data) && !is.data.frame(data)) {
    refuse("`data` must be a data frame, not {describe_value(data)}.")
  }
  check_flag(show_code)
  check_flag(quiet)
  commands <- parse_syntax(syntax_lines(file, text, as_encoding(encoding)))
  session <- new_session(data, if (!is.null(file)) dirname(file), show_code, quiet)
  for (command in commands) {
    session$line <- command$line
    at_position(command, command$run(session))
  }
  end_data_pass(session)
  result <- list(
    results = session$results, data = session$env$data, code = session$code, output = session$output
  )
  class(result) <- "plumbline_syntax"
  if (quiet) result else invisible(result)
}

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
