# The code that reads or sets a variable's values.

is_time <- function(values) inherits(values, c("Date", "POSIXt", "difftime"))

needs_trimming <- function(text) anyNA(text) || any(endsWith(text, " "))

# What a variable has before anything is assigned to it.
first_value <- function(entry) if (entry$is_text) "" else if (isTRUE(entry$carried)) 0 else NA_real_

# Code for a variable's values with its missing codes still among them, for use within with(data).
stored_values <- function(session, name) {
  values <- .subset2(session$env$data, name)
  entry <- session$variables[[name]]
  if (is.null(values)) {
    return(first_value(entry))
  }
  if (is_time(values)) {
    return(call("spss_seconds", as.symbol(name)))
  }
  if (entry$is_text && needs_trimming(as.character(values))) {
    return(call("spss_text", as.symbol(name)))
  }
  if (is.null(attributes(values)) && !is.logical(values) && !is.integer(values)) {
    return(as.symbol(name))
  }
  call(if (entry$is_text) "as.character" else "as.numeric", as.symbol(name))
}

# The same with the missing codes blanked.
valid_values <- function(session, name, stored = stored_values(session, name)) {
  entry <- session$variables[[name]]
  codes <- entry$na_values
  if (is.character(codes)) codes <- sub(" +$", "", codes)
  tests <- c(
    if (length(codes) > 0) call("%in%", stored, codes),
    if (length(entry$na_range) > 0) within_range(stored, entry$na_range)
  )
  if (length(tests) == 0) stored else call("replace", stored, any_of(tests), NA)
}

in_data <- function(code) if (length(all.vars(code)) == 0) code else call("with", quote(data), code)

# The same, with a value for each case.
as_column <- function(code) {
  if (length(all.vars(code)) == 0) call("rep", code, quote(nrow(data))) else in_data(code)
}

data_column <- function(name, data = quote(data)) call("$", data, as.symbol(name))

set_column <- function(name, code, data = quote(data)) call("<-", data_column(name, data), code)

# Adds a variable that a procedure has made.
add_variable <- function(session, name, code, description = list(), overwrite = FALSE) {
  known <- existing_name(session, name)
  if (!is.na(known) && !overwrite) refuse("{name} exists already. Choose a new name.")
  if (is_scratch(name)) refuse("a procedure cannot make a scratch variable such as {name}.")
  if (!is.na(known)) name <- known
  values <- run_code(session, set_column(name, code))
  if (is.na(known)) declare_variable(session, name)
  session$variables[[name]] <- list(is_text = is.character(values))
  session$made <- length(session$variables)
  describe_variable(session, name, description)
}

case_count <- function(session) call("length", as.symbol(names(session$variables)[1]))

# Brings the data's labels and missing codes up to those of the dictionary.
write_descriptions <- function(session) {
  for (id in sort(unique(unlist(session$touched)))) {
    name <- names(session$variables)[id]
    entry <- session$variables[[id]]
    wanted <- Filter(length, entry[intersect(dictionary_fields, names(entry))])
    own <- description_of(.subset2(session$env$data, name))
    if (length(c(own, wanted)) == 0 || identical(own, wanted) || is_scratch(name)) next
    codes <- function(description) description[names(description) != "label"]
    run_code(session, if (identical(unname(codes(own)), unname(codes(wanted)))) {
      bquote(attr(.(data_column(name)), "label") <- .(wanted[["label"]]))
    } else {
      set_column(name, described_code(in_data(stored_values(session, name)), wanted))
    })
  }
  session$touched <- list()
}

described_code <- function(code, description) {
  if (any(names(description) != "label")) {
    need_package("haven", "keep value labels and missing codes")
    as.call(c(quote(haven::labelled_spss), code, description))
  } else if (length(description) > 0) {
    as.call(c(quote(structure), code, description))
  } else {
    code
  }
}

# A test for the cases that a procedure never sees: those filtered out or without weight.
excluded_cases <- function(session, weights = NULL) {
  filtered <- lapply(session$settings$filter, function(name) {
    bquote(.(valid_values(session, name)) %in% c(0, NA))
  })
  weightless <- lapply(c(session$settings$weight, weights), function(name) {
    bquote(pmax(.(valid_values(session, name)), 0) %in% c(0, NA))
  })
  any_of(c(filtered, weightless))
}

# A variable's values, missing for the cases that a procedure never sees.
seen_values <- function(session, name, values = valid_values(session, name)) {
  excluded <- excluded_cases(session)
  if (is.null(excluded)) values else call("replace", values, excluded, NA)
}

weights_code <- function(session) {
  if (!is.null(session$settings$weight)) valid_values(session, session$settings$weight)
}

# Code for the number of each case's group, in the order of the groups' values, or NULL.
groups_code <- function(session, names, down = FALSE) {
  values <- lapply(names, stored_values, session = session)
  if (length(names) > 0) call_with("spss_groups", values, list(down = if (any(down)) down))
}

# The value of some code, for writing other code. It changes nothing, and so is not shown.
peek <- function(session, code) {
  define_helpers(session, code)
  eval(in_data(code), session$env)
}
