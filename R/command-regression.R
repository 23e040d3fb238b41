parse_regression <- function(cursor) {
  spec <- new.env()
  spec$token <- current_token(cursor)
  options <- function(...) options_into(cursor, spec, ...)
  method_handler <- function(method) function() scan_method(cursor, spec, method)
  methods <- lapply(setNames(nm = toupper(block_markers)), method_handler)
  scan_subcommands(cursor, skipped = c("WIDTH", "TEMPLATE", "OUTFILE"), c(methods, list(
    METHOD = function() scan_method(cursor, spec, demand_keyword(cursor, names(methods))),
    VARIABLES = function() {
      spec$variables <- if (is.null(in_parentheses(cursor, scan_name))) scan_variables(cursor)
    },
    DEPENDENT = function() {
      if (!is.null(spec$dependent)) close_equation(spec)
      spec$dependent <- scan_variables(cursor)
    },
    STATISTICS = options("statistics", c(names(syntax_statistics), "DEFAULTS", "ALL")),
    CRITERIA = function() {
      if (!is.null(spec$criteria) && !is.null(spec$blocks)) {
        refuse_unsupported(current_token(cursor), "changing CRITERIA between blocks")
      }
      spec$criteria <- scan_criteria(cursor, spec$criteria)
    },
    DESCRIPTIVES = options(
      "descriptives", c("MEAN", "STDDEV", "CORR", "SIG", "N", "DEFAULTS", "ALL", "NONE")
    ),
    MISSING = options("missing", c("LISTWISE", "PAIRWISE", "MEANSUBSTITUTION"), refuse_unsupported),
    ORIGIN = function() spec$origin <- TRUE, NOORIGIN = function() spec$origin <- NULL,
    REGWGT = function() spec$weights <- scan_name(cursor),
    SELECT = function() spec$select <- scan_selection(cursor),
    RESIDUALS = options("residuals", residual_keywords),
    CASEWISE = options(
      "casewise", c("OUTLIERS", "PLOT", "ALL", "DEFAULTS", "DEPENDENT", "PRED", "RESID")
    ),
    SCATTERPLOT = function() {
      spec$scatterplots <- c(spec$scatterplots, scan_several(cursor, scan_scatterplot))
    },
    PARTIALPLOT = function() {
      spec$partial <- if (at_subcommand_end(cursor)) list() else scan_variables(cursor)
    },
    SAVE = options("save", c(names(saved_statistics), "FITS"), refuse_unsupported)
  )))
  close_equation(spec)
  cursor$saves <- any(lengths(lapply(spec$equations, `[[`, "save")) > 0)
  function(session) {
    for (equation in spec$equations) {
      outcomes <- find_variable_list(session, equation$dependent)
      for (outcome in outcomes) run_regression(session, equation, outcome, outcomes)
    }
  }
}

residual_keywords <- c("DURBIN", "HISTOGRAM", "NORMPROB", "OUTLIERS", "ID", "DEFAULTS")

# Each DEPENDENT has its own methods, and its own requests about residuals.
close_equation <- function(spec) {
  if (is.null(spec$dependent) || is.null(spec$blocks)) {
    refuse_at(spec$token, "REGRESSION needs /DEPENDENT and /METHOD.")
  }
  # Another kind of residual would pick other cases as outliers.
  for (other in other_residuals(spec$casewise$PLOT)) {
    skip_output(other, paste("CASEWISE by", other$word, "in place of ZRESID"))
    spec$casewise <- NULL
  }
  plotted <- lapply(spec$residuals[c("HISTOGRAM", "NORMPROB")], other_residuals)
  for (other in unlist(plotted, recursive = FALSE)) {
    skip_output(other, paste("plotting", other$word, "in place of ZRESID"))
  }
  for (option in c(spec$save, spec$residuals[names(spec$residuals) %in% c("ID", "OUTLIERS")])) {
    if (!all(vapply(option$arguments, is.list, NA))) {
      refuse_at(option$token, "{option$token$word} takes a name.")
    }
  }
  equation <- as.list(spec)
  equation$worst <- worst_measures(spec)
  regression_tables_code(equation)
  spec$equations <- c(spec$equations, list(equation[names(equation) != "equations"]))
  for (field in c("blocks", "residuals", "casewise", "scatterplots", "partial", "save")) {
    if (exists(field, spec, inherits = FALSE)) rm(list = field, envir = spec)
  }
}

worst_measures <- function(spec) {
  measures <- toupper(outlier_measures)
  named <- vapply(spec$residuals$OUTLIERS$arguments, function(token) {
    found <- c(measures[measures == token$word], measures[abbreviates(token$word, measures)])
    if (length(found) == 0) skip_output(token, paste("listing outliers by", token$word))
    tolower(found[1])
  }, "")
  if (any(c("OUTLIERS", "DEFAULTS") %in% residual_requests(spec))) {
    if (all(is.na(named))) "zresid" else unique(named[!is.na(named)])
  }
}

# The last of PIN and FIN holds, as does the last of POUT and FOUT.
scan_criteria <- function(cursor, criteria) {
  rivals <- c(PIN = "FIN", FIN = "PIN", POUT = "FOUT", FOUT = "POUT")
  keywords <- c(names(rivals), "TOLERANCE", "MAXSTEPS", "CIN", "DEFAULTS")
  options <- scan_options(cursor, keywords, refuse_unsupported)
  criteria <- criteria %||% list()
  for (name in names(options)) {
    if (name == "DEFAULTS") criteria <- list()
    criteria[intersect(rivals[name], names(criteria))] <- NULL
    option_number(options[[name]])
    criteria[[name]] <- options[[name]]
  }
  criteria
}

syntax_statistics <- c(
  COEFF = "coeff", OUTS = "outs", R = "r", ANOVA = "anova", CI = "ci", CHANGE = "change",
  ZPP = "zpp", TOLERANCE = "tol", COLLIN = "collin", BCOV = "bcov", SELECTION = "selection"
)

scan_method <- function(cursor, spec, method) {
  accept(cursor, "=")
  scan_subset <- function(cursor) {
    in_parentheses(cursor, scan_variables) %||% refuse_token(cursor, "variables in parentheses")
  }
  subsets <- if (method == "TEST") {
    scan_several(cursor, scan_subset)
  } else if (!at_subcommand_end(cursor)) {
    list(scan_variables(cursor))
  }
  spec$blocks <- c(spec$blocks, list(list(method = tolower(method), subsets = subsets)))
}

# A variable, a relation and a value. As an expression, it would take the next slash for a division.
scan_selection <- function(cursor) {
  token <- scan_name(cursor)
  relations <- operator_levels[[comparison_level]]
  if (!next_is(cursor, names(relations))) refuse_token(cursor, "a relation such as EQ")
  relation <- relations[[advance(cursor)$word]]
  value <- scan_value(cursor)
  function(session) {
    name <- find_variable(session, token)
    check_same_type(list(variable_value(session, name), value_type(value)), token)
    # The analysis blanks missing codes itself, and they must not then be read as blank text.
    as_text <- is.character(value) && is.null(attr(session$env$data[[name]], "na_values"))
    call(relation, if (as_text) stored_values(session, name) else as.symbol(name), value)
  }
}

# (*ZRESID, *ZPRED), where a star marks a case statistic.
scan_scatterplot <- function(cursor) {
  axis <- function(cursor) {
    accept(cursor, ",")
    if (accept(cursor, "*")) {
      list(statistic = tolower(demand_keyword(cursor, plotted_statistics())))
    } else {
      scan_name(cursor)
    }
  }
  in_parentheses(cursor, function(cursor) list(axis(cursor), axis(cursor))) %||%
    refuse_token(cursor, "(")
}

plotted_statistics <- function() {
  intersect(
    names(saved_statistics), toupper(setdiff(names(case_statistic_labels), c("dfbeta", "sdbeta")))
  )
}

run_regression <- function(session, spec, outcome, outcomes) {
  if (spec$blocks[[1]]$method == "remove") {
    caution("REMOVE cannot be the first method, so ENTER is inserted before it, as SPSS does.")
    spec$blocks <- c(list(replace(spec$blocks[[1]], "method", "enter")), spec$blocks)
  }
  listed <- if (!is.null(spec$variables)) find_variable_list(session, spec$variables)
  blocks <- lapply(spec$blocks, block_code, session, listed, outcomes)
  predictors <- unique(unlist(lapply(blocks, all.vars)))
  unused <- setdiff(c(listed, outcomes, session$bootstrap$complete), c(outcome, predictors))
  weights <- if (!is.null(spec$weights)) find_variable(session, spec$weights)
  selection <- if (!is.null(spec$select)) spec$select(session)
  missing <- c(PAIRWISE = "pairwise", MEANSUBSTITUTION = "mean")[names(spec$missing)]
  methods <- intersect(vapply(spec$blocks, `[[`, "", "method"), selection_methods)
  formula <- call("~", as.symbol(outcome), sum_of(c(if (isTRUE(spec$origin)) 0, blocks)))
  arguments <- list(
    weights = if (!is.null(weights)) as.symbol(weights),
    missing = if (any(!is.na(missing))) unname(na.omit(missing)[1]),
    criteria = if (length(methods) > 0) criteria_code(spec$criteria, methods),
    tolerance = option_number(spec$criteria$TOLERANCE, 1e-4),
    complete = if (length(unused) > 0) all_complete(unused)
  )
  conditions <- c(positive_only(session, weights), selection)
  analysis <- analysis_call(session, "regress", formula, arguments, conditions)
  plots <- regression_plots_code(session, spec, listed)
  id <- spec$residuals$ID$arguments
  tables <- regression_tables_code(spec, if (length(id) > 0) find_variable(session, id[[1]]))
  # With any choice beyond which tables to show, the result keeps its tables as they were asked for.
  asked <- c(if (length(tables) > 3) tables[-3], session$bootstrap$code)
  tables <- c(tables, if (!is.null(session$bootstrap)) bquote(.(asked_tables)["bootstrap"]))
  unselected <- unselected_code(session, selection, arguments)
  if (!is.null(unselected)) {
    asked <- c(asked, unselected)
    tables <- c(tables, bquote(.(asked_tables)["validation"]))
  }
  run_procedure(session, "Regression", analysis, tables, plots, asked)
  if (!is.null(spec$save)) save_case_statistics(session, spec, outcome, predictors, weights)
}

# SPSS also tries the equation on the cases that SELECT passes over.
unselected_code <- function(session, selection, arguments) {
  settings <- session$settings
  obstacles <- c(settings$split, settings$weight, arguments$weights, arguments$missing)
  if (is.null(selection) || length(obstacles) > 0) {
    return(NULL)
  }
  kept <- if (!is.null(settings$filter)) call("!=", as.symbol(settings$filter), 0)
  others <- call("subset", quote(data), all_of(c(kept, call("!", selection))))
  call("output_tables", call("cross_validate", quote(result), others, folds = 0))
}

# A method that names no variables takes all that are `listed`.
block_code <- function(block, session, listed, outcome) {
  subsets <- lapply(block$subsets, find_variable_list, session = session, listed = listed)
  if (length(subsets) == 0) subsets <- list(listed)
  subsets <- Filter(length, lapply(subsets, setdiff, outcome))
  if (length(subsets) == 0) refuse("{toupper(block$method)} has no predictors. List them after it.")
  call_with(block$method, lapply(subsets, sum_of_names))
}

criteria_code <- function(criteria, methods) {
  entry <- if (is.null(criteria$FIN)) c(p_in = "PIN") else c(f_in = "FIN")
  removal <- if (is.null(criteria$FOUT)) c(p_out = "POUT") else c(f_out = "FOUT")
  # A limit that is not given has the scale of the one that is.
  if (is.null(criteria[[entry]]) && removal == "FOUT") entry <- c(f_in = "FIN")
  if (is.null(criteria[[removal]]) && entry == "FIN") removal <- c(f_out = "FOUT")
  usual <- c(PIN = .05, POUT = .10, FIN = 3.84, FOUT = 2.71)
  limits <- lapply(c(entry, removal), function(name) option_number(criteria[[name]], usual[[name]]))
  cycles <- isTRUE(c(limits$f_out >= limits$f_in, limits$p_out <= limits$p_in))
  # SPSS mends a limit for removal that would let terms cycle.
  if ("stepwise" %in% methods && cycles) {
    limits[[2]] <- if (entry == "FIN") 0.9 * limits$f_in else min(1.1 * limits$p_in, 1)
    caution("the limit for removal would let terms cycle, so it is set to {limits[[2]]}.")
  }
  limits <- limits[c(any(methods != "backward"), any(methods != "forward"))]
  as.call(c(quote(step_criteria), limits, max_steps = option_number(criteria$MAXSTEPS)))
}

regression_tables_code <- function(spec, id = NULL) {
  asked <- names(spec$statistics) %||% "DEFAULTS"
  keywords <- c(
    syntax_statistics[intersect(asked, names(syntax_statistics))],
    if ("DEFAULTS" %in% asked) "default" else "variables_entered",
    if ("ALL" %in% asked) syntax_statistics,
    if (!is.null(spec$descriptives) && is.null(spec$descriptives$NONE)) "descriptives",
    if (any(c("DURBIN", "DEFAULTS") %in% residual_requests(spec))) "durbin",
    if (!is.null(spec$casewise)) "casewise",
    if (any(c("residuals", "casewise", "scatterplots", "partial", "save") %in% names(spec))) {
      "residuals"
    }
  )
  level <- option_number(spec$statistics$CI, 95) / 100
  outliers <- if (is.null(spec$casewise$ALL)) option_number(spec$casewise$OUTLIERS) else 0
  if (level <= 0 || level >= 1) refuse_at(spec$statistics$CI$token, "CI takes a percentage.")
  tables_code(keywords,
    level = if (level != .95) level, outliers = if (!identical(outliers, 3)) outliers,
    worst = spec$worst, id = if (!is.null(id)) data_column(id)
  )
}

other_residuals <- function(option) {
  Filter(function(x) is.list(x) && !abbreviates(x$word, "ZRESID"), option$arguments)
}

residual_requests <- function(spec) {
  if (!is.null(spec$residuals)) names(spec$residuals) %||% "DEFAULTS"
}

regression_plots_code <- function(session, spec, listed) {
  kinds <- c(HISTOGRAM = "histogram", NORMPROB = "pp")
  asked <- residual_requests(spec)
  kinds <- kinds[names(kinds) %in% asked | "DEFAULTS" %in% asked]
  scatterplots <- lapply(spec$scatterplots, function(axes) {
    names <- vapply(axes, function(axis) axis$statistic %||% find_variable(session, axis), "")
    check_no_times(session, names)
    plot_code(call("~", as.symbol(names[1]), as.symbol(names[2])), data = quote(data))
  })
  every <- length(spec$partial) == 0 || spec$partial[[1]]$from$word == "ALL"
  c(
    lapply(unname(kinds), plot_code), scatterplots,
    if (!is.null(spec$partial)) {
      plot_code("partial", terms = if (!every) find_variable_list(session, spec$partial, listed))
    }
  )
}
