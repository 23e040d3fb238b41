# CORRELATIONS, NONPAR CORR and PARTIAL CORR.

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

parse_nonpar_corr <- function(cursor) parse_correlations(cursor, c("SPEARMAN", "KENDALL", "BOTH"))

parse_correlations <- function(cursor, methods = NULL) {
  spec <- new.env()
  scan_subcommands(cursor, first = "VARIABLES", skipped = "FORMAT", list(
    CI = options_into(cursor, spec, "ci", "CILEVEL"),
    VARIABLES = function() spec$lists <- c(spec$lists, list(scan_matrix_variables(cursor))),
    PRINT = options_into(cursor, spec, "print", c(correlation_layouts, methods)),
    STATISTICS = options_into(cursor, spec, "statistics", c("DESCRIPTIVES", "XPROD", "ALL")),
    MISSING = missing_handler(cursor, spec, c("PAIRWISE", "LISTWISE"))
  ))
  demand_variables(cursor, spec$lists)
  asked <- tolower(c(intersect(names(spec$print), methods), methods)[1])
  if (identical(asked, "both")) asked <- c("kendall", "spearman")
  level <- check_level(option_number(spec$ci$CILEVEL, 95) / 100)
  keywords <- c(correlation_keywords(spec, spec$print), if (!is.null(spec$ci)) "ci")
  tables <- list(tables_code(keywords, level = if (level != .95) level))
  function(session) {
    for (variables in spec$lists) {
      for (method in if (is.null(methods)) list(NULL) else asked) {
        arguments <- list(
          missing = if (!is.null(spec$missing$LISTWISE)) "listwise", method = method
        )
        analysis <- correlations_code(session, find_variable_list(session, variables), arguments)
        run <- if (is.null(methods)) run_procedure else run_description
        run(session, "Correlations", analysis, tables)
      }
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
