#' What will run?
#'
#' Reads SPSS syntax without any data, and says what [run_syntax()] would do with each command.
#' A command that "runs" can still stop for a reason that lies in the data, such as a variable or
#' a file that is not there.
#'
#' @inheritParams run_syntax
#' @return A data frame with a row for each command, once macros are expanded and files inserted:
#'   its `line`, the `command`, its `status` and the `reason`. The status is `"runs"`; `"skipped"`,
#'   for a procedure that this package lacks or for stray text; or `"refused"`, for what would stop
#'   the run. A command that runs has a reason if some output that it asks for is left out.
#' @examples
#' check_syntax(text = "
#'   SET PRINTBACK=OFF.
#'   FACTOR /VARIABLES=q1 TO q9.
#'   FLIP.
#'   REGRESSION /DEPENDENT y /METHOD=ENTER x.
#' ")
#' @export
check_syntax <- function(file = NULL, text = NULL, encoding = "UTF-8") {
  commands <- refuse_withheld(read_syntax(file, text, encoding))
  shown <- Filter(function(command) command$name != "COMMENT" || length(command$reasons), commands)
  field <- function(name, type) vapply(shown, `[[`, type, name)
  data.frame(
    line = field("line", 0L), command = field("name", ""), status = field("status", ""),
    reason = vapply(shown, function(command) paste(command$reasons, collapse = " "), "")
  )
}

# A run stops where it first needs what a skipped procedure would have made.
refuse_withheld <- function(commands) {
  withheld <- character()
  lost <- NULL
  for (i in seq_along(commands)) {
    command <- commands[[i]]
    if (command$name %in% c("GET", "GET DATA", "DATA LIST", "NEW FILE", "DATASET")) {
      withheld <- character()
      lost <- NULL
    }
    uses_data <- command$status == "runs" && command$name %in% names(command_parsers) &&
      !command$name %in% c("SET", "PRESERVE", "RESTORE", "EXECUTE", "FILE HANDLE", "CD")
    if (command$name == "COMPUTE") withheld <- withheld[!names(withheld) %in% command$words[2]]
    needed <- intersect(command$words, names(withheld))
    reason <- lost %||% if (length(needed) > 0) withheld_reason(needed[1], withheld[[needed[1]]])
    if (uses_data && !is.null(reason)) {
      commands[[i]] <- refused_command(command, paste(place_of(command), reason))
    }
    withheld[command$withholds$names] <- skipped_title(command)
    if (isTRUE(command$withholds$data)) lost <- lost_data_reason(skipped_title(command))
  }
  commands
}
