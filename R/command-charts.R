# GRAPH and PLOT.

other_charts <- c("BAR", "LINE", "PIE", "HISTOGRAM", "ERRORBAR", "HILO", "PARETO")
chart_options <- c(
  "SUBTITLE", "FOOTNOTE", "TEMPLATE", "PANEL", "HSIZE", "VSIZE", "HORIZONTAL", "VERTICAL",
  "SYMBOLS", "CUTPOINT"
)

# Two lists joined by WITH, where whatever follows only decorates the chart.
scan_chart_variables <- function(cursor) {
  sides <- list(scan_variables(cursor), if (accept(cursor, "WITH")) scan_variables(cursor))
  if (!at_subcommand_end(cursor)) {
    skip_output(current_token(cursor), paste("the chart option", current_token(cursor)$word))
  }
  skip_subcommand(cursor)
  sides
}

parse_graph <- function(cursor) {
  spec <- new.env()
  scan_subcommands(cursor, skipped = c(other_charts, chart_options), list(
    SCATTERPLOT = function() {
      token <- current_token(cursor)
      kind <- keyword_in_parentheses(cursor, c("BIVARIATE", "MATRIX", "OVERLAY", "XYZ"))
      accept(cursor, "=")
      spec$sides <- scan_chart_variables(cursor)
      if (any(kind %in% c("OVERLAY", "XYZ"))) {
        skip_output(token, paste(kind, "in place of a matrix"))
      }
    },
    TITLE = function() spec$title <- paste(scan_several(cursor, scan_string), collapse = " "),
    MISSING = missing_handler(cursor, spec, c("LISTWISE", "VARIABLEWISE", "NOREPORT"))
  ))
  function(session) {
    if (!is.null(spec$sides)) {
      names <- find_variable_list(session, unlist(spec$sides, recursive = FALSE))
      arguments <- list(missing = if (is.null(spec$missing$VARIABLEWISE)) "listwise")
      analysis <- correlations_code(session, names, arguments)
      run_procedure(session, "Graph", analysis, plots = list(plot_code(main = spec$title)))
    }
    end_data_pass(session)
  }
}

# PLOT names y before x, the reverse of GRAPH.
parse_plot <- function(cursor) {
  spec <- new.env()
  scan_subcommands(cursor, skipped = chart_options, list(
    PLOT = function() {
      spec$sides <- scan_chart_variables(cursor)
      if (is.null(spec$sides[[2]])) refuse_token(cursor, "WITH")
    },
    FORMAT = options_into(cursor, spec, "format", c("REGRESSION", "DEFAULT")),
    TITLE = function() spec$title <- scan_string(cursor),
    MISSING = missing_handler(cursor, spec, "PLOTWISE")
  ))
  demand_variables(cursor, spec$sides)
  function(session) {
    sides <- lapply(spec$sides, find_variable_list, session = session)
    pairs <- expand.grid(sides, stringsAsFactors = FALSE)
    line <- !is.null(spec$format$REGRESSION)
    plots <- list(plot_code(if (line) "fit", main = spec$title))
    for (i in seq_len(nrow(pairs))) {
      y <- pairs[i, 1]
      x <- pairs[i, 2]
      analysis <- if (line) {
        analysis_call(session, "regress", call("~", as.symbol(y), as.symbol(x)))
      } else {
        correlations_code(session, c(x, y))
      }
      run_procedure(session, "Plot", analysis, plots = plots)
    }
    end_data_pass(session)
  }
}
