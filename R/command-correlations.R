# CORRELATIONS and PARTIAL CORR.

# a b WITH c asks for part of the matrix of a, b and c, and gets all of it.
scan_matrix_variables <- function(cursor) {
  c(scan_variables(cursor), if (accept(cursor, "WITH")) scan_variables(cursor))
}

correlations_code <- function(session, names, arguments = list(), conditions = list()) {
  analysis_call(session, "correlation_table", call("~", sum_of_names(names)), arguments, conditions)
}

correlation_keywords <- function(spec, tails) {
  asked <- function(keyword) any(c(keyword, "ALL") %in% names(spec$statistics))
  c(
    if (asked("DESCRIPTIVES")) "descriptives", "correlations", if (asked("XPROD")) "xprod",
    if (!is.null(tails$ONETAIL)) "one_tailed"
  )
}

correlation_layouts <- c("TWOTAIL", "ONETAIL", "SIG", "NOSIG", "FULL", "LOWER", "LNODIAG")

parse_correlations <- function(cursor) {
  spec <- new.env()
  scan_subcommands(cursor, first = "VARIABLES", skipped = c("CI", "FORMAT"), list(
    VARIABLES = function() spec$lists <- c(spec$lists, list(scan_matrix_variables(cursor))),
    PRINT = options_into(cursor, spec, "print", correlation_layouts),
    STATISTICS = options_into(cursor, spec, "statistics", c("DESCRIPTIVES", "XPROD", "ALL")),
    MISSING = missing_handler(cursor, spec, c("PAIRWISE", "LISTWISE"))
  ))
  demand_variables(cursor, spec$lists)
  function(session) {
    arguments <- list(missing = if (!is.null(spec$missing$LISTWISE)) "listwise")
    tables <- list(tables_code(correlation_keywords(spec, spec$print)))
    for (variables in spec$lists) {
      analysis <- correlations_code(session, find_variable_list(session, variables), arguments)
      run_procedure(session, "Correlations", analysis, tables)
    }
  }
}

parse_partial_corr <- function(cursor) {
  spec <- new.env()
  scan_subcommands(cursor, first = "VARIABLES", skipped = "FORMAT", list(
    VARIABLES = function() {
      if (!is.null(spec$variables)) {
        refuse_unsupported(current_token(cursor), "a second list of variables")
      }
      spec$variables <- scan_matrix_variables(cursor)
      demand(cursor, "BY")
      spec$controls <- scan_variables(cursor)
      spec$order <- in_parentheses(cursor, scan_number)
    },
    SIGNIFICANCE = options_into(cursor, spec, "tails", c("TWOTAIL", "ONETAIL")),
    STATISTICS = options_into(cursor, spec, "statistics", c("DESCRIPTIVES", "CORR", "ALL", "NONE")),
    MISSING = missing_handler(cursor, spec, "LISTWISE")
  ))
  demand_variables(cursor, spec$variables)
  function(session) {
    names <- find_variable_list(session, spec$variables)
    controls <- find_variable_list(session, spec$controls)
    if (!is.null(spec$order) && spec$order != length(controls)) {
      refuse("only the order {length(controls)}, with every control, is supported.")
    }
    tables <- list(tables_code(setdiff(correlation_keywords(spec, spec$tails), "xprod")))
    if (any(c("CORR", "ALL") %in% names(spec$statistics))) {
      zero_order <- correlations_code(session, union(names, controls), list(missing = "listwise"))
      tables <- c(call("output_tables", zero_order, "correlations"), tables)
    }
    analysis <- correlations_code(session, names, list(control = call("~", sum_of_names(controls))))
    run_procedure(session, "Partial Correlations", analysis, tables)
  }
}
