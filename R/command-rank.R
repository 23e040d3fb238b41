rank_functions <- c(
  RANK = "Rank", NTILES = "Percentile Group", PERCENT = "Fractional Rank Percent",
  RFRACTION = "Fractional Rank", PROPORTION = "Proportion Estimate", NORMAL = "Normal Score",
  N = "Sum of Case Weights"
)

# What each formula for a proportion takes from the rank, and adds to the number of cases.
rank_fractions <- list(
  BLOM = alist(3 / 8, 1 / 4), TUKEY = alist(1 / 3, 1 / 3), VW = alist(0, 1),
  RANKIT = alist(1 / 2, 0)
)

parse_rank <- function(cursor) {
  spec <- list2env(list(ties = "MEAN", fraction = "BLOM", missing = "EXCLUDE"))
  choice <- function(field, choices) function() spec[[field]] <- demand_keyword(cursor, choices)
  functions <- lapply(setNames(nm = names(rank_functions)), function(name) {
    function() {
      groups <- if (name == "NTILES") {
        if (!next_is(cursor, "(")) refuse_token(cursor, "the number of groups in parentheses")
        in_parentheses(cursor, function(cursor) scan_count(cursor, 1))
      }
      into <- if (accept(cursor, "INTO")) new_variables(scan_variables(cursor))
      spec$asked <- c(spec$asked, list(list(name = name, groups = groups, into = into)))
    }
  })
  scan_subcommands(cursor, first = "VARIABLES", c(functions, list(
    PRINT = function() skip_subcommand(cursor),
    VARIABLES = function() {
      spec$keys <- scan_sort_keys(cursor, "BY")
      if (accept(cursor, "BY")) spec$by <- scan_variables(cursor)
    },
    TIES = choice("ties", c("MEAN", "LOW", "HIGH", "CONDENSE")),
    FRACTION = choice("fraction", names(rank_fractions)),
    MISSING = choice("missing", c("EXCLUDE", "INCLUDE"))
  )))
  demand_variables(cursor, spec$keys)
  cursor$saves <- TRUE
  function(session) run_rank(session, spec)
}

run_rank <- function(session, spec) {
  keys <- find_sort_keys(session, spec$keys)
  by <- find_variable_list(session, spec$by)
  check_numeric_variables(session, keys$names)
  if (any(lengths(lapply(spec$asked, `[[`, "into")) > length(keys$names))) {
    refuse("INTO has more names than there are variables to rank.")
  }
  read <- if (spec$missing == "INCLUDE") stored_values else valid_values
  groups <- groups_code(session, c(session$settings$split, by))
  if (length(by) > 0) {
    complete <- call_with("complete.cases", lapply(by, read, session = session))
    groups <- call("replace", groups, call("!", complete), NA)
  }
  for (i in seq_along(keys$names)) {
    name <- keys$names[i]
    values <- seen_values(session, values = read(session, name))
    run_code(session, call("<-", quote(ranks), in_data(call_with("spss_ranks", list(
      if (keys$down[i]) call("-", values) else values,
      groups = groups, weights = weights_code(session), ties = tolower(spec$ties)
    )))))
    for (asked in spec$asked %||% list(list(name = "RANK"))) {
      target <- if (i <= length(asked$into)) asked$into[i] else rank_name(session, asked$name, name)
      words <- c(rank_functions[[asked$name]], "of", name, if (length(by) > 0) "by", by)
      code <- call("with", quote(ranks), rank_code(asked, rank_fractions[[spec$fraction]]))
      add_variable(session, target, code, list(label = paste(words, collapse = " ")))
    }
  }
}

rank_code <- function(asked, fraction) {
  proportion <- bquote((rank - .(fraction[[1]])) / (n + .(fraction[[2]])))
  switch(asked$name,
    RANK = quote(rank),
    NTILES = bquote(floor(rank * .(asked$groups) / (n + 1)) + 1),
    PERCENT = quote(100 * rank / n),
    RFRACTION = quote(rank / n),
    PROPORTION = proportion,
    NORMAL = call("qnorm", proportion),
    N = quote(n)
  )
}

rank_name <- function(session, kind, name) {
  first_free_name(session, paste0(substr(kind, 1, 1), name), substr(kind, 1, 3))
}
