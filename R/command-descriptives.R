descriptive_keywords <- c(
  MEAN = "mean", STDDEV = "sd", MINIMUM = "minimum", MAXIMUM = "maximum", RANGE = "range",
  SKEWNESS = "skewness", KURTOSIS = "kurtosis", VARIANCE = "variance", SEMEAN = "se", SUM = "sum"
)

# The columns that some of the `keywords` ask for. DEFAULT stands for the first four.
asked_summaries <- function(asked, keywords) {
  is_default <- "DEFAULT" %in% asked & seq_along(keywords) <= 4
  unname(keywords[names(keywords) %in% asked | "ALL" %in% asked | is_default])
}

parse_descriptives <- function(cursor) {
  spec <- new.env()
  statistics <- c(names(descriptive_keywords), "DEFAULT", "ALL")
  scan_subcommands(cursor, first = "VARIABLES", skipped = c("SORT", "FORMAT"), list(
    VARIABLES = function() spec$variables <- scan_described_variables(cursor),
    SAVE = function() spec$save <- TRUE,
    STATISTICS = options_into(cursor, spec, "statistics", statistics),
    MISSING = missing_handler(cursor, spec, c("VARIABLE", "LISTWISE"))
  ))
  demand_variables(cursor, spec$variables)
  cursor$saves <- isTRUE(spec$save) || "z_name" %in% unlist(lapply(spec$variables, names))
  columns <- asked_summaries(names(spec$statistics) %||% "DEFAULT", descriptive_keywords)
  function(session) {
    names <- find_variable_list(session, spec$variables)
    if (spec$variables[[1]]$from$word == "ALL") {
      names <- names[!vapply(names, is_text_variable, NA, session = session)]
    }
    targets <- z_score_names(session, spec$variables)
    saved <- if (isTRUE(spec$save)) names else names(targets)
    listwise <- !is.null(spec$missing$LISTWISE)
    formula <- call("~", sum_of_names(names))
    arguments <- list(missing = if (listwise) "listwise")
    analysis <- analysis_call(session, "descriptive_table", formula, arguments)
    run_procedure(session, "Descriptives", analysis, list(tables_code(columns)))
    save_z_scores(session, saved, targets, complete = if (listwise) names)
  }
}

# In y (zy), the name in parentheses asks for the z scores of the variable before it.
scan_described_variables <- function(cursor) {
  items <- list()
  repeat {
    items <- c(items, scan_variables(cursor))
    z_name <- in_parentheses(cursor, scan_name)
    if (!is.null(z_name)) items[[length(items)]]$z_name <- check_new_name(z_name)
    accept(cursor, ",")
    if (!at_name(cursor)) break
  }
  items
}

z_score_names <- function(session, items) {
  targets <- list()
  for (item in Filter(function(item) !is.null(item$z_name), items)) {
    targets[[utils::tail(find_variable_list(session, list(item)), 1)]] <- item$z_name
  }
  targets
}
