parse_reliability <- function(cursor) {
  spec <- new.env()
  summaries <- c("MEANS", "VARIANCE", "COVARIANCES", "CORRELATIONS")
  scan_subcommands(cursor, first = "VARIABLES", skipped = c("ICC", "FORMAT"), list(
    VARIABLES = value_into(cursor, spec, "variables", scan_variables),
    SCALE = function() {
      if (accept(cursor, "(")) {
        skip_until(cursor, function(cursor) at_end(cursor) || accept(cursor, ")"))
      }
      accept(cursor, "=")
      spec$scales <- c(spec$scales, list(if (!accept(cursor, "ALL")) scan_variables(cursor)))
    },
    MODEL = options_into(cursor, spec, "model", c("ALPHA", "OMEGA")),
    STATISTICS = options_into(
      cursor, spec, "statistics", c("DESCRIPTIVES", "SCALE", "CORRELATIONS", "ALL")
    ),
    SUMMARY = options_into(cursor, spec, "summary", c(summaries, "TOTAL", "ALL")),
    MISSING = missing_handler(cursor, spec, character())
  ))
  demand_variables(cursor, spec$variables)
  asked <- function(keywords, field) any(c(keywords, "ALL") %in% names(spec[[field]]))
  tables <- list(tables_code(c(
    "cases", "reliability", if (asked("DESCRIPTIVES", "statistics")) "items",
    if (asked("CORRELATIONS", "statistics")) "correlations",
    if (asked(summaries, "summary")) "summary",
    if (asked("TOTAL", "summary")) "item_total", if (asked("SCALE", "statistics")) "scale"
  )))
  function(session) {
    listed <- find_variable_list(session, spec$variables)
    for (scale in spec$scales %||% list(NULL)) {
      items <- if (is.null(scale)) listed else find_variable_list(session, scale, listed = listed)
      others <- setdiff(listed, items)
      analysis <- analysis_call(session, "scale_reliability", call("~", sum_of_names(items)),
        conditions = if (length(others) > 0) all_complete(others)
      )
      run_description(session, "Reliability", analysis, tables)
    }
  }
}
