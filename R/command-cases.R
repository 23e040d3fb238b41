# Commands that choose, order, weight or split the cases.

parse_select_if <- function(cursor) {
  test <- parse_typed(cursor, logical_code)
  function(session) enqueue(session, new_node(session, "select", test = test(session)))
}

parse_sample <- function(cursor) {
  size <- scan_number(cursor)
  from <- if (accept(cursor, "FROM")) scan_count(cursor, max(size, 1), 1e9)
  if (if (is.null(from)) size <= 0 || size >= 1 else size < 1 || size > 1e7) {
    refuse("give a share under 1, or a number of cases as in 50 FROM 200.")
  }
  drawn <- if (is.null(from)) {
    bquote(runif(nrow(data)) < .(size))
  } else {
    bquote(seq_len(nrow(data)) %in% sample.int(.(from), .(size)))
  }
  function(session) {
    start_procedure(session, saves = TRUE)
    run_code(session, take_cases_code(session, call("which", drawn)))
  }
}

parse_n_of_cases <- function(cursor) {
  count <- scan_count(cursor, 1)
  function(session) session$case_limit <- count
}

# FILTER and WEIGHT are OFF, or BY one numeric variable.
parse_setting <- function(cursor, setting) {
  if (at_end(cursor) || accept(cursor, "OFF")) {
    return(function(session) session$settings[[setting]] <- NULL)
  }
  accept(cursor, "BY")
  token <- scan_name(cursor)
  function(session) {
    name <- find_variable(session, token)
    check_numeric_variables(session, name)
    if (is_scratch(name)) refuse("a scratch variable ends before any procedure could use it.")
    session$settings[[setting]] <- name
  }
}

parse_filter <- function(cursor) parse_setting(cursor, "filter")

parse_weight <- function(cursor) parse_setting(cursor, "weight")

parse_use_all <- function(cursor) function(session) session$settings$filter <- NULL

parse_split_file <- function(cursor) {
  if (accept(cursor, "OFF")) {
    return(function(session) session$settings$split <- NULL)
  }
  accept_keyword(cursor, c("LAYERED", "SEPARATE"))
  demand(cursor, "BY")
  variables <- scan_variables(cursor)
  function(session) {
    session$settings$split <- find_variable_list(session, variables)
    session$unchecked_split <- TRUE
  }
}

parse_sort_cases <- function(cursor) {
  accept(cursor, "BY")
  keys <- scan_sort_keys(cursor)
  function(session) {
    finish_reading(session)
    keys <- find_sort_keys(session, keys)
    ranks <- Map(sort_ranks, keys$names, keys$down, list(session), USE.NAMES = FALSE)
    run_code(session, take_cases_code(session, in_data(call_with("order", unlist(ranks)))))
    # A sort that breaks up the groups ends the split.
    split <- session$settings$split
    if (!setequal(keys$names[seq_along(split)], split)) session$settings$split <- NULL
  }
}

# SPSS puts system-missing values below all others.
sort_ranks <- function(name, down, session) {
  has_levels <- is.factor(session$env$data[[name]])
  values <- if (has_levels) as.symbol(name) else stored_values(session, name)
  rank <- if (is_text_variable(session, name)) call("spss_groups", values) else values
  missing_first <- call(if (down) "is.na" else "complete.cases", values)
  list(missing_first, if (down) call("-", rank) else rank)
}

parse_temporary <- function(cursor) {
  function(session) {
    if (!is.null(session$permanent)) refuse("TEMPORARY is in effect already.")
    session_data(session)
    run_queue(session)
    session$permanent <- session_state(session)
    run_code(session, quote(permanent <- data))
  }
}

parse_execute <- function(cursor) finish_reading
