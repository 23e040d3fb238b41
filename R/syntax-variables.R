# Finding variables, and the code that reads or sets their values.

# The data's own spelling of a name, or NA.
existing_name <- function(session, name) {
  names <- names(session_data(session))
  c(names[names == name], names[toupper(names) == toupper(name)])[1]
}

find_variable <- function(session, token) {
  name <- existing_name(session, token$text)
  if (is.na(name)) {
    check_not_scratch(token)
    hint <- suggestion(token$text, names(session_data(session)))
    refuse_at(token, "there is no variable {token$text}.{hint}")
  }
  name
}

# TO and ALL follow the order of the data, or that of a procedure's own `listed` variables.
find_variable_list <- function(session, items, listed = NULL) {
  names <- listed %||% names(session_data(session))
  place <- if (is.null(listed)) "the data" else "the VARIABLES list"
  expand <- function(item) {
    if (item$from$word == "ALL") {
      return(names)
    }
    from <- find_variable(session, item$from)
    if (is.null(item$to)) {
      return(from)
    }
    to <- find_variable(session, item$to)
    ends <- match(c(from, to), names)
    if (anyNA(ends)) refuse_at(item$from, "{c(from, to)[is.na(ends)][1]} is not in {place}.")
    if (ends[1] > ends[2]) refuse_at(item$from, "{from} comes after {to} in {place}.")
    names[ends[1]:ends[2]]
  }
  unique(unlist(lapply(items, expand)))
}

check_not_scratch <- function(token) {
  if (startsWith(token$text, "#")) {
    refuse_at(
      token, "scratch variables such as {token$text} are not supported. Use a name without the #."
    )
  }
}

check_new_name <- function(token) {
  check_not_scratch(token)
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
    if (is.null(item$to)) {
      return(item$from$text)
    }
    ends <- c(item$from$text, item$to$text)
    stems <- sub("[0-9]{1,6}$", "", ends)
    digits <- substring(ends, nchar(stems) + 1)
    numbers <- as.integer(digits)
    if (toupper(stems[1]) != toupper(stems[2]) ||
      !isTRUE(diff(numbers) >= 0 && diff(numbers) < most_new_variables)) {
      refuse_at(item$from, "new variables joined by TO must count up, as in item1 TO item9.")
    }
    sprintf("%s%0*d", stems[1], nchar(digits[1]), numbers[1]:numbers[2])
  }))
}

is_text_variable <- function(session, name) {
  values <- session$env$data[[name]]
  is.character(values) || is.factor(values)
}

is_time <- function(values) inherits(values, c("Date", "POSIXt", "difftime"))

needs_trimming <- function(text) anyNA(text) || any(endsWith(text, " "))

# Code for a variable's values with its missing codes still among them, for use within with(data).
stored_values <- function(session, name) {
  values <- session$env$data[[name]]
  if (is_time(values)) {
    return(call("spss_seconds", as.symbol(name)))
  }
  if (is_text_variable(session, name) && needs_trimming(as.character(values))) {
    return(call("spss_text", as.symbol(name)))
  }
  if (is.null(attributes(values)) && !is.logical(values) && !is.integer(values)) {
    return(as.symbol(name))
  }
  call(if (is_text_variable(session, name)) "as.character" else "as.numeric", as.symbol(name))
}

# The same with the missing codes blanked.
valid_values <- function(session, name) {
  values <- session$env$data[[name]]
  stored <- stored_values(session, name)
  note_pending(session, "missing codes", name)
  codes <- attr(values, "na_values")
  if (is.character(codes)) codes <- sub(" +$", "", codes)
  range <- attr(values, "na_range")
  tests <- c(
    if (!is.null(codes)) call("%in%", stored, codes),
    if (!is.null(range)) within_range(stored, range)
  )
  if (length(tests) == 0) stored else call("replace", stored, any_of(tests), NA)
}

in_data <- function(code) if (length(all.vars(code)) == 0) code else call("with", quote(data), code)

data_column <- function(name) call("$", quote(data), as.symbol(name))

# Sets a variable to `code`, and keeps its labels and missing codes but for the `changes`.
set_variable <- function(session, name, code, changes = list()) {
  known <- existing_name(session, name)
  if (!is.na(known)) name <- known
  kept <- attributes(session$env$data[[name]])
  kept[names(changes)] <- changes
  kept <- Filter(length, as.list(kept)[intersect(dictionary_fields, names(kept))])
  if (length(all.vars(code)) == 0) code <- call("rep", code, quote(nrow(data)))
  if (any(names(kept) != "label")) {
    need_package("haven", "keep value labels and missing codes")
    code <- as.call(c(quote(haven::labelled_spss), code, kept))
  } else if (length(kept) > 0) {
    code <- as.call(c(quote(structure), code, kept))
  }
  run_code(session, call("<-", data_column(name), code))
}

variable_value <- function(session, name) {
  if (is_text_variable(session, name)) {
    return(c(typed(stored_values(session, name), "text"), list(name = name)))
  }
  c(typed(valid_values(session, name)), list(name = name))
}

# What a case keeps if nothing is assigned to it.
old_value <- function(session, name, type) {
  known <- existing_name(session, name)
  if (is.na(known)) {
    return(typed(if (type == "text") "" else NA_real_, type))
  }
  type <- if (is_text_variable(session, known)) "text" else "number"
  c(typed(stored_values(session, known), type), list(name = known))
}
