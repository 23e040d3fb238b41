syntax_post_hoc <- c(
  TUKEY = "tukey", SCHEFFE = "scheffe", LSD = "lsd", BONFERRONI = "bonferroni",
  GH = "games_howell", T2 = "tamhane", SIDAK = "sidak"
)

parse_oneway <- function(cursor) {
  spec <- new.env()
  skipped <- c("POLYNOMIAL", "FORMAT", "TEMPLATE")
  scan_subcommands(cursor, first = "VARIABLES", skipped = skipped, list(
    VARIABLES = function() {
      spec$outcomes <- scan_variables(cursor)
      demand(cursor, "BY")
      spec$group <- scan_name(cursor)
      spec$range <- unlist(list_in_parentheses(cursor, scan_number))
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
      spec$contrasts <- c(spec$contrasts, list(unlist(scan_several(cursor, scan_number))))
    },
    CRITERIA = options_into(cursor, spec, "criteria", "CILEVEL", refuse_unsupported),
    MISSING = missing_handler(cursor, spec, c("ANALYSIS", "LISTWISE"))
  ))
  demand_variables(cursor, spec$outcomes)
  function(session) run_oneway(session, as.list(spec))
}

run_oneway <- function(session, spec) {
  outcomes <- find_variable_list(session, spec$outcomes)
  group <- as.symbol(find_variable(session, spec$group))
  methods <- unname(syntax_post_hoc[intersect(names(spec$post_hoc), names(syntax_post_hoc))])
  asked <- function(...) any(c(..., "ALL") %in% names(spec$statistics))
  level <- option_number(spec$criteria$CILEVEL, .95)
  # RANGES gives it in the test's own parentheses.
  alpha <- c(unlist(lapply(rev(spec$post_hoc), option_number), use.names = FALSE), .05)[1]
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
  kept <- if (level != .95 || alpha != .05) tables
  for (outcome in outcomes) {
    formula <- call("~", as.symbol(outcome), group)
    analysis <- analysis_call(session, "oneway_anova", formula, arguments, conditions)
    run_procedure(session, "Oneway", analysis, tables, plots, kept)
  }
}
