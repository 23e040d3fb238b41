parse_t_test <- function(cursor) {
  spec <- list2env(list(level = .95))
  scan_subcommands(cursor, list(
    TESTVAL = value_into(cursor, spec, "mu", scan_number),
    GROUPS = function() {
      spec$group <- scan_name(cursor)
      spec$values <- unlist(list_in_parentheses(cursor, scan_value)) %||% c(1, 2)
    },
    VARIABLES = value_into(cursor, spec, "variables", scan_variables),
    PAIRS = function() {
      spec$pairs <- list(scan_variables(cursor), if (accept(cursor, "WITH")) scan_variables(cursor))
      spec$in_step <- !is.null(keyword_in_parentheses(cursor, "PAIRED"))
    },
    ES = function() {
      options <- scan_options(cursor, c("DISPLAY", "STANDARDIZER"))
      spec$plain <- identical(options$DISPLAY$arguments[[1]]$word, "FALSE")
      other <- options$STANDARDIZER$arguments[[1]]
      if (!is.null(other) && other$word != "SD") {
        skip_output(other, paste("standardizing by", other$word))
      }
    },
    CRITERIA = function() {
      options <- scan_options(cursor, c("CI", "CIN"), refuse_unsupported)
      level <- option_number(options[1][[1]], .95)
      spec$level <- check_level(if (level > 1) level / 100 else level)
    },
    MISSING = missing_handler(cursor, spec, c("ANALYSIS", "LISTWISE"))
  ))
  if (length(c(spec$mu, spec$group$text, spec$in_step)) != 1 || length(spec$values) > 2) {
    refuse("it needs one of TESTVAL, GROUPS and PAIRS.")
  }
  if (is.null(spec$pairs)) demand_variables(cursor, spec$variables)
  function(session) run_t_tests(session, spec)
}

run_t_tests <- function(session, spec) {
  sides <- lapply(
    spec$pairs %||% list(spec$variables), find_variable_list, session = session, once = FALSE
  )
  formulas <- if (is.null(spec$pairs)) {
    group <- if (!is.null(spec$group)) t_group_code(session, spec)
    lapply(sides[[1]], function(name) call_with("~", as.symbol(name), group))
  } else {
    lapply(t_pairs(sides, spec), function(pair) call("~", sum_of_names(pair)))
  }
  arguments <- list(
    mu = spec$mu, paired = if (!is.null(spec$pairs)) TRUE,
    groups = if (length(spec$values) == 2) spec$values
  )
  conditions <- if (!is.null(spec$missing$LISTWISE)) all_complete(unique(unlist(sides)))
  level <- if (spec$level != .95) spec$level
  shown <- c("descriptives", "correlation", "test", if (!isTRUE(spec$plain)) "effect_sizes")
  tables <- list(tables_code(shown, level = level))
  for (formula in formulas) {
    analysis <- analysis_call(session, "t_test", formula, arguments, conditions)
    run_procedure(session, "T-Test", analysis, tables, asked = if (!is.null(level)) tables)
  }
}

# One value is a cut point, and those that reach it are the first group.
t_group_code <- function(session, spec) {
  group <- as.symbol(find_variable(session, spec$group))
  if (length(spec$values) == 2) {
    return(group)
  }
  labels <- paste(c(">=", "<"), spec$values)
  bquote(factor(.(group) < .(spec$values), c(FALSE, TRUE), .(labels)))
}

t_pairs <- function(sides, spec) {
  if (is.null(sides[[2]])) {
    if (length(sides[[1]]) < 2) refuse("PAIRS needs two variables.")
    return(utils::combn(sides[[1]], 2, simplify = FALSE))
  }
  if (!spec$in_step) {
    return(asplit(matrix_cells(sides[[1]], sides[[2]]), 1))
  }
  if (length(sides[[1]]) != length(sides[[2]])) refuse("PAIRED needs two lists of one length.")
  Map(c, sides[[1]], sides[[2]])
}
