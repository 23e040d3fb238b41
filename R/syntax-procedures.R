# The procedures other than REGRESSION and the charts.

missing_handler <- function(cursor, spec, keywords) {
  options_into(cursor, spec, "missing", c(keywords, "EXCLUDE"), refuse_unsupported)
}

demand_variables <- function(cursor, variables) {
  if (is.null(variables)) refuse_token(cursor, "a list of variables")
}

syntax_post_hoc <- c(
  TUKEY = "tukey", SCHEFFE = "scheffe", LSD = "lsd", BONFERRONI = "bonferroni",
  GH = "games_howell", T2 = "tamhane"
)

parse_oneway <- function(cursor) {
  spec <- new.env()
  skipped <- c("POLYNOMIAL", "FORMAT", "TEMPLATE")
  read_subcommands(cursor, first = "VARIABLES", skipped = skipped, list(
    VARIABLES = function() {
      spec$outcomes <- read_variables(cursor)
      demand(cursor, "BY")
      spec$group <- read_name(cursor)
      spec$range <- unlist(list_in_parentheses(cursor, read_number))
    },
    STATISTICS = options_into(
      cursor, spec, "statistics",
      c("DESCRIPTIVES", "HOMOGENEITY", "WELCH", "BROWNFORSYTHE", "ALL", "NONE")
    ),
    ES = options_into(cursor, spec, "sizes", c("OVERALL", "NONE")),
    PLOT = options_into(cursor, spec, "plot", c("MEANS", "NONE")),
    POSTHOC = options_into(cursor, spec, "post_hoc", c(names(syntax_post_hoc), "ALPHA")),
    RANGES = options_into(cursor, spec, "post_hoc", names(syntax_post_hoc)),
    CONTRAST = function() {
      spec$contrasts <- c(spec$contrasts, list(unlist(read_several(cursor, read_number))))
    },
    CRITERIA = options_into(cursor, spec, "criteria", "CILEVEL", refuse_unsupported),
    MISSING = missing_handler(cursor, spec, c("ANALYSIS", "LISTWISE"))
  ))
  demand_variables(cursor, spec$outcomes)
  function(session) run_oneway(session, as.list(spec))
}

run_oneway <- function(session, spec) {
  outcomes <- find_variables(session, spec$outcomes)
  group <- as.symbol(find_variable(session, spec$group))
  methods <- unname(syntax_post_hoc[intersect(names(spec$post_hoc), names(syntax_post_hoc))])
  asked <- function(...) any(c(..., "ALL") %in% names(spec$statistics))
  level <- option_number(spec$criteria$CILEVEL, .95)
  alpha <- option_number(spec$post_hoc$ALPHA, .05)
  tables <- c(
    tables_code(level = if (level != .95) level, c(
      if (asked("DESCRIPTIVES")) "descriptives", if (asked("HOMOGENEITY")) "homogeneity", "anova",
      if (asked("WELCH", "BROWNFORSYTHE")) "robust_tests",
      if (!is.null(spec$sizes$OVERALL)) "effect_sizes",
      if (!is.null(spec$contrasts)) c("contrast_coefficients", "contrasts")
    )),
    tables_code(
      if (length(methods) > 0) c("comparisons", "homogeneous_subsets"),
      level = if (alpha != .05) 1 - alpha
    )
  )
  conditions <- c(
    if (!is.null(spec$range)) within_range(group, range(spec$range)),
    if (!is.null(spec$missing$LISTWISE)) all_complete(outcomes)
  )
  arguments <- list(post_hoc = if (length(methods) > 0) methods, contrasts = spec$contrasts)
  plots <- c(if (!is.null(spec$plot$MEANS)) plot_code())
  for (outcome in outcomes) {
    formula <- call("~", as.symbol(outcome), group)
    analysis <- analysis_call(session, "oneway_anova", formula, arguments, conditions)
    run_procedure(session, "Oneway", analysis, tables, plots)
  }
  end_data_pass(session)
}

# a b WITH c asks for part of the matrix of a, b and c, and gets all of it.
read_matrix_variables <- function(cursor) {
  c(read_variables(cursor), if (accept(cursor, "WITH")) read_variables(cursor))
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

parse_correlations <- function(cursor) {
  spec <- new.env()
  read_subcommands(cursor, first = "VARIABLES", skipped = c("CI", "FORMAT"), list(
    VARIABLES = function() spec$lists <- c(spec$lists, list(read_matrix_variables(cursor))),
    PRINT = options_into(cursor, spec, "print", c("TWOTAIL", "ONETAIL", "SIG", "NOSIG", "FULL")),
    STATISTICS = options_into(cursor, spec, "statistics", c("DESCRIPTIVES", "XPROD", "ALL")),
    MISSING = missing_handler(cursor, spec, c("PAIRWISE", "LISTWISE"))
  ))
  demand_variables(cursor, spec$lists)
  function(session) {
    arguments <- list(missing = if (!is.null(spec$missing$LISTWISE)) "listwise")
    tables <- list(tables_code(correlation_keywords(spec, spec$print)))
    for (variables in spec$lists) {
      analysis <- correlations_code(session, find_variables(session, variables), arguments)
      run_procedure(session, "Correlations", analysis, tables)
    }
    end_data_pass(session)
  }
}

parse_partial_corr <- function(cursor) {
  spec <- new.env()
  read_subcommands(cursor, first = "VARIABLES", skipped = "FORMAT", list(
    VARIABLES = function() {
      if (!is.null(spec$variables)) {
        refuse_unsupported(current_token(cursor), "a second list of variables")
      }
      spec$variables <- read_matrix_variables(cursor)
      demand(cursor, "BY")
      spec$controls <- read_variables(cursor)
      spec$order <- in_parentheses(cursor, read_number)
    },
    SIGNIFICANCE = options_into(cursor, spec, "tails", c("TWOTAIL", "ONETAIL")),
    STATISTICS = options_into(cursor, spec, "statistics", c("DESCRIPTIVES", "CORR", "ALL", "NONE")),
    MISSING = missing_handler(cursor, spec, "LISTWISE")
  ))
  demand_variables(cursor, spec$variables)
  function(session) {
    names <- find_variables(session, spec$variables)
    controls <- find_variables(session, spec$controls)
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
    end_data_pass(session)
  }
}

parse_descriptives <- function(cursor) {
  spec <- new.env()
  statistics <- c(
    "MEAN", "STDDEV", "MINIMUM", "MAXIMUM", "RANGE", "SKEWNESS", "KURTOSIS", "DEFAULT", "ALL",
    "VARIANCE", "SEMEAN", "SUM"
  )
  read_subcommands(cursor, first = "VARIABLES", skipped = c("SORT", "FORMAT"), list(
    VARIABLES = function() spec$variables <- read_described_variables(cursor),
    SAVE = function() spec$save <- TRUE,
    STATISTICS = options_into(cursor, spec, "statistics", statistics),
    MISSING = missing_handler(cursor, spec, c("VARIABLE", "LISTWISE"))
  ))
  demand_variables(cursor, spec$variables)
  function(session) {
    names <- find_variables(session, spec$variables)
    if (spec$variables[[1]]$from$word == "ALL") {
      names <- names[!vapply(names, is_text_variable, NA, session = session)]
    }
    targets <- z_score_names(session, spec$variables)
    saved <- if (isTRUE(spec$save)) names else names(targets)
    if (length(saved) > 0) check_can_save(session)
    listwise <- !is.null(spec$missing$LISTWISE)
    formula <- call("~", sum_of_names(names))
    arguments <- list(missing = if (listwise) "listwise")
    analysis <- analysis_call(session, "descriptive_table", formula, arguments)
    run_procedure(session, "Descriptives", analysis, list(quote(output_tables(result))))
    save_z_scores(session, saved, targets, complete = if (listwise) names)
    end_data_pass(session)
  }
}

# In y (zy), the name in parentheses asks for the z scores of the variable before it.
read_described_variables <- function(cursor) {
  items <- list()
  repeat {
    items <- c(items, read_variables(cursor))
    z_name <- in_parentheses(cursor, read_name)
    if (!is.null(z_name)) items[[length(items)]]$z_name <- check_new_name(z_name)
    accept(cursor, ",")
    if (!at_name(cursor)) break
  }
  items
}

z_score_names <- function(session, items) {
  targets <- list()
  for (item in Filter(function(item) !is.null(item$z_name), items)) {
    targets[[utils::tail(find_variables(session, list(item)), 1)]] <- item$z_name
  }
  targets
}
