parse_varstocases <- function(cursor) {
  spec <- list2env(list(null = "DROP"))
  scan_subcommands(cursor, list(
    MAKE = function() {
      made <- scan_labelled_name(cursor)
      accept(cursor, "FROM")
      spec$made <- c(spec$made, list(c(made, list(from = scan_variables(cursor)))))
    },
    INDEX = function() spec$index <- scan_several(cursor, scan_index),
    ID = value_into(cursor, spec, "id", scan_labelled_name),
    COUNT = value_into(cursor, spec, "count", scan_labelled_name),
    "NULL" = function() spec$null <- demand_keyword(cursor, c("DROP", "KEEP")),
    KEEP = function() {
      spec$keep <- if (at_subcommand_end(cursor)) list() else scan_variables(cursor)
    },
    DROP = value_into(cursor, spec, "drop", scan_variables)
  ))
  if (is.null(spec$made)) refuse_token(cursor, "/MAKE")
  check_same_size(Filter(is_spelt_out, lapply(spec$made, `[[`, "from")))
  function(session) run_varstocases(session, spec)
}

check_same_size <- function(lists) {
  if (length(unique(lengths(lists))) > 1) refuse("each MAKE needs the same number of variables.")
}

scan_labelled_name <- function(cursor) {
  name <- check_new_name(scan_name(cursor))
  list(name = name, label = if (next_kind(cursor) == "string") scan_string(cursor))
}

# An index has a number of `levels`, or takes the names of the variables `of` a new one.
scan_index <- function(cursor) {
  c(scan_labelled_name(cursor), in_parentheses(cursor, function(cursor) {
    if (at_name(cursor)) list(of = advance(cursor)$word) else list(levels = scan_count(cursor, 1))
  }))
}

run_varstocases <- function(session, spec) {
  make <- lapply(spec$made, function(made) find_variable_list(session, made$from, once = FALSE))
  names(make) <- vapply(spec$made, `[[`, "", "name")
  check_same_size(make)
  for (sources in make) {
    check_same_type(lapply(sources, stored_value, session = session), spec$made[[1]]$from[[1]]$from)
  }
  kept <- names(session$variables)
  if (!is.null(spec$keep)) kept <- intersect(kept, find_variable_list(session, spec$keep))
  kept <- setdiff(kept, c(unlist(make), find_variable_list(session, spec$drop)))
  new <- Filter(length, c(list(spec$id, spec$count), spec$index, spec$made))
  names <- c(kept, vapply(new, `[[`, "", "name"))
  twice <- names[duplicated(toupper(names))]
  if (length(twice) > 0) refuse("two variables would be named {twice[1]}.")
  replace_data(session, known = session$variables[kept], call_with("spss_stack", list(
    quote(data), as.character(kept), call_with("list", make),
    index = if (length(spec$index) > 0) call_with("list", index_values(spec$index, make)),
    id = spec$id$name, count = spec$count$name, drop = spec$null == "DROP"
  )))
  for (own in Filter(function(own) !is.null(own$label), new)) {
    describe_variable(session, own$name, own["label"])
  }
}

# Of several indices, the last changes fastest.
index_values <- function(indices, make) {
  size <- length(make[[1]])
  levels <- vapply(indices, function(index) index$levels %||% size, 0)
  if (prod(levels) != size) refuse("the levels of INDEX must multiply to {size}, as MAKE has.")
  values <- Map(function(index, count, run) {
    if (is.null(index$of)) {
      return(as.numeric(rep_len(rep(seq_len(count), each = run), size)))
    }
    make[match(index$of, toupper(names(make)))][[1]] %||% refuse("MAKE makes no {index$of}.")
  }, indices, levels, size / cumprod(levels))
  setNames(values, vapply(indices, `[[`, "", "name"))
}
