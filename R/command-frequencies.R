# FREQUENCIES and CROSSTABS.

summary_keywords <- c(
  descriptive_keywords,
  MEDIAN = "median", MODE = "mode", SESKEW = "se_skewness", SEKURT = "se_kurtosis"
)

scan_numbers <- function(cursor) {
  unlist(scan_several(cursor, function(cursor) if (!accept(cursor, ",")) scan_number(cursor)))
}

parse_frequencies <- function(cursor) {
  spec <- new.env()
  chart <- function(kind) {
    function() {
      spec$plots <- c(spec$plots, plot_code(kind, percent = if (next_is(cursor, "PERCENT")) TRUE))
      skip_subcommand(cursor)
    }
  }
  keywords <- c(names(summary_keywords), "DEFAULT", "ALL", "NONE")
  scan_subcommands(cursor, first = "VARIABLES", skipped = "PIECHART", c(list(
    VARIABLES = value_into(cursor, spec, "variables", scan_variables),
    STATISTICS = function() spec$statistics <- names(scan_options(cursor, keywords)) %||% "DEFAULT",
    NTILES = function() {
      parts <- scan_count(cursor, 2, 100)
      spec$percents <- c(spec$percents, 100 * seq_len(parts - 1) / parts)
    },
    PERCENTILES = function() spec$percents <- c(spec$percents, scan_numbers(cursor)),
    FORMAT = options_into(cursor, spec, "format", c("NOTABLE", "AVALUE", "TABLE")),
    MISSING = missing_handler(cursor, spec, character()),
    HISTOGRAM = chart("histogram"), BARCHART = chart("bar")
  ), ignored_handlers(cursor, "ORDER")))
  demand_variables(cursor, spec$variables)
  shown <- c(
    "counts", asked_summaries(spec$statistics, summary_keywords),
    if (!is.null(spec$percents)) "percentiles",
    if (is.null(spec$format$NOTABLE)) "frequencies"
  )
  function(session) {
    names <- without_times(session, spec$variables)
    if (length(names) == 0) {
      return(NULL)
    }
    formula <- call("~", sum_of_names(names))
    analysis <- analysis_call(
      session, "frequency_table", formula, list(percentiles = spec$percents)
    )
    run_description(session, "Frequencies", analysis, list(tables_code(shown)), spec$plots)
  }
}

without_times <- function(session, variables) {
  names <- find_variable_list(session, variables)
  times <- Filter(function(name) is_time(session$env$data[[name]]), names)
  if (length(times) > 0) {
    caution("dates and times are not counted, so {enumerate(times)} is skipped.")
  }
  setdiff(names, times)
}

# Lists of variables that BY divides.
scan_by_lists <- function(cursor) {
  lists <- list(scan_variables(cursor))
  while (accept(cursor, "BY")) lists <- c(lists, list(scan_variables(cursor)))
  lists
}

# Every choice of one variable from each list, the first changing slowest.
choices_of_variables <- function(session, lists) {
  names <- lapply(lists, find_variable_list, session = session)
  choices <- as.matrix(rev(expand.grid(rev(names), stringsAsFactors = FALSE)))
  Filter(Negate(anyDuplicated), lapply(seq_len(nrow(choices)), function(i) unname(choices[i, ])))
}

cell_keywords <- c(
  COUNT = "n", EXPECTED = "expected", ROW = "row_percent", COLUMN = "column_percent",
  TOTAL = "total_percent", RESID = "residual", SRESID = "standardized", ASRESID = "adjusted"
)

parse_crosstabs <- function(cursor) {
  spec <- new.env()
  tests <- c("CHISQ", "PHI", "CC", "CORR", "ALL", "NONE")
  skipped <- c("METHOD", "SHOWDIM", "HIDESMALLCOUNTS")
  scan_subcommands(cursor, first = "TABLES", skipped = skipped, list(
    TABLES = function() {
      lists <- scan_by_lists(cursor)
      if (length(lists) < 2) refuse_token(cursor, "BY")
      spec$tables <- c(spec$tables, list(lists))
    },
    STATISTICS = function() spec$tests <- names(scan_options(cursor, tests)) %||% "CHISQ",
    CELLS = function() {
      spec$cells <- names(scan_options(cursor, c(names(cell_keywords), "ALL", "NONE"))) %||%
        c("COUNT", "ROW", "COLUMN", "TOTAL")
    },
    FORMAT = options_into(cursor, spec, "format", c("AVALUE", "TABLES", "NOTABLES")),
    COUNT = options_into(cursor, spec, "count", c("ROUND", "CELL")),
    MISSING = missing_handler(cursor, spec, "TABLE"), BARCHART = function() spec$chart <- TRUE
  ))
  demand_variables(cursor, spec$tables)
  asked <- function(keywords, among) any(c(keywords, "ALL") %in% among)
  cells <- cell_keywords[vapply(names(cell_keywords), asked, NA, spec$cells %||% "COUNT")]
  tables <- tables_code(c(
    "cases", if (is.null(spec$format$NOTABLES)) cells, if (asked("CHISQ", spec$tests)) "tests",
    if (asked(tests[2:4], spec$tests)) "measures"
  ))
  function(session) {
    for (names in unlist(lapply(spec$tables, choices_of_variables, session = session), FALSE)) {
      analysis <- analysis_call(session, "cross_table", call("~", sum_of_names(names)))
      run_description(
        session, "Crosstabs", analysis, list(tables), c(if (isTRUE(spec$chart)) plot_code())
      )
    }
  }
}
