# EXAMINE and MEANS.

explore_code <- function(session, outcomes, factors, arguments = list(), conditions = list()) {
  formula <- call_with("~", list(sum_of_names(outcomes), sum_of_names(factors)))
  analysis_call(session, "explore", formula, arguments, conditions)
}

parse_examine <- function(cursor) {
  spec <- list2env(list(level = 95, statistics = "DESCRIPTIVES", plots = "BOXPLOT"))
  keywords_into <- function(field, keywords) {
    function() spec[[field]] <- names(scan_options(cursor, c(keywords, "ALL", "NONE")))
  }
  scan_subcommands(cursor, first = "VARIABLES", skipped = "ID", c(list(
    VARIABLES = value_into(cursor, spec, "lists", scan_by_lists),
    STATISTICS = keywords_into("statistics", c("DESCRIPTIVES", "EXTREME")),
    PLOT = keywords_into("plots", c("BOXPLOT", "HISTOGRAM", "NPPLOT")),
    PERCENTILES = function() {
      spec$percents <- unlist(list_in_parentheses(cursor, scan_number))
      spec$tables <- c(spec$tables, "percentiles")
      scan_options(cursor, "HAVERAGE")
    },
    MESTIMATORS = function() {
      spec$tables <- c(spec$tables, "m_estimators")
      skip_subcommand(cursor)
    },
    CINTERVAL = value_into(cursor, spec, "level", scan_number),
    MISSING = missing_handler(cursor, spec, c("LISTWISE", "PAIRWISE", "NOREPORT")),
    NOTOTAL = function() spec$no_total <- TRUE
  ), ignored_handlers(cursor, c("COMPARE", "TOTAL"))))
  demand_variables(cursor, spec$lists)
  check_level(spec$level / 100)
  function(session) run_examine(session, spec)
}

run_examine <- function(session, spec) {
  asked <- function(choices, among) choices[names(choices) %in% among | "ALL" %in% among]
  shown <- c(
    "cases", asked(c(DESCRIPTIVES = "descriptives", EXTREME = "extremes"), spec$statistics),
    spec$tables, asked(c(NPPLOT = "normality"), spec$plots)
  )
  tables <- list(tables_code(shown, level = if (spec$level != 95) spec$level / 100))
  kinds <- asked(c(HISTOGRAM = "histogram", NPPLOT = "qq", BOXPLOT = "boxplot"), spec$plots)
  outcomes <- find_variable_list(session, spec$lists[[1]])
  groupings <- if (length(spec$lists) > 1) choices_of_variables(session, spec$lists[-1])
  if (is.null(groupings) || is.null(spec$no_total)) groupings <- c(list(NULL), groupings)
  arguments <- list(
    percentiles = spec$percents, missing = if (!is.null(spec$missing$PAIRWISE)) "variable"
  )
  # Listwise, a case must have every factor, whichever one a table shows.
  factors <- if (is.null(arguments$missing)) unique(unlist(groupings))
  for (own in groupings) {
    others <- setdiff(factors, own)
    conditions <- if (length(others) > 0) all_complete(others)
    analysis <- explore_code(session, outcomes, own, arguments, conditions)
    plots <- lapply(unname(kinds), plot_code)
    run_description(session, "Explore", analysis, tables, plots, if (spec$level != 95) tables)
  }
}

parse_means <- function(cursor) {
  spec <- new.env()
  keywords <- c(names(summary_keywords), "COUNT", "DEFAULT", "ALL")
  scan_subcommands(cursor, first = "TABLES", skipped = "STATISTICS", list(
    TABLES = function() spec$tables <- c(spec$tables, list(scan_by_lists(cursor))),
    CELLS = function() spec$cells <- names(scan_options(cursor, keywords)),
    MISSING = missing_handler(cursor, spec, "TABLE")
  ))
  demand_variables(cursor, spec$tables)
  cells <- c(setdiff(spec$cells, "DEFAULT"), if ("DEFAULT" %in% spec$cells) c("MEAN", "STDDEV"))
  tables <- list(tables_code(c("cases", "report", asked_summaries(cells, summary_keywords))))
  function(session) {
    for (lists in spec$tables) {
      outcomes <- find_variable_list(session, lists[[1]])
      groupings <- if (length(lists) > 1) choices_of_variables(session, lists[-1])
      for (factors in groupings %||% list(NULL)) {
        analysis <- explore_code(session, outcomes, factors, list(missing = "variable"))
        run_description(session, "Means", analysis, tables)
      }
    }
  }
}
