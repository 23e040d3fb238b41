# Evaluates the variables of `terms`, and `extras` such as weights, on the rows of `data` that are
# in the `group`, and keeps those of `subset`. The result is a frame: a model frame with its missing
# values still in it, the outcome first and the extras last, under names such as "(weights)".
#
# | Attribute | What it holds |
# | terms | With `predvars`, the recipes for new cases, and `dataClasses`. |
# | cases, n_supplied | Each row's position in the data, and how many rows that had. |
# | expressions, columns | What each variable was computed from, and the data's columns in those. |
# | dictionary | For each described column, its dictionary_entry(). |
# | na.action, left_out | The rows that drop_incomplete() dropped, as in lm() and as a frame. |
# | substituted, filled | From substitute_means(): for each variable, how many cases, and which. |
# | fingerprints | From secure_frame(), for the variables that it did not copy. |
# | centres | From centre_frame(), the means that were taken from some variables. |
# | subset | From run_analysis(), what selected the cases. |
# | spoken | From in_words(), what a write-up calls each variable. |
# | dropped | From a database, which has no rows: how many were dropped, and of how many. |
build_frame <- function(terms, data, extras = list(), subset = NULL, group = NULL) {
  source_frame(build_source(terms, data, extras, subset, group))
}

# What frames are cut from: a `frame` of every row, the `rows` of the group and those `selected`
# (NULL for all), the `subset` as lm() would need it written and whether it goes `by_condition`, the
# `scope` that the variables came from, and which of them are `dependent` on other cases.
build_source <- function(terms, data, extras = list(), subset = NULL, group = NULL) {
  own <- term_variables(terms)
  expressions <- c(setNames(own, variable_names(own)), extras)
  recipe <- attr(terms, "predvars") %||% attr(terms, "variables")
  everything <- as.call(c(as.list(recipe), extras, list(subset, group)))
  scope <- gather_scope(everything, data, environment(terms))
  values <- evaluate_variables(everything, scope$values, data, environment(terms))
  selected <- values[[length(expressions) + 1]]
  in_group <- values[[length(expressions) + 2]]
  values <- setNames(values[seq_along(expressions)], names(expressions))
  # An argument such as weights = NULL is no variable at all.
  values <- values[seq_along(values) <= length(own) | !vapply(values, is.null, NA)]

  dependent <- integer()
  if (is.null(attr(terms, "predvars"))) {
    evaluate <- function(expression) eval(expression, scope$values, environment(terms))
    for (i in which(lengths(own) > 1)) {
      if (is_rowwise(own[[i]])) next
      dependent <- c(dependent, i)
      recipe[[i + 1]] <- write_recipe(own[[i]], evaluate, value = values[[i]])
    }
    attr(terms, "predvars") <- recipe
  }
  n <- if (length(values) > 0) NROW(values[[1]]) else nrow(data)
  variable_classes(terms) <- classify_variables(values, n, names(data))
  has_row_names <- is.data.frame(data) && .row_names_info(data, 2L) == n
  attributes(values) <- list(
    names = names(values), terms = terms, class = "data.frame",
    row.names = if (has_row_names) .row_names_info(data, 0L) else .set_row_names(n),
    cases = seq_len(n), n_supplied = n, expressions = expressions, columns = scope$columns,
    dictionary = scope$dictionary
  )
  list(
    frame = values, scope = scope$values, dependent = dependent,
    rows = if (!is.null(in_group)) subset_rows(in_group, values, group),
    selected = if (!is.null(selected)) subset_rows(selected, values, subset),
    subset = if (is_filter(selected, n)) call("==", subset, 1) else subset,
    by_condition = is.null(selected) || is.logical(selected) || is_filter(selected, n)
  )
}

# The frame of a group's `rows`, as if the data had no others, and then of those `selected`.
source_frame <- function(source, rows = source$rows, selected = source$selected) {
  frame <- if (is.null(rows)) source$frame else take_rows(source$frame, rows)
  frame <- recompute_variables(frame, source, rows)
  if (is.null(selected)) {
    return(frame)
  }
  take_rows(frame, if (is.null(rows)) selected else match(selected[selected %in% rows], rows))
}

# The columns that an expression uses, made plain, and what they say about themselves.
gather_scope <- function(expression, data, env) {
  names <- all.vars(expression)
  columns <- names[names %in% names(data)]
  values <- if (is.environment(data)) list() else .subset(data, columns)
  if (inherits(data, "data.table")) {
    values <- rlang::duplicate(values) # A data.table can be changed in place after the fit.
  }
  for (name in names[!names %in% names(values)]) {
    value <- tryCatch(get0(name, if (is.environment(data)) data else env), error = function(e) NULL)
    if (is.environment(data) && !is.null(value) || is.object(value)) values[[name]] <- value
  }
  twice <- names(data)[duplicated(names(data))]
  if (any(twice %in% names)) {
    refuse("`data` has more than one column named `{twice[twice %in% names][1]}`. Rename one.")
  }
  described <- which(lengths(lapply(values, attributes)) > 0)
  dictionary <- without_borrowed_labels(lapply(values[described], dictionary_entry), data)
  if (length(described) > 0) {
    needs_labels <- any(c("as_factor", "to_factor") %in% all.names(expression))
    values[described] <- lapply(values[described], plain_values, needs_labels)
  }
  list(values = values, columns = columns, dictionary = dictionary)
}

evaluate_variables <- function(everything, scope, data, env) {
  values <- withCallingHandlers(eval(everything, scope, env), error = function(error) {
    for (expression in as.list(everything)[-1]) {
      tryCatch(suppressWarnings(eval(expression, scope, env)), error = function(error) {
        refuse_expression(expression, error, scope, data, env)
      })
    }
  })
  for (i in which(vapply(values, is.object, NA))) values[[i]] <- plain_values(values[[i]])
  values
}

refuse_expression <- function(expression, error, scope, data, env) {
  for (name in all.vars(expression)) {
    value <- scope[[name]] %||% get0(name, env)
    if (is.null(value)) refuse_unknown_variable(name, names(data))
    if (is.character(value) && name %in% names(data)) check_not_numbers_as_text(value, name)
  }
  refuse("{deparse1(expression)} cannot be computed: {conditionMessage(error)}")
}

refuse_unknown_variable <- function(name, columns) {
  near <- suggestion(name, columns)
  known <- if (length(columns) > 0) paste0(" It has ", enumerate(columns), ".")
  refuse("There is no variable `{name}` in the data.{if (nzchar(near)) near else known}")
}

# The classes that model.frame() records, for variables that a model can use.
classify_variables <- function(values, n, columns) {
  classes <- setNames(rep("numeric", length(values)), names(values))
  ordinary <- lengths(values) == n & lengths(lapply(values, attributes)) == 0 &
    vapply(values, is.numeric, NA)
  for (name in names(values)[!ordinary]) {
    value <- values[[name]]
    if (is.function(value)) refuse_unknown_variable(name, columns)
    if (!typeof(value) %in% c("double", "integer", "logical", "character")) {
      refuse("`{name}` must hold numbers, text or categories, not values of type {typeof(value)}.")
    }
    if (n > 1 && is.character(value) && length(value) == 1 && value %in% columns) {
      refuse("Write the variable {value} without quotation marks.")
    }
    if (NROW(value) != n) {
      refuse(
        "`{name}` has {NROW(value)} values, but `{names(values)[1]}` has {n}. They must match."
      )
    }
    classes[[name]] <- .MFclass(value)
  }
  classes
}
