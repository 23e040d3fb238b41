# The fourth stage: transformations wait in a tree of nodes until the cases are next read. Each has
# the `command` that it came from, and a `type`:
#
# * "assign": `code` goes to the variable `ids`, or to the one of several that `index` picks, for
#   the cases that pass any `test`.
# * "select": keeps the cases that pass `test`.
# * "if": has `branches`, each with a `body` and, unless it is ELSE, a `test`.
# * "loop": repeats its `body`, while any `test` holds and `until` another does, for at `most` so
#   many passes or with the variable `ids` going `from`, `to` and `by`.
# * "break".
#
# Until then a variable's missing codes, and even its name, may change. So code refers to variables
# by marks, such as `valid 3`, which stand for a way to read the variable with that id.

mark <- function(...) as.symbol(paste(...))

# The `kind`, `id` and any `lag` of each mark in some code.
read_marks <- function(names) {
  parts <- strsplit(names, " ", fixed = TRUE)
  part <- function(i) vapply(parts, `[`, "", i)
  list(kind = part(1), id = as.integer(part(2)), lag = as.numeric(part(3)))
}

new_node <- function(session, type, ...) {
  list(type = type, command = session$command[c("line", "column", "file", "name")], ...)
}

enqueue <- function(session, node) {
  session_data(session)
  put_into(session, "queue", node)
}

# A variable as an operand. Text has no missing value, so its codes are ordinary values.
variable_value <- function(session, name) {
  if (is.null(session)) {
    return(list(code = mark(name), type = "any", name = name))
  }
  if (is_text_variable(session, name)) {
    return(stored_value(session, name))
  }
  list(code = mark("valid", variable_id(session, name)), type = "number", name = name)
}

stored_value <- function(session, name) {
  type <- if (is_text_variable(session, name)) "text" else "number"
  list(code = mark("stored", variable_id(session, name)), type = type, name = name)
}

# The variable's name, once it is in the dictionary.
target_variable <- function(session, name, type = "number") {
  known <- existing_name(session, name)
  if (is.na(known)) declare_variable(session, name, type == "text") else known
}

# Queues the assignment of a typed `value` to a variable, or to an element of a vector of them.
assign_value <- function(session, names, value, token, test = NULL, index = NULL) {
  check_same_type(list(value, stored_value(session, names[1])), token)
  code <- if (value$type == "text") value$code else numeric_code(value, token)
  if (value$type == "text") {
    width <- session$variables[[names[1]]]$format$width
    code <- if (is.null(width)) trimmed_code(value) else call("spss_cut", code, width)
  }
  ids <- match(names, names(session$variables))
  put_into(session, "touched", ids)
  enqueue(session, new_node(session, "assign", ids = ids, code = code, test = test, index = index))
}

# The node's own code, without that of its body.
node_code <- function(node) {
  tests <- lapply(node$branches, `[[`, "test")
  as.call(c(quote(c), node[c("test", "code", "index", "from", "to", "by", "until")], tests))
}

inner_nodes <- function(node) {
  c(node[["body"]], unlist(lapply(node$branches, `[[`, "body"), recursive = FALSE))
}

# What a node and those within it do: the `marks` that they read, the `ids` that they write, and
# their `types`.
node_effects <- function(node) {
  own <- list(marks = all.vars(node_code(node)), ids = as.integer(node$ids), types = node$type)
  inner <- inner_nodes(node)
  if (length(inner) == 0) {
    return(own)
  }
  lapply(bind_fields(c(list(own), lapply(inner, node_effects))), unique)
}
