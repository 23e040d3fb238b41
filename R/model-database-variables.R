# A model's variables in a lazy table. The result has the `sql` that gives them under plain
# `aliases`, a `frame` of them with no rows, and for each of its `categories` a function that turns
# the engine's text into the factor that R would have made.
translate_variables <- function(data, terms, call) {
  connection <- dbplyr::remote_con(data)
  extras <- Filter(Negate(is.null), call_extras(call))
  expressions <- c(term_variables(terms), extras)
  everything <- c(expressions, call$subset)
  env <- constants_of(everything, environment(terms), colnames(data))
  columns <- intersect(unlist(lapply(everything, all.vars)), colnames(data))
  dialect <- database_dialect(connection)
  example <- example_row(data, columns, dialect$name == "SQLite")
  example_env <- list2env(example_stand_ins, parent = env)
  scope <- list(example = example, env = example_env, dialect = dialect, connection = connection)

  condition <- if (!is.null(call$subset)) portable_subset(call$subset, scope)
  codes <- lapply(expressions, portable, scope)
  environment(terms) <- example_env
  frame <- suppressWarnings(build_frame(terms, example, extras))
  check_numeric(frame[[1]], names(frame)[1], "The outcome")
  aliases <- setNames(paste0("plumbline_", seq_along(frame)), names(frame))
  selected <- setNames(Map(as_selected, codes, frame, names(frame)), aliases)

  categorical <- vapply(frame, function(x) is.factor(x) || is.character(x), NA)
  readers <- Map(level_reader, expressions[categorical], names(frame)[categorical], list(scope))
  list(
    connection = connection, dialect = dialect,
    sql = render_query(data, selected, condition, scope), aliases = aliases,
    frame = take_rows(frame, integer()), env = env,
    categories = setNames(readers, names(frame)[categorical])
  )
}

# Terms are tried on one made-up row to learn their types. There relevel() would miss its level, and
# ifelse() would show the type of only one branch, so these stand in for them.
example_stand_ins <- list(
  relevel = function(x, ...) x,
  ifelse = function(test, yes, no) {
    if (is.factor(yes)) yes else c(yes, no)[1 + is.na(yes)]
  }
)

portable_subset <- function(subset, scope) {
  code <- if (uses_columns(subset, scope)) portable(subset, scope)
  value <- example_value(subset, scope)
  if (!is.logical(value) || length(value) != 1) {
    refuse(
      "In a database, `subset` must be a condition on the table's columns, such as age > 18.",
      "The rows have no numbers or order, so {deparse1(subset)} cannot choose among them."
    )
  }
  code %||% value
}

# Conditions come back as 0 and 1, and categories as text.
as_selected <- function(code, values, name) {
  if (name == "(complete)") {
    bquote(ifelse(.(code), 1, NA))
  } else if (is.logical(values)) {
    bquote(ifelse(.(code), 1, 0))
  } else if (is_categorical(values)) {
    call("as.character", code)
  } else {
    code
  }
}

render_query <- function(data, selected, condition, scope) {
  columns <- paste(vapply(selected, as_sql, "", scope), "AS", names(selected))
  rows <- paste0("(", dbplyr::sql_render(data), ")")
  where <- if (!is.null(condition)) paste(" WHERE", as_sql(condition, scope))
  paste0("SELECT ", toString(columns), " FROM ", rows, " AS source", where)
}

# An environment with the values that some expressions take from outside the table.
constants_of <- function(expressions, env, columns) {
  for (expression in expressions) check_no_extraction(expression)
  constants <- new.env(parent = topenv(env))
  for (name in setdiff(unlist(lapply(expressions, all.vars)), columns)) {
    value <- get0(name, env)
    if (is.null(value) || is.function(value)) refuse_unknown_variable(name, columns)
    constants[[name]] <- value
  }
  constants
}

# For x$y the fit would have to keep all of x, which may be large or hold the connection.
check_no_extraction <- function(expression) {
  if (any(all.names(expression) %in% c("$", "@"))) {
    refuse(
      "In a database, {deparse1(expression)} cannot take a part of an R object. Name a column of",
      "the table by itself, or put a single value in a variable of its own first."
    )
  }
}

# One made-up row with the columns' types, on which R can tell what each term would be.
example_row <- function(data, names, in_sqlite) {
  types <- explain_errors(doing = "The database could not read the table", {
    data <- dplyr::select(data, dplyr::all_of(names))
    declared <- as.list(dplyr::collect(utils::head(data, 0)))
    if (in_sqlite) stored_types(data, declared) else declared
  })
  list2DF(Map(example_of_type, types, names))
}

example_of_type <- function(values, name) {
  if (is.factor(values)) {
    return(factor(levels(values)[1], levels(values), ordered = is.ordered(values)))
  }
  if (!is_categorical(values) && !is.numeric(plain_values(values))) {
    refuse(
      "In a database, `{name}` must be a number or text. Convert it with dplyr::mutate(),",
      "or choose rows by it with dplyr::filter()."
    )
  }
  if (is.character(values)) "a" else if (is.logical(values)) TRUE else 1
}

# SQLite lets any column hold text, which its sums count as 0, and declares no type for a computed
# column. Text sorts after every number, so the extremes tell what a column holds.
stored_types <- function(data, declared) {
  names <- names(Filter(Negate(is.character), declared))
  if (length(names) == 0) {
    return(declared)
  }
  untyped <- names(Filter(is.logical, declared))
  extreme <- function(name, which) call(which, as.symbol(name), na.rm = TRUE)
  wanted <- c(lapply(names, extreme, "max"), lapply(untyped, extreme, "min"))
  names(wanted) <- paste0("plumbline_", seq_along(wanted))
  found <- as.list(dplyr::collect(dplyr::summarise(data, !!!wanted)))
  largest <- setNames(found[seq_along(names)], names)
  smallest <- setNames(found[-seq_along(names)], untyped)
  for (name in names) {
    holds_text <- is.character(largest[[name]]) || is.list(largest[[name]])
    if (holds_text && is.numeric(plain_values(smallest[[name]] %||% declared[[name]]))) {
      refuse(
        "`{name}` is a column of numbers, but holds text such as '{format(largest[[name]])}'.",
        "Make such values missing with dplyr::mutate() and na_if(), or correct the table."
      )
    }
  }
  declared[untyped] <- largest[untyped]
  declared
}

level_reader <- function(expression, name, scope) {
  kind <- example_value(innermost(expression), scope)
  constants <- parent.env(scope$env)
  function(written) {
    values <- if (is.numeric(kind)) {
      as.numeric(written)
    } else if (is.logical(kind)) {
      tolower(written) %in% c("1", "true")
    } else if (is.factor(kind)) {
      factor(written, levels(kind), ordered = is.ordered(kind))
    } else {
      written
    }
    if (!makes_factor(expression) && is.character(values)) check_not_numbers_as_text(values, name)
    wrap <- function(expression) {
      if (!makes_factor(expression)) {
        return(values)
      }
      expression[[2]] <- wrap(expression[[2]])
      explain_errors(eval(expression, constants), paste(name, "cannot be computed"))
    }
    result <- droplevels(as.factor(wrap(expression)))
    if (anyNA(result)) {
      refuse(
        "{name} has no level for {values[is.na(result)][1]}. Leave such rows out with `subset`."
      )
    }
    result
  }
}
