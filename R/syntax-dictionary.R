# What syntax knows of the variables, which is ahead of the data while transformations wait.
#
# `variables` has an entry for each, in order and by name: whether it `is_text`, any `format`, its
# `label`, `labels`, `na_values` and `na_range`, and whether LEAVE has it `carried` from case to
# case. `keys` are the names in capitals. A variable's `id` is its position.

dictionary_fields <- c("label", "labels", "na_values", "na_range")

# Formats are not kept in the data, so they come from the variables `known` before.
dictionary_of <- function(data, known = list()) {
  formats <- lapply(known, `[[`, "format")[match(names(data), names(known))]
  variables <- Map(function(values, format) {
    is_text <- is.character(values) || is.factor(values)
    format <- format %||% as_format(attr(values, "format.spss", exact = TRUE))
    fitting <- if (is_text == is_text_format(format)) format
    c(list(is_text = is_text, format = fitting), description_of(values))
  }, data, formats)
  list(variables = variables, keys = toupper(spss_names(names(data))))
}

description_of <- function(values) {
  known <- as.list(attributes(values))
  known[intersect(dictionary_fields, names(known))]
}

variable_id <- function(session, name) {
  id <- match(name, names(session$variables))
  if (is.na(id)) match(toupper(name), session$keys) else id
}

# The data's own spelling of a name, or NA.
existing_name <- function(session, name) names(session$variables)[variable_id(session, name)]

is_scratch <- function(name) startsWith(name, "#")

is_text_variable <- function(session, name) {
  force(name) # Working it out may declare the variable.
  session$variables[[name]]$is_text
}

# Text takes a `format` only if it has a width to be cut to.
declare_variable <- function(session, name, is_text = FALSE, format = NULL) {
  if (!is.na(variable_id(session, name))) refuse("{name} exists already.")
  entry <- list(is_text = is_text, format = format, carried = is_scratch(name))
  put_into(session, "variables", entry, name)
  put_into(session, "keys", toupper(name))
  name
}

# Changes an entry. The data follows when it is next read.
describe_variable <- function(session, name, changes = list()) {
  id <- variable_id(session, name)
  put_into(session, "variables", replace(session$variables[[id]], names(changes), changes), id)
  put_into(session, "touched", id)
}

find_variable <- function(session, token) {
  name <- existing_name(session, token$text)
  if (is.na(name)) {
    class <- if (!token$word %in% names(session$withheld) && is.null(session$last_saver)) {
      "plumbline_absent"
    }
    refuse_at(token, "{absence_reason(session, token)}", class = class)
  }
  name
}

absence_reason <- function(session, token) {
  if (token$word %in% names(session$withheld)) {
    return(withheld_reason(token$text, session$withheld[[token$word]]))
  }
  session$lost %||% if (length(session$variables) == 0) {
    no_data_reason
  } else {
    hint <- if (is.null(session$last_saver)) {
      suggestion(token$text, names(session$variables))
    } else {
      sprintf(" %s may have made it, but is skipped.", session$last_saver)
    }
    paste0("there is no variable ", token$text, ".", hint)
  }
}

no_data_reason <- "there is no data yet. Pass `data`, or start with GET FILE or DATA LIST."

# TO and ALL follow the order of the data, or that of a procedure's own `listed` variables.
find_variable_list <- function(session, items, listed = NULL, once = TRUE) {
  place <- if (is.null(listed)) "the data" else "the VARIABLES list"
  expand <- function(item) {
    if (is.null(item$to) && item$from$word != "ALL") {
      return(find_variable(session, item$from))
    }
    names <- listed %||% names(session$variables)
    names <- names[is_scratch(names) == is_scratch(item$from$text)]
    if (item$from$word == "ALL") {
      return(names)
    }
    from <- find_variable(session, item$from)
    to <- find_variable(session, item$to)
    ends <- match(c(from, to), names)
    if (anyNA(ends)) refuse_at(item$from, "{c(from, to)[is.na(ends)][1]} is not in {place}.")
    if (ends[1] > ends[2]) refuse_at(item$from, "{from} comes after {to} in {place}.")
    names[ends[1]:ends[2]]
  }
  names <- unlist(lapply(items, expand))
  if (once) unique(names) else names
}

check_new_name <- function(token) {
  if (token$word == "ALL" || startsWith(token$text, "$")) {
    refuse_at(token, "{token$text} cannot name a new variable.")
  }
  token$text
}

most_new_variables <- 1e4

# The names of variables to be made, where x1 TO x3 counts up.
new_variables <- function(items) {
  unlist(lapply(items, function(item) {
    check_new_name(item$from)
    if (is.null(item$to)) item$from$text else counted_names(item)
  }))
}

counted_names <- function(item) {
  ends <- c(item$from$text, item$to$text)
  stems <- sub("[0-9]{1,6}$", "", ends)
  digits <- substring(ends, nchar(stems) + 1)
  numbers <- as.integer(digits)
  if (toupper(stems[1]) != toupper(stems[2]) ||
    !isTRUE(diff(numbers) >= 0 && diff(numbers) < most_new_variables)) {
    refuse_at(item$from, "new variables joined by TO must count up, as in item1 TO item9.")
  }
  sprintf("%s%0*d", stems[1], nchar(digits[1]), numbers[1]:numbers[2])
}

# Variables that may be old or new. TO follows the data if both its ends are there.
old_or_new_variables <- function(session, items) {
  unlist(lapply(items, function(item) {
    ends <- vapply(c(item$from$text, item$to$text), existing_name, "", session = session)
    is_old <- item$from$word == "ALL" || !anyNA(ends)
    if (is_old) find_variable_list(session, list(item)) else new_variables(list(item))
  }))
}

check_as_many <- function(new, old, token) {
  if (length(new) != length(old)) {
    refuse_at(token, "{length(old)} variable{?s} cannot go into {length(new)} name{?s}.")
  }
}

# Whether a list's length is known without the data.
is_spelt_out <- function(items) {
  all(vapply(items, function(item) is.null(item$to) && item$from$word != "ALL", NA))
}

# The same check while parsing, where that can be made.
check_as_many_listed <- function(new, items) {
  if (is_spelt_out(items)) check_as_many(new, items, items[[1]]$from)
}

# SPSS's name for a new variable: the one that it wants, or else a stem with three digits.
first_free_name <- function(session, wanted, stem) {
  names <- c(substr(wanted, 1, 64), sprintf("%s%03d", stem, seq_along(session$keys)))
  names[!toupper(names) %in% session$keys][1]
}
