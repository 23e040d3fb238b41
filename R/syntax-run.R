#' Run SPSS syntax
#'
#' Translates each command into R code that calls this package, and runs that code. It prints the
#' tables and draws the plots that the commands ask for, and can show the code, so that you can
#' learn R from syntax that you know. [check_syntax()] says beforehand what will run.
#'
#' # Procedures
#'
#' | Command | Subcommands |
#' |---|---|
#' | `REGRESSION` | `VARIABLES`, `DEPENDENT`, `METHOD`, `STATISTICS`, `CRITERIA`, `DESCRIPTIVES`, |
#' | | `MISSING`, `ORIGIN`, `REGWGT`, `SELECT`, `RESIDUALS`, `CASEWISE`, `SCATTERPLOT`, |
#' | | `PARTIALPLOT`, `SAVE` |
#' | `LOGISTIC REGRESSION` | `METHOD`, `CATEGORICAL`, `CONTRAST`, `SELECT`, `ORIGIN`, `PRINT`, |
#' | | `CRITERIA`, `CLASSPLOT`, `CASEWISE`, `ID`, `SAVE`. It always iterates to convergence. |
#' | `BOOTSTRAP` | Simple sampling, for the final model of the `REGRESSION` after it |
#' | `ONEWAY` | `STATISTICS`, `ES`, `POSTHOC`, `CONTRAST`, `PLOT`, `MISSING`, `CRITERIA` |
#' | `UNIANOVA`, `GLM` | One outcome and fixed factors: `DESIGN`, `METHOD`, `INTERCEPT`, `PRINT`, |
#' | | `EMMEANS`, `POSTHOC`, `CONTRAST`, `PLOT`, `ROBUST`, `REGWGT`, `CRITERIA`, `SAVE` |
#' | `T-TEST` | `TESTVAL`, `GROUPS`, `PAIRS`, `VARIABLES`, `ES`, `CRITERIA`, `MISSING` |
#' | `CORRELATIONS`, `NONPAR CORR` | `VARIABLES`, `PRINT`, `STATISTICS`, `CI`, `MISSING` |
#' | `FREQUENCIES` | `STATISTICS`, `NTILES`, `PERCENTILES`, `FORMAT`, `HISTOGRAM`, `BARCHART` |
#' | `EXAMINE` | `STATISTICS`, `PERCENTILES`, `MESTIMATORS`, `PLOT`, `CINTERVAL`, `MISSING` |
#' | `CROSSTABS`, `MEANS` | `TABLES`, `CELLS`; for the first also `STATISTICS` and `BARCHART` |
#' | `RELIABILITY` | `SCALE`, `STATISTICS`, `SUMMARY` |
#' | `CURVEFIT` | `MODEL`, `PRINT`, `PLOT` |
#' | `PARTIAL CORR` | `VARIABLES`, `SIGNIFICANCE`, `STATISTICS`, `MISSING` |
#' | `DESCRIPTIVES` | `VARIABLES`, `STATISTICS`, `MISSING`, `SAVE` |
#' | `GRAPH`, `PLOT` | Scatterplots and their matrix, histograms, bars and lines |
#' | `GGRAPH` | The Chart Builder's scatterplots, histograms, bars, lines and boxplots |
#' | `PROCESS` | Models 1 to 8, 14, 15, 58 and 59, by [simple_slopes()] and [mediation()] |
#' | `PPLOT`, `TSPLOT` | Normal P-P and Q-Q plots; sequence charts |
#'
#' SPSS's defaults apply, its tolerance of .0001 among them. `SAVE` uses SPSS's names, such as
#' `ZRE_1`; with `SELECT`, the other cases get predictions and residuals only, and unless cases are
#' split or weighted a table gives their R. Cases that are
#' filtered out or have no weight get missing values. `DESCRIPTIVES y (zy)` names the z scores.
#'
#' # Data
#'
#' | Job | Commands |
#' |---|---|
#' | Read | `GET`, `GET DATA` (Excel and text), `DATA LIST` (`FREE` or `LIST`), `FILE HANDLE` |
#' | Keep | `DATASET`, `NEW FILE`, `SAVE` |
#' | Compute | `COMPUTE`, `IF`, `RECODE`, `COUNT`, `NUMERIC`, `STRING`, `LEAVE`, `RANK`, `RMV`, |
#' | | `AUTORECODE`, `SPSSINC CREATE DUMMIES` |
#' | Control | `DO IF`, `DO REPEAT`, `LOOP`, `VECTOR`, `DEFINE`, `INSERT`, `INCLUDE`, `EXECUTE` |
#' | Cases | `SELECT IF`, `SAMPLE`, `N OF CASES`, `FILTER`, `USE ALL`, `TEMPORARY`, `WEIGHT`, |
#' | | `SPLIT FILE`, `SORT CASES` |
#' | Reshape | `MATCH FILES`, `ADD FILES`, `AGGREGATE`, `VARSTOCASES` |
#' | Describe | `MISSING VALUES`, `VARIABLE LABELS`, `VALUE LABELS`, `ADD VALUE LABELS`, |
#' | | `RENAME VARIABLES`, `DELETE VARIABLES`, `ALTER TYPE`, `FORMATS` |
#'
#' They follow SPSS's rules for missing values, and transformations wait for the next command that
#' reads the cases, as they do there. `SET` heeds `SEED`, `MXLOOPS` and `DECIMAL`. Random numbers
#' are R's, not SPSS's. Housekeeping such as `OUTPUT`, `OMS` and `TITLE` changes nothing.
#'
#' In an expression, a date is the number of seconds since 14 October 1582, and a duration is in
#' seconds too. A procedure refuses a file's dates, so `COMPUTE` a copy. Text has no trailing
#' spaces, is cut to its declared width in bytes, is blank where R has `NA`, and is ordered by its
#' characters' codes. `SORT CASES` ends `TEMPORARY` before it sorts.
#'
#' Expressions may use SPSS's arithmetic, statistical, missing-value, text and date functions, `LAG`
#' and `$CASENUM`. `CDF`, `IDF`, `SIG`, `PDF` and `RV` know the normal, lognormal, t, F, chi-square,
#' beta, gamma, exponential, uniform, logistic, Cauchy, Weibull and the discrete distributions.
#'
#' # Files
#'
#' A file is looked for as it and any `CD` name it, then by its last part beside the syntax. If not
#' found, or a dataset is activated that the syntax never names, `data` is used for it with one
#' warning. `data` never stands for two different files. `INSERT` reads only within the syntax's own
#' folder. Syntax is never evaluated as R, runs no program, and writes only in `write_to`. So in a
#' script, plots are drawn only if a graphics device is open.
#'
#' # What is skipped or refused
#'
#' The whole file is read before any of it runs.
#'
#' * Stray text, such as a note without its asterisk, is passed over with a warning.
#' * So is a request for output that this package lacks. A whole procedure, such as `MIXED`,
#'   `FACTOR`, a `MATRIX` program or an extension command, leaves a note in the output. If it would
#'   have saved variables or a file, the run stops where one is first needed.
#' * Once some analysis has run, another that lacks one of its variables is skipped in the same way,
#'   unless it would save something. So is a `COMPUTE` of a new variable.
#' * So is a table or chart of the data that cannot be made, such as a crosstab of identifiers.
#' * Anything else that could change the data or the numbers is an error with its line and column.
#'   So is a misspelt command.
#'
#' # Limits
#'
#' An expression may nest 30 deep and have 500 words and signs. `DO IF` and `LOOP` may nest 25 deep,
#' macros 25, and `DO REPEAT` and inserted files 10. A case may make 100,000 passes of one loop and
#' those within it. `DO REPEAT` may make 20,000 commands. Macros may take 20,000 steps and give a
#' million words and signs, and the whole may have 50,000 commands.
#'
#' @param file The name of a syntax file.
#' @param text Syntax as a character vector, instead of `file`.
#' @param data A data frame to start from. A weight that its file was saved with is on, as it is
#'   after `GET FILE`.
#' @param show_code `TRUE` prints the R code of each command.
#' @param quiet `TRUE` prints and draws nothing.
#' @param encoding Of `file` and those that it inserts, as in [read_data()].
#' @param write_to A folder. `SAVE` writes there, under the last part of its file's name, and
#'   replaces a file of that name unless this run saved it from another folder. By default
#'   nothing is written.
#' @return A list of class `plumbline_syntax`, invisibly unless `quiet`. `$results` has an object
#'   for each procedure in order (and for each of its outcomes), `$data` the data at the end,
#'   `$files` the data that was saved, and `$code` the lines of an R script that does the same. It
#'   can go to [write_output()].
#' @examples
#' run_syntax(data = mtcars, show_code = TRUE, text = "
#'   COMPUTE litres = 235.2 / mpg.
#'   REGRESSION /STATISTICS COEFF R CHANGE /DEPENDENT litres
#'     /METHOD=ENTER wt /METHOD=ENTER hp qsec.
#' ")
#' @export
run_syntax <- function(file = NULL, text = NULL, data = NULL, show_code = FALSE, quiet = FALSE,
                       encoding = "UTF-8", write_to = NULL) {
  if (!is.null(data) && !is.data.frame(data)) {
    refuse("`data` must be a data frame, not {describe_value(data)}.")
  }
  check_flag(show_code)
  check_flag(quiet)
  if (!is.null(write_to)) {
    check_string(write_to)
    if (!dir.exists(write_to)) refuse("`write_to` must be a folder, and \"{write_to}\" is not.")
  }
  commands <- read_syntax(file, text, encoding)
  session <- new_session(if (!is.null(file)) dirname(file), write_to, show_code, quiet)
  supply_data(session, data, commands)
  run_commands(session, commands)
  finish_reading(session)
  result <- list(
    results = session$results, data = session$env$data, files = as.list(session$env$files),
    code = whole_script(session), output = session$output
  )
  class(result) <- "plumbline_syntax"
  if (quiet) result else invisible(result)
}

supply_data <- function(session, data, commands) {
  if (inherits(data, "data.table")) data <- list2DF(rlang::duplicate(as.list(data)))
  unnamed <- duplicated(names(data)) | names(data) %in% c("", NA)
  if (any(unnamed)) refuse("Column {which(unnamed)[1]} of `data` needs a name of its own.")
  session$env$data <- data
  session$is_supplied <- !is.null(data)
  adopt_state(session)
  opens <- vapply(commands, `[[`, "", "name") %in% c("GET", "GET DATA", "DATASET")
  if (session$is_supplied && any(opens)) run_code(session, quote(supplied <- data))
}
