# The last stage: a node becomes R statements. They work on all the cases at once, or on one.
#
# A `scope` has the `session`; whether the code is for `one` case; the `mask`, which is code for
# the cases that a statement applies to; the `depth` of nesting; and the flag of the `loop` that
# BREAK would end. Masks are kept in columns whose names start with a dot, as no variable's can.

node_statements <- function(node, scope) {
  switch(node$type,
    assign = assign_statements(node, scope),
    select = select_statements(node, scope),
    "if" = if_statements(node, scope),
    loop = loop_statements(node, scope),
    "break" = list(column_statement(
      as.character(scope$loop), bquote(.(scope$loop) & !.(scope$mask) %in% TRUE), scope
    ))
  )
}

body_statements <- function(nodes, scope) {
  unlist(lapply(nodes, node_statements, scope), recursive = FALSE)
}

# The code with each mark replaced by the way to read it.
resolve_marks <- function(code, scope) {
  names <- all.vars(code)
  if (length(names) == 0) {
    return(code)
  }
  marks <- read_marks(names)
  reading <- Map(mark_code, marks$kind, marks$id, marks$lag, list(scope))
  do.call(substitute, list(code, setNames(reading, names)))
}

mark_code <- function(kind, id, lag, scope) {
  session <- scope$session
  first <- as.symbol(names(session$variables)[1])
  name <- names(session$variables)[id]
  stored <- function() if (scope$one) as.symbol(name) else stored_values(session, name)
  switch(kind,
    count = if (scope$one) 1 else case_count(session),
    casenum = if (scope$one) quote(.casenum) else call("seq_along", first),
    stored = stored(),
    valid = valid_values(session, name, stored()),
    labels = session$variables[[id]][["labels"]] %||% NA,
    lag = {
      lagged <- if (scope$one) call("lag_of", name, lag) else call("spss_lag", stored(), lag)
      is_text <- is_text_variable(session, name)
      if (is_text) call("spss_text", lagged) else valid_values(session, name, lagged)
    }
  )
}

case_values <- function(code, scope) if (scope$one) in_data(code) else as_column(code)

column_statement <- function(name, code, scope) set_column(name, case_values(code, scope))

# `code` is resolved already.
masked_statement <- function(id, code, scope, mask = scope$mask) {
  if (!is.null(mask)) code <- call("spss_if", mask, code, mark_code("stored", id, NA, scope))
  column_statement(names(scope$session$variables)[id], code, scope)
}

assign_statements <- function(node, scope) {
  mask <- all_of(c(scope$mask, resolve_marks(node$test, scope)))
  code <- resolve_marks(node$code, scope)
  if (is.null(node$index)) {
    return(list(masked_statement(node$ids, code, scope, mask)))
  }
  index <- resolve_marks(node$index, scope)
  if (!is.null(mask)) index <- call("spss_if", mask, index, NA)
  names <- names(scope$session$variables)[node$ids]
  setting <- call("spss_set_element", quote(data), names, case_values(index, scope), in_data(code))
  list(call("<-", quote(data), setting))
}

select_statements <- function(node, scope) {
  test <- resolve_marks(node$test, scope)
  if (!is.null(scope$mask)) test <- call("spss_if", scope$mask, test, TRUE)
  test <- case_values(test, scope)
  list(if (scope$one) {
    bquote(if (!isTRUE(.(test))) return(c(data, .dropped = TRUE)))
  } else {
    take_cases_code(scope$session, call("which", test))
  })
}

# The flag is TRUE for a branch's cases, FALSE for those left for the next, and NA for the others.
if_statements <- function(node, scope) {
  scope$depth <- scope$depth + 1
  flag <- as.symbol(paste0(".if", scope$depth))
  waiting <- scope$mask
  statements <- list()
  for (branch in node$branches) {
    if (!is.null(branch$test)) {
      test <- resolve_marks(branch$test, scope)
      if (!is.null(waiting)) test <- call("spss_if", waiting, test, NA)
      statements <- c(statements, column_statement(as.character(flag), test, scope))
    }
    waiting <- call("!", flag)
    scope$mask <- all_of(c(scope$loop, if (is.null(branch$test)) waiting else flag))
    statements <- c(statements, body_statements(branch$body, scope))
  }
  statements
}

# The flag is TRUE for the cases that are still in the loop.
loop_statements <- function(node, scope) {
  inner <- scope
  inner$depth <- scope$depth + 1
  flag <- inner$mask <- inner$loop <- as.symbol(paste0(".loop", inner$depth))
  set_flag <- function(...) {
    column_statement(as.character(flag), bquote(.(all_of(c(...))) %in% TRUE), scope)
  }
  counting <- if (!is.null(node$ids)) counting_statements(node, scope, inner)
  body <- c(
    set_flag(flag, counting$test, resolve_marks(node$test, scope)),
    bquote(if (!any(.(data_column(as.character(flag))))) break),
    quote(.passes <- spss_passes(.passes + 1)), body_statements(node$body, inner),
    if (!is.null(node$until)) set_flag(flag, call("!", resolve_marks(node$until, scope))),
    counting$step
  )
  body <- as.call(c(quote(`{`), body))
  c(
    counting$start, column_statement(as.character(flag), scope$mask %||% TRUE, scope),
    if (is.null(node$ids)) call("for", quote(.pass), call(":", 1, node$most), body),
    if (!is.null(node$ids)) call("repeat", body)
  )
}

# How an index `start`s, the `test` that it is within its limit, and its `step`.
counting_statements <- function(node, scope, inner) {
  start <- list()
  held <- function(name) {
    if (is.numeric(node[[name]])) {
      return(node[[name]])
    }
    column <- paste0(".", name, inner$depth)
    start <<- c(start, column_statement(column, resolve_marks(node[[name]], scope), scope))
    as.symbol(column)
  }
  to <- held("to")
  by <- held("by")
  index <- as.symbol(names(scope$session$variables)[node$ids])
  start <- c(start, masked_statement(node$ids, resolve_marks(node$from, scope), scope))
  runs_out <- is.null(node$test %||% node$until) && !"break" %in% node_effects(node)$types
  if (runs_out && !all(vapply(node[c("from", "to", "by")], is.numeric, NA))) {
    passes <- bquote(spss_if(.(scope$mask %||% TRUE), spss_divide(.(to) - .(index), .(by)), 0))
    start <- c(start, call("spss_passes", in_data(passes)))
  }
  test <- if (is.numeric(by) && isTRUE(by != 0)) {
    call(if (by > 0) "<=" else ">=", index, to)
  } else {
    bquote(.(by) != 0 & (.(to) - .(index)) / .(by) >= 0)
  }
  list(start = start, test = test, step = masked_statement(node$ids, call("+", index, by), inner))
}
