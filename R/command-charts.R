# GRAPH, PLOT, PPLOT and TSPLOT.

other_charts <- c("PIE", "ERRORBAR", "HILO", "PARETO")
chart_options <- c(
  "SUBTITLE", "FOOTNOTE", "TEMPLATE", "PANEL", "HSIZE", "VSIZE", "HORIZONTAL", "VERTICAL",
  "SYMBOLS", "CUTPOINT", "INTERVAL"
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
    BAR = function() spec$chart <- scan_summary_chart(cursor, "bar"),
    LINE = function() spec$chart <- scan_summary_chart(cursor, "line"),
    HISTOGRAM = function() {
      keyword_in_parentheses(cursor, "NORMAL")
      accept(cursor, "=")
      spec$chart <- list(kind = "histogram", x = scan_name(cursor))
    },
    TITLE = function() spec$title <- paste(scan_several(cursor, scan_string), collapse = " "),
    MISSING = missing_handler(cursor, spec, c("LISTWISE", "VARIABLEWISE", "NOREPORT"))
  ))
  if (!is.null(spec$chart)) {
    return(function(session) run_chart(session, c(spec$chart, title = spec$title)))
  }
  if (is.null(spec$sides)) {
    skip_command(cursor, "of this kind is not supported, and is skipped.")
    return(function(session) NULL)
  }
  function(session) {
    names <- find_variable_list(session, unlist(spec$sides, recursive = FALSE))
    arguments <- list(missing = if (is.null(spec$missing$VARIABLEWISE)) "listwise")
    analysis <- correlations_code(session, names, arguments)
    run_procedure(session, "Graph", analysis, plots = list(plot_code(main = spec$title)))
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
  }
}

parse_pplot <- function(cursor) {
  spec <- list2env(list(kind = "pp"))
  normal_only <- function() if (!accept(cursor, "NORMAL")) leave_out_chart(cursor, spec)
  parse_series_chart(cursor, spec, "P-Plot", c("NOSTANDARDIZE", "FRACTION", "TIES", "PLOT"), list(
    TYPE = function() {
      spec$kind <- if (next_is(cursor, "Q")) "qq" else "pp"
      skip_subcommand(cursor)
    },
    DISTRIBUTION = normal_only, STANDARDIZE = function() leave_out_chart(cursor, spec)
  ))
}

parse_tsplot <- function(cursor) {
  spec <- list2env(list(kind = "sequence"))
  id <- list(ID = value_into(cursor, spec, "id", scan_name))
  parse_series_chart(cursor, spec, "Sequence Plot", c("FORMAT", "MARK", "SPLIT"), id)
}

leave_out_chart <- function(cursor, spec) {
  spec$left_out <- TRUE
  skip_subcommand(cursor)
}

# A chart of transformed values would be another chart, so it is skipped whole.
parse_series_chart <- function(cursor, spec, title, unchanging, handlers) {
  transforming <- list()
  transforming[c("LN", "DIFF", "SDIFF", "APPLY")] <- list(function() leave_out_chart(cursor, spec))
  scan_subcommands(cursor, first = "VARIABLES", c(
    VARIABLES = value_into(cursor, spec, "variables", scan_variables), handlers, transforming,
    ignored_handlers(cursor, c("NOLOG", "PERIOD", unchanging))
  ))
  demand_variables(cursor, spec$variables)
  if (isTRUE(spec$left_out)) {
    skip_command(cursor, "of this kind is not supported, and is skipped.")
    return(function(session) NULL)
  }
  function(session) {
    formula <- call("~", sum_of_names(find_variable_list(session, spec$variables)))
    along <- if (!is.null(spec$id)) data_column(find_variable(session, spec$id))
    analysis <- analysis_call(session, "descriptive_table", formula)
    run_procedure(session, title, analysis, plots = list(plot_code(spec$kind, along = along)))
  }
}
