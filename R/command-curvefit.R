parse_curvefit <- function(cursor) {
  spec <- new.env()
  scan_subcommands(cursor, first = "VARIABLES", skipped = c("ID", "TEMPLATE", "CIN"), list(
    VARIABLES = function() {
      spec$lists <- list(scan_variables(cursor), if (accept(cursor, "WITH")) scan_variables(cursor))
    },
    MODEL = options_into(cursor, spec, "models", c(toupper(names(curve_formulas)), "ALL")),
    PRINT = options_into(cursor, spec, "print", "ANOVA"),
    PLOT = options_into(cursor, spec, "plot", c("FIT", "NONE")), CONSTANT = function() NULL,
    NOCONSTANT = function() spec$other <- "with no constant", SAVE = function() {
      spec$other <- "with SAVE"
      skip_subcommand(cursor)
    }
  ))
  demand_variables(cursor, spec$lists)
  if (is.null(spec$lists[[2]])) spec$other <- "over time"
  if (!is.null(spec$other)) {
    return(parse_skipped(cursor, spec$other))
  }
  curves <- tolower(names(spec$models) %||% "LINEAR")
  if ("all" %in% curves) curves <- names(curve_formulas)
  shown <- if (is.null(spec$print$ANOVA)) "curves" else c("model_summary", "anova", "coefficients")
  function(session) {
    for (names in choices_of_variables(session, spec$lists)) {
      formula <- call("~", as.symbol(names[1]), as.symbol(names[2]))
      analysis <- analysis_call(session, "curve_fit", formula, list(curves = curves))
      plots <- c(if (is.null(spec$plot$NONE)) plot_code())
      run_description(session, "Curve Fit", analysis, list(tables_code(shown)), plots)
    }
  }
}
