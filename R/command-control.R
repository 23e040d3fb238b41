# DO IF, LOOP and VECTOR. The parser checks that structures nest. When they run, each gathers the
# transformations within it as its body.

most_structure_depth <- 25

open_structure <- function(cursor, ...) {
  open <- cursor$context$open
  place <- list(line = cursor$line[1], column = cursor$column[1], file = cursor$file)
  structure <- c(place, list(name = cursor$command, words = character(), ...))
  cursor$context$open <- c(open, list(structure))
  if (length(open) == most_structure_depth) {
    refuse("DO IF and LOOP may nest {most_structure_depth} deep.")
  }
}

# The innermost structure, which must be a `name`.
within_structure <- function(cursor, name, close = FALSE) {
  open <- cursor$context$open
  last <- if (length(open) > 0) open[[length(open)]]
  if (!identical(last$name, name)) {
    refuse(if (is.null(last)) "there is no {name} before it." else "{last$name} must end first.")
  }
  if (close) cursor$context$open[[length(open)]] <- NULL
  last
}

begin_body <- function(session, node) {
  session$open <- c(session$open, list(list(node = node, queue = session$queue)))
  session$queue <- list()
}

# The innermost node, with the `body` that has gathered since it began.
end_body <- function(session, type) {
  last <- if (length(session$open) > 0) session$open[[length(session$open)]]
  if (!identical(last$node$type, type)) refuse("this structure was not begun.")
  session$open[[length(session$open)]] <- NULL
  body <- session$queue
  session$queue <- last$queue
  if (type == "loop") {
    return(c(last$node, list(body = body)))
  }
  last$node$branches[[length(last$node$branches)]]$body <- body
  last$node
}

parse_do_if <- function(cursor) {
  open_structure(cursor)
  test <- parse_typed(cursor, logical_code)
  function(session) {
    begin_body(session, new_node(session, "if", branches = list(list(test = test(session)))))
  }
}

parse_else_if <- function(cursor) next_branch(cursor, parse_typed(cursor, logical_code))

parse_else <- function(cursor) next_branch(cursor, NULL)

next_branch <- function(cursor, test) {
  if (isTRUE(within_structure(cursor, "DO IF")$has_else)) refuse("ELSE must be the last branch.")
  cursor$context$open[[length(cursor$context$open)]]$has_else <- is.null(test)
  function(session) {
    node <- end_body(session, "if")
    node$branches <- c(node$branches, list(list(test = if (!is.null(test)) test(session))))
    begin_body(session, node)
  }
}

parse_end_if <- function(cursor) {
  within_structure(cursor, "DO IF", close = TRUE)
  function(session) enqueue(session, end_body(session, "if"))
}

parse_loop <- function(cursor) {
  open_structure(cursor, passes = 1, within = 1)
  index <- if (!at_end(cursor) && (!next_is(cursor, "IF") || cursor$word[cursor$at + 1] == "=")) {
    scan_name(cursor)
  }
  limits <- if (!is.null(index)) scan_loop_limits(cursor)
  if (!is.null(index)) check_new_name(index)
  test <- if (accept(cursor, "IF")) parse_typed(cursor, logical_code)
  fixed <- lapply(limits, function(limit) limit(NULL))
  if (length(fixed) > 0 && all(vapply(fixed, is.numeric, NA)) && is.null(test)) {
    passes <- floor((fixed$to - fixed$from) / fixed$by) + 1
    if (is.finite(passes)) cursor$context$open[[length(cursor$context$open)]]$passes <- passes
  }
  function(session) {
    node <- new_node(session, "loop", most = session$options$loops)
    node[names(limits)] <- lapply(limits, function(limit) limit(session))
    if (!is.null(index)) {
      name <- target_variable(session, index$text)
      check_numeric_variables(session, name)
      describe_variable(session, name)
      node$ids <- variable_id(session, name)
    }
    node$test <- if (!is.null(test)) test(session)
    begin_body(session, node)
  }
}

scan_loop_limits <- function(cursor) {
  limit_after <- function(word) {
    demand(cursor, word)
    parse_typed(cursor, numeric_code)
  }
  list(
    from = limit_after("="), to = limit_after("TO"),
    by = if (next_is(cursor, "BY")) limit_after("BY") else function(session) 1
  )
}

# A loop with fixed limits and no way out is refused before it starts, if it is too long.
parse_end_loop <- function(cursor) {
  loop <- within_structure(cursor, "LOOP", close = TRUE)
  until <- if (accept(cursor, "IF")) parse_typed(cursor, logical_code)
  passes <- loop$within * if (is.null(until)) loop$passes else 1
  if (passes > most_loop_passes) {
    refuse_at(loop, "loops may make {format_count(most_loop_passes)} passes in all.")
  }
  outer <- innermost_loop(cursor)
  if (outer > 0) {
    cursor$context$open[[outer]]$within <- max(cursor$context$open[[outer]]$within, passes)
  }
  function(session) {
    until <- if (!is.null(until)) until(session)
    enqueue(session, c(end_body(session, "loop"), list(until = until)))
  }
}

innermost_loop <- function(cursor) {
  Position(function(own) own$name == "LOOP", cursor$context$open, right = TRUE, nomatch = 0)
}

parse_break <- function(cursor) {
  if (innermost_loop(cursor) == 0) refuse("there is no LOOP to end.")
  cursor$context$open[[innermost_loop(cursor)]]$passes <- 1
  function(session) enqueue(session, new_node(session, "break"))
}

parse_vector <- function(cursor) {
  parse_parts(cursor, function(cursor) {
    names <- vapply(scan_variables(cursor), function(item) check_new_name(item$from), "")
    cursor$context$vectors <- union(cursor$context$vectors, toupper(names))
    if (!accept(cursor, "=")) {
      return(parse_new_vectors(cursor, names))
    }
    token <- current_token(cursor)
    variables <- scan_variables(cursor)
    function(session) {
      members <- find_variable_list(session, variables)
      check_same_type(lapply(members, stored_value, session = session), token)
      session$vectors[toupper(names)] <- list(match(members, names(session$variables)))
    }
  })
}

parse_new_vectors <- function(cursor, names) {
  demand(cursor, "(")
  format <- if (next_kind(cursor) == "name") scan_format(cursor)
  accept(cursor, ",")
  size <- scan_count(cursor, 1, most_new_variables)
  accept(cursor, ",")
  if (next_kind(cursor) == "name") format <- scan_format(cursor)
  demand(cursor, ")")
  function(session) {
    for (name in names) {
      members <- paste0(name, seq_len(size))
      for (member in members) declare_variable(session, member, is_text_format(format), format)
      session$vectors[[toupper(name)]] <- match(members, names(session$variables))
    }
  }
}

parse_leave <- function(cursor) {
  variables <- scan_variables(cursor)
  function(session) {
    for (name in find_variable_list(session, variables)) {
      if (variable_id(session, name) <= session$made) {
        refuse("{name} is in the data already, and only a new variable can be left.")
      }
      describe_variable(session, name, list(carried = TRUE))
      session$left <- c(session$left, variable_id(session, name))
    }
  }
}
