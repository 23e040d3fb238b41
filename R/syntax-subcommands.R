# Subcommands and their keywords.

# Calls the handler of each subcommand. A list of variables may come `first` without its keyword.
# Subcommands that only ask for more output are `skipped`.
scan_subcommands <- function(cursor, handlers, first = NULL, skipped = character()) {
  if (!is.null(first) && at_bare_variables(cursor, first)) handlers[[first]]()
  while (!at_end(cursor)) {
    # Just after the command's name, the slash is optional.
    if (cursor$at > cursor$size + 1 && !next_is(cursor, "/")) {
      refuse_token(cursor, "/ or the end of the command")
    }
    if (accept(cursor, "/") && at_subcommand_end(cursor)) next
    token <- current_token(cursor)
    name <- scan_subcommand_name(cursor, c(names(handlers), skipped), first)
    if (name %in% skipped) {
      skip_output(token, name)
      skip_subcommand(cursor)
    } else {
      handlers[[name]]()
    }
  }
}

at_bare_variables <- function(cursor, keyword) {
  !at_subcommand_end(cursor) && cursor$word[cursor$at + 1] != "=" && !next_is(cursor, keyword)
}

scan_subcommand_name <- function(cursor, names, first) {
  token <- current_token(cursor)
  name <- accept_keyword(cursor, names) %||% if (cursor$at <= cursor$size + 2) first
  if (is.null(name)) refuse_unsupported(token, paste("the subcommand", token$text))
  accept(cursor, "=")
  name
}

# A subcommand's keywords, each with what its parentheses hold. Others are refused if they
# could change the numbers, and otherwise skipped.
scan_options <- function(cursor, keywords, others = skip_output) {
  options <- list()
  while (!at_subcommand_end(cursor)) {
    token <- current_token(cursor)
    if (token$kind != "name") refuse_token(cursor, "a keyword")
    keyword <- accept_keyword(cursor, keywords)
    if (is.null(keyword)) others(advance(cursor))
    arguments <- list_in_parentheses(cursor, scan_option_argument)
    if (!is.null(keyword)) {
      options[[keyword]] <- NULL # The last mention decides its place.
      options[[keyword]] <- list(token = token, arguments = arguments)
    }
    accept(cursor, ",")
  }
  options
}

scan_option_argument <- function(cursor) {
  if (next_kind(cursor) == "name") advance(cursor) else scan_value(cursor)
}

# A handler that adds a subcommand's options to the `spec`.
options_into <- function(cursor, spec, field, keywords, others = skip_output) {
  function() {
    spec[[field]] <- utils::modifyList(
      spec[[field]] %||% list(), scan_options(cursor, keywords, others)
    )
  }
}

# The number in an option's parentheses, or `default` if it has none.
option_number <- function(option, default = NULL) {
  if (length(option$arguments) == 0) {
    return(default)
  }
  if (!is.numeric(option$arguments[[1]])) {
    refuse_at(option$token, "{option$token$word} takes a number.")
  }
  option$arguments[[1]]
}

# Parses parts that slashes divide, each into a function of the session, and runs them in turn.
parse_parts <- function(cursor, parse_part) {
  accept(cursor, "/")
  parts <- list(parse_part(cursor))
  while (!at_end(cursor)) {
    if (accept(cursor, "/") && at_end(cursor)) break
    parts[[length(parts) + 1]] <- parse_part(cursor)
  }
  function(session) for (part in parts) part(session)
}

missing_handler <- function(cursor, spec, keywords) {
  options_into(cursor, spec, "missing", c(keywords, "EXCLUDE"), refuse_unsupported)
}

demand_variables <- function(cursor, variables) {
  if (is.null(variables)) refuse_token(cursor, "a list of variables")
}

# Lists of variables, each with any (A) or (D) after it.
scan_sort_keys <- function(cursor, until = character()) {
  done <- function(cursor) at_subcommand_end(cursor) || next_is(cursor, until)
  keys <- scan_several(cursor, done = done, function(cursor) {
    variables <- scan_variables(cursor, until)
    directions <- c("A", "D", "ASCENDING", "DESCENDING", "UP", "DOWN")
    direction <- keyword_in_parentheses(cursor, directions) %||% "A"
    list(variables = variables, down = startsWith(direction, "D"))
  })
  if (length(keys) == 0) refuse_token(cursor, "a variable's name")
  keys
}

# Their `names`, and whether each goes `down`.
find_sort_keys <- function(session, keys) {
  bind_fields(lapply(keys, function(key) {
    names <- find_variable_list(session, key$variables)
    list(names = names, down = rep(key$down, length(names)))
  }))
}

# A handler that puts what `read` gives into the `spec`.
value_into <- function(cursor, spec, field, read) function() spec[[field]] <- read(cursor)

# Handlers for subcommands that change nothing here.
ignored_handlers <- function(cursor, names) {
  lapply(setNames(nm = names), function(name) function() skip_subcommand(cursor))
}
