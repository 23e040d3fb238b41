parse_aggregate <- function(cursor) {
  spec <- list2env(list(mode = "ADDVARIABLES"))
  handlers <- c(ignored_handlers(cursor, c("PRESORTED", "DOCUMENT")), list(
    OUTFILE = function() scan_aggregate_target(cursor, spec),
    MISSING = function() spec$complete <- demand_keyword(cursor, "COLUMNWISE") == "COLUMNWISE",
    BREAK = function() if (!at_subcommand_end(cursor)) spec$breaks <- scan_sort_keys(cursor)
  ))
  while (!at_end(cursor) && !(accept(cursor, "/") && at_end(cursor))) {
    # A new variable may be named like a subcommand, but a function follows it.
    is_summary <- cursor$word[cursor$at + 2] %in% names(aggregate_functions) &&
      !next_is(cursor, c("BREAK", "OUTFILE"))
    name <- if (!is_summary) accept_keyword(cursor, names(handlers))
    if (is.null(name)) {
      spec$summaries <- c(spec$summaries, list(scan_summary(cursor)))
    } else {
      accept(cursor, "=")
      handlers[[name]]()
    }
  }
  if (is.null(spec$summaries)) refuse_token(cursor, "a new variable, as in /mean_x = MEAN(x)")
  cursor$saves <- spec$mode == "ADDVARIABLES"
  function(session) run_aggregate(session, spec)
}

scan_aggregate_target <- function(cursor, spec) {
  target <- scan_source(cursor)
  spec$target <- if (target$path != "*") target
  spec$mode <- "REPLACE"
  while (!is.null(option <- accept_keyword(cursor, c("MODE", "OVERWRITEVARS")))) {
    accept(cursor, "=")
    choices <- if (option == "MODE") c("REPLACE", "ADDVARIABLES") else c("YES", "NO")
    spec[[tolower(option)]] <- demand_keyword(cursor, choices)
  }
  if (!is.null(spec$target) && spec$mode != "REPLACE") refuse("ADDVARIABLES needs OUTFILE=*.")
}

# The number of limits that each takes.
aggregate_functions <- c(
  SUM = 0, MEAN = 0, MEDIAN = 0, SD = 0, MIN = 0, MAX = 0, FIRST = 0, LAST = 0, N = 0, NU = 0,
  NMISS = 0, NUMISS = 0, PGT = 1, PLT = 1, PIN = 2, POUT = 2, FGT = 1, FLT = 1, FIN = 2, FOUT = 2,
  CGT = 1, CLT = 1, CIN = 2, COUT = 2
)

scan_summary <- function(cursor) {
  token <- current_token(cursor)
  targets <- list()
  while (!accept(cursor, "=")) {
    names <- new_variables(scan_variables(cursor))
    targets[names] <- list(list())
    if (next_kind(cursor) == "string") targets[[names[length(names)]]]$label <- scan_string(cursor)
  }
  if (!next_is(cursor, names(aggregate_functions))) refuse_token(cursor, "a function such as MEAN")
  summary <- list(token = token, targets = targets, name = advance(cursor)$word)
  summary$with_codes <- accept(cursor, ".")
  if (!summary$name %in% c("N", "NU") || next_is(cursor, "(")) {
    demand(cursor, "(")
    summary$variables <- scan_variables(cursor)
    summary$limits <- unlist(scan_several(cursor, scan_value, at_closing))
    if (length(summary$limits) != aggregate_functions[[summary$name]]) {
      refuse_at(token, "{summary$name} takes {aggregate_functions[[summary$name]]} value{?s}.")
    }
    demand(cursor, ")")
    check_as_many_listed(targets, summary$variables)
  }
  summary
}

run_aggregate <- function(session, spec) {
  keys <- find_sort_keys(session, spec$breaks)
  groups <- groups_code(session, keys$names, keys$down) %||% call("rep", 1, case_count(session))
  if (!is.null(excluded_cases(session))) {
    seen <- seen_values(session, values = groups)
    groups <- call("match", groups, call("sort", call("unique", seen)))
  }
  run_code(session, call("<-", quote(.groups), in_data(groups)))
  columns <- unlist(lapply(spec$summaries, summary_columns, session, spec), recursive = FALSE)
  first <- quote(match(seq_len(max(0, .groups, na.rm = TRUE)), .groups))
  breaks <- bquote(data[.(as.character(keys$names))])
  run_code(session, call("<-", quote(summary), call("spss_take_cases", breaks, first)))
  if (anyDuplicated(toupper(c(keys$names, names(columns))))) {
    refuse("each new variable needs a name of its own.")
  }
  for (name in names(columns)) run_code(session, set_column(name, columns[[name]], quote(summary)))
  if (spec$mode == "ADDVARIABLES") {
    for (name in names(columns)) {
      values <- bquote(spss_take(.(data_column(name, quote(summary))), .groups))
      description <- description_of(session$env$summary[[name]])
      add_variable(session, name, values, description, identical(spec$overwritevars, "YES"))
    }
  } else if (is.null(spec$target)) {
    replace_data(session, quote(summary), session$variables[keys$names], list())
  } else {
    state <- dictionary_of(session$env$summary, session$variables[keys$names])
    save_to(session, spec$target, quote(summary), c(state, list(settings = list())))
  }
}

summary_columns <- function(summary, session, spec) {
  sources <- find_variable_list(session, summary$variables, once = FALSE) %||% list(NULL)
  check_as_many(summary$targets, sources, summary$token)
  Map(function(description, source) {
    if (summary$name %in% c("MIN", "MAX", "FIRST", "LAST")) {
      own <- session$variables[[source]][setdiff(dictionary_fields, "label")]
      description <- c(description, Filter(length, own))
    }
    described_code(in_data(summary_code(session, summary, source, spec)), description)
  }, summary$targets, sources)
}

summary_code <- function(session, summary, source, spec) {
  name <- summary$name
  read <- if (summary$with_codes) stored_values else valid_values
  values <- if (is.null(source)) 1 else read(session, source)
  statistic <- tolower(name)
  if (name %in% c("N", "NU")) {
    statistic <- "n"
  } else if (name %in% c("NMISS", "NUMISS")) {
    statistic <- "count"
    values <- call("is.na", values)
  } else if (length(summary$limits) > 0) {
    check_same_type(list(stored_value(session, source), value_type(summary$limits)), summary$token)
    statistic <- if (startsWith(name, "C")) "count" else "mean"
    values <- limit_test(substring(name, 2), values, summary$limits)
  } else if (!name %in% c("MIN", "MAX", "FIRST", "LAST")) {
    check_numeric_variables(session, source)
  }
  groups <- seen_values(session, values = quote(.groups))
  code <- call_with("spss_aggregate", list(
    statistic, values, groups,
    weights = if (!startsWith(name, "NU")) weights_code(session),
    complete = if (!startsWith(name, "N")) spec$complete
  ))
  if (startsWith(name, "P")) call("*", 100, code) else code
}

limit_test <- function(relation, values, limits) {
  limits <- sort(limits, method = "radix")
  against <- function(sign, limit) {
    sides <- list(values, limit)
    call_with(sign, if (is.character(limit)) list(call_with("spss_compare", sides), 0) else sides)
  }
  switch(relation,
    GT = against(">", limits),
    LT = against("<", limits),
    IN = call("&", against(">=", limits[1]), against("<=", limits[2])),
    OUT = call("|", against("<", limits[1]), against(">", limits[2]))
  )
}
