parse_logistic <- function(cursor) {
  spec <- new.env()
  spec$token <- current_token(cursor)
  options <- function(...) options_into(cursor, spec, ...)
  methods <- c("ENTER", "FSTEP", "BSTEP")
  handlers <- lapply(setNames(nm = methods), function(method) {
    function() scan_logistic_method(cursor, spec, method)
  })
  scan_subcommands(cursor, first = "VARIABLES", skipped = "OUTFILE", c(handlers, list(
    VARIABLES = function() {
      spec$outcome <- scan_name(cursor)
      if (accept(cursor, "WITH")) spec$listed <- scan_products(cursor)
    },
    METHOD = function() scan_logistic_method(cursor, spec, demand_keyword(cursor, methods)),
    CATEGORICAL = function() spec$categorical <- c(spec$categorical, scan_variables(cursor)),
    CONTRAST = function() spec$contrasts <- c(spec$contrasts, list(scan_coding(cursor))),
    SELECT = function() spec$select <- scan_selection(cursor),
    ORIGIN = function() spec$origin <- TRUE, NOORIGIN = function() spec$origin <- NULL,
    ID = function() spec$id <- scan_name(cursor), CLASSPLOT = function() spec$classplot <- TRUE,
    PRINT = options("print", c("DEFAULT", "SUMMARY", "CORR", "GOODFIT", "CI", "ALL")),
    CRITERIA = options(
      "criteria", c("PIN", "POUT", "CUT", "ITERATE", "BCON", "LCON", "EPS"), refuse_unsupported
    ),
    CASEWISE = options("casewise", c("OUTLIER", "OUTLIERS", names(logistic_saves))),
    SAVE = options("save", names(logistic_saves), refuse_unsupported),
    MISSING = missing_handler(cursor, spec, character()), EXTERNAL = function() NULL
  )))
  if (is.null(spec$outcome) || is.null(c(spec$blocks, spec$listed))) {
    refuse_at(spec$token, "LOGISTIC REGRESSION needs an outcome and predictors.")
  }
  removals <- unique(unlist(lapply(spec$blocks, `[[`, "removal")))
  if (length(removals) > 1) refuse_unsupported(spec$token, "changing the test between blocks")
  spec$removal <- removals
  for (option in spec$criteria) option_number(option)
  logistic_tables_code(spec)
  cursor$saves <- length(spec$save) > 0
  function(session) run_logistic(session, spec)
}

logistic_saves <- list(
  PRED = c(PRE = "pred"), PGROUP = c(PGR = "pgroup"), COOK = c(COO = "cook"),
  LEVER = c(LEV = "lever"), RESID = c(RES = "resid"), LRESID = c(LRE = "lresid"),
  SRESID = c(SRE = "sresid"), ZRESID = c(ZRE = "zresid"), DEV = c(DEV = "dev"),
  DFBETA = c(DFB = "dfbeta")
)

# Variables, and products such as a BY b or a*b. Each is a list of the lists that it multiplies.
scan_products <- function(cursor) {
  items <- lapply(scan_variables(cursor), function(item) list(list(item)))
  while (accept(cursor, c("BY", "*"))) {
    more <- scan_variables(cursor)
    items[[length(items)]] <- c(items[[length(items)]], list(more[1]))
    items <- c(items, lapply(more[-1], function(item) list(list(item))))
  }
  items
}

scan_logistic_method <- function(cursor, spec, method) {
  tests <- c(COND = "conditional", CONDITIONAL = "conditional", LR = "lr", WALD = "wald")
  test <- if (method != "ENTER") keyword_in_parentheses(cursor, names(tests)) %||% "COND"
  accept(cursor, "=")
  spec$blocks <- c(spec$blocks, list(list(
    method = c(ENTER = "enter", FSTEP = "forward", BSTEP = "backward")[[method]],
    removal = if (!is.null(test)) tests[[test]],
    terms = if (!at_subcommand_end(cursor)) scan_products(cursor)
  )))
}

# A variable in parentheses, and its kind of contrast with any numbers.
scan_coding <- function(cursor) {
  variable <- in_parentheses(cursor, scan_name) %||% refuse_token(
    cursor, "a variable in parentheses"
  )
  accept(cursor, "=")
  kinds <- c(toupper(contrast_kinds), "INDICATOR", "SPECIAL")
  kind <- if (at_subcommand_end(cursor)) "INDICATOR" else demand_keyword(cursor, kinds)
  list(factor = variable, kind = kind, numbers = unlist(list_in_parentheses(cursor, scan_number)))
}

run_logistic <- function(session, spec) {
  outcome <- find_variable(session, spec$outcome)
  listed <- find_products(session, spec$listed, outcome)
  blocks <- lapply(spec$blocks %||% list(list(method = "enter")), function(block) {
    own <- find_products(session, block$terms, outcome, unique(unlist(listed)))
    replace(block, "terms", list(if (length(own) > 0) own else listed))
  })
  if (any(lengths(lapply(blocks, `[[`, "terms")) == 0)) {
    refuse("A METHOD has no predictors. List them after it.")
  }
  predictors <- unique(unlist(lapply(blocks, `[[`, "terms")))
  codings <- coding_code(session, spec, predictors)
  if (isTRUE(spec$origin) && length(codings) > 0) {
    refuse("ORIGIN with a categorical predictor is not supported. Make its dummies first.")
  }
  code <- function(name) {
    if (name %in% names(codings)) call("factor", as.symbol(name)) else as.symbol(name)
  }
  right <- lapply(
    blocks, function(block) call(block$method, sum_of(lapply(block$terms, product_code, code)))
  )
  names(codings) <- variable_names(lapply(names(codings), code))
  unused <- setdiff(unlist(listed), predictors)
  limits <- lapply(list(p_in = spec$criteria$PIN, p_out = spec$criteria$POUT), option_number)
  arguments <- list(
    contrasts = if (length(codings) > 0) call_with("list", codings),
    criteria = if (!is.null(spec$removal)) call_with("step_criteria", limits),
    removal = spec$removal, cut = option_number(spec$criteria$CUT),
    complete = if (length(unused) > 0) all_complete(unused)
  )
  formula <- call("~", as.symbol(outcome), sum_of(c(if (isTRUE(spec$origin)) 0, right)))
  selection <- if (!is.null(spec$select)) spec$select(session)
  analysis <- analysis_call(session, "logistic_regression", formula, arguments, selection)
  tables <- logistic_tables_code(spec, if (!is.null(spec$id)) find_variable(session, spec$id))
  plots <- c(if (isTRUE(spec$classplot)) plot_code("classification"))
  run_procedure(
    session, "Logistic Regression", analysis, c(tables), plots,
    if (length(tables) > 3) c(tables[-3])
  )
  if (!is.null(spec$save)) {
    save_case_statistics(session, spec, outcome, predictors, NULL, keywords = logistic_saves)
  }
}

# The names of the variables in each term. A list of variables makes a term of each.
find_products <- function(session, items, outcome, listed = NULL) {
  terms <- unlist(recursive = FALSE, lapply(items, function(item) {
    names <- unlist(lapply(item, find_variable_list, session = session, listed = listed))
    if (length(item) > 1) list(names) else as.list(names)
  }))
  Filter(function(names) !identical(names, outcome), as.list(terms))
}

# For each categorical predictor, the code of its contrasts. Text is categorical unasked.
coding_code <- function(session, spec, predictors) {
  is_text <- vapply(predictors, function(name) is_categorical(session$env$data[[name]]), NA)
  names <- c(predictors[is_text], find_variable_list(session, spec$categorical))
  codings <- as.list(setNames(rep("indicator", length(names)), names))
  for (contrast in spec$contrasts) {
    code <- factor_contrast_code(session, contrast)
    if (contrast$kind == "SPECIAL") code <- bquote(solve(rbind(1, .(code)))[, -1, drop = FALSE])
    codings[[find_variable(session, contrast$factor)]] <- code
  }
  codings[intersect(predictors, names(codings))]
}

logistic_tables_code <- function(spec, id = NULL) {
  asked <- if (is.null(spec$print$ALL)) names(spec$print) else c("GOODFIT", "CORR")
  level <- option_number(spec$print$CI, 95) / 100
  if (level <= 0 || level >= 1) refuse_at(spec$print$CI$token, "CI takes a percentage.")
  limit <- spec$casewise$OUTLIER %||% spec$casewise$OUTLIERS
  outliers <- if (!is.null(spec$casewise)) if (is.null(limit)) 0 else option_number(limit, 2)
  tables_code(
    c(
      "default", "codings",
      if ("GOODFIT" %in% asked) c("hosmer_lemeshow", "hosmer_lemeshow_groups"),
      if ("CORR" %in% asked) "coefficient_correlations", if (!is.null(outliers)) "casewise"
    ),
    level = if (level != .95) level, outliers = if (!identical(outliers, 2)) outliers,
    id = if (!is.null(id)) data_column(id)
  )
}
