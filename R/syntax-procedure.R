# The code of a procedure: its analysis, its tables and its plots.

# The call of an analysis, with the session's filter, weight and split, and other `conditions`.
analysis_call <- function(session, name, formula, arguments = list(), conditions = list()) {
  settings <- lapply(session$settings, lapply, as.symbol)
  conditions <- c(
    if (!is.null(settings$filter)) call("!=", settings$filter[[1]], 0),
    positive_only(session, session$settings$weight), conditions
  )
  arguments <- c(arguments, list(
    subset = all_of(conditions), frequencies = settings$weight[[1]],
    by = if (!is.null(settings$split)) call("~", sum_of(settings$split))
  ))
  used <- unlist(lapply(c(formula, arguments[names(arguments) != "by"]), all.vars))
  check_no_times(session, used)
  call_with(name, formula, analysed_data(session, used), arguments)
}

check_no_times <- function(session, names) {
  name <- Find(function(name) is_time(session$env$data[[name]]), names)
  if (!is.null(name)) {
    refuse(
      "{name} is a date or a time, which procedures do not take. For SPSS's number of seconds,",
      "use a copy: COMPUTE seconds = {name}."
    )
  }
}

# SPSS makes a group of each missing code of a split variable, where `by` would merge them.
analysed_data <- function(session, used) {
  has_codes <- function(name) {
    values <- session$env$data[[name]]
    any(is_declared_missing(unclass(values), values))
  }
  coded <- Filter(has_codes, session$settings$split)
  both <- intersect(coded, used)
  if (length(both) > 0) {
    refuse("{both[1]} has missing codes, so it cannot both split the file and be used. Use a copy.")
  }
  if (length(coded) == 0) quote(data) else call("spss_keep_codes", quote(data), coded)
}

all_complete <- function(names) call_with("complete.cases", lapply(names, as.symbol))

# SPSS leaves out a case whose weight is negative, where R would refuse it.
positive_only <- function(session, name) {
  if (!is.null(name) && any(plain_values(session$env$data[[name]]) < 0, na.rm = TRUE)) {
    call(">", as.symbol(name), 0)
  }
}

sum_of_names <- function(names) sum_of(lapply(names, as.symbol))

# Runs an analysis, and shows the tables and plots that some code makes of its `result`. The result
# keeps any tables that were `asked` for and that output_tables() would not otherwise give.
run_procedure <- function(session, title, analysis, tables = list(), plots = list(), asked = NULL) {
  check_split_is_sorted(session)
  run_analysis_code(session, analysis)
  if (length(asked) > 0) run_code(session, call("<-", asked_tables, call_with("c", asked)))
  tables <- lapply(tables, run_code, session = session)
  for (plot in plots) write_code(session, plot)
  tables <- new_table_list(as.list(unlist(lapply(tables, unclass), recursive = FALSE)))
  scope <- if (length(plots) > 0) mget(c("result", "data"), session$env)
  session$results[[length(session$results) + 1]] <- session$env$result
  add_output(session, list(title = title, tables = tables, plots = plots, scope = scope))
}

# The same for output that nothing later can need. If the data does not suit it, the file runs on.
run_description <- function(session, title, ...) {
  code <- session$code
  tryCatch(run_procedure(session, title, ...), plumbline_error = function(error) {
    session$code <- code
    note <- paste(conditionMessage(error), "So this output is skipped.")
    caution("{note}")
    add_output(session, list(title = title, note = note))
  })
}

asked_tables <- quote(attr(result, "asked"))

check_split_is_sorted <- function(session) {
  names <- if (isTRUE(session$unchecked_split)) session$settings$split
  session$unchecked_split <- FALSE
  data <- session$env$data
  if (length(names) > 0 && is.unsorted(combination_ids(lapply(data[names], unclass), nrow(data)))) {
    caution(
      "the cases are not sorted by {enumerate(names)}. Each group is analysed whole,",
      "where SPSS would start a new one at every change."
    )
  }
}

# A formula keeps its surroundings, and a saved result would take them along. So an analysis runs
# where the data has only the variables that it names.
run_analysis_code <- function(session, analysis) {
  code <- call("<-", quote(result), analysis)
  define_helpers(session, code)
  write_code(session, code)
  data <- session_data(session)
  named <- names(data) %in% c(all.vars(analysis), session$settings$split)
  surroundings <- list2env(list(data = data[named]), parent = parent.env(session$env))
  session$env$result <- eval(analysis, surroundings)
}

tables_code <- function(statistics, ...) {
  keywords <- unique(unname(statistics))
  if (length(keywords) > 0) call_with("output_tables", quote(result), list(keywords, ...))
}

plot_code <- function(...) call_with("plot", quote(result), list(...))
