# AUTORECODE and SPSSINC CREATE DUMMIES, which make variables from the values that occur.

# In SPSS's order.
occurring_values <- function(session, codes) {
  values <- unlist(lapply(codes, peek, session = session), use.names = FALSE)
  sort(if (is.character(values)) enc2utf8(unique(values)) else unique(values), method = "radix")
}

value_names <- function(values, labels) {
  own <- names(labels)[match(values, labels)]
  plain <- if (is.character(values)) values else sprintf("%.15g", values)
  if (length(own) > 0) ifelse(is.na(own), plain, own) else plain
}

parse_autorecode <- function(cursor) {
  spec <- new.env()
  scan_into <- function() spec$into <- new_variables(scan_variables(cursor))
  scan_subcommands(cursor, first = "VARIABLES", list(
    VARIABLES = function() {
      spec$token <- current_token(cursor)
      spec$variables <- scan_variables(cursor, "INTO")
      if (accept(cursor, "INTO")) scan_into()
    },
    INTO = scan_into, PRINT = function() NULL, DESCENDING = function() spec$down <- TRUE,
    GROUP = function() spec$together <- TRUE,
    BLANK = function() spec$blank <- demand_keyword(cursor, c("VALID", "MISSING")) == "MISSING"
  ))
  if (is.null(spec$variables) || is.null(spec$into)) refuse("it needs VARIABLES and INTO.")
  check_as_many_listed(spec$into, spec$variables)
  cursor$saves <- TRUE
  function(session) {
    sources <- find_variable_list(session, spec$variables)
    check_as_many(spec$into, sources, spec$token)
    if (any(toupper(spec$into) %in% toupper(sources))) refuse("INTO needs other variables.")
    for (i in seq_along(sources)) {
      pooled <- if (isTRUE(spec$together)) sources else sources[i]
      check_same_type(lapply(pooled, stored_value, session = session), spec$token)
      autorecode(session, sources[i], spec$into[i], pooled, spec)
    }
  }
}

# Missing codes are numbered last, and stay missing codes.
autorecode <- function(session, source, target, pooled, spec) {
  values <- occurring_values(session, lapply(pooled, stored_values, session = session))
  if (isTRUE(spec$down)) values <- rev(values)
  is_missing <- is.na(peek(session, valid_values(session, pooled[1], values))) |
    isTRUE(spec$blank) & values %in% ""
  values <- c(values[!is_missing], values[is_missing])
  codes <- as.numeric(seq_along(values))
  names <- value_names(values, session$variables[[pooled[1]]][["labels"]])
  code <- call("as.numeric", call("match", stored_values(session, source), values))
  add_variable(session, target, in_data(code), list(
    label = session$variables[[source]][["label"]], labels = setNames(codes, names)[nzchar(names)],
    na_values = utils::tail(codes, sum(is_missing))
  ), overwrite = TRUE)
}

most_dummies <- 1000

parse_create_dummies <- function(cursor) {
  spec <- list2env(list(ORDER = "A", USEVALUELABELS = "YES", OMITFIRST = "NO"))
  options <- c("ORDER", "USEVALUELABELS", "USEML", "OMITFIRST")
  at_option <- function(cursor) {
    at_subcommand_end(cursor) || cursor$word[cursor$at + 1] == "=" || next_is(cursor, "ROOTNAME")
  }
  while (!at_end(cursor)) {
    if (accept(cursor, c("/", "OPTIONS"))) next
    token <- current_token(cursor)
    keyword <- accept_keyword(cursor, c("VARIABLES", "ROOTNAME1", "MACRONAME1", options)) %||%
      refuse_unsupported(token)
    accept(cursor, "=")
    if (keyword == "MACRONAME1") skip_output(token, "defining a macro by MACRONAME1")
    spec[[keyword]] <- if (keyword %in% options) {
      demand_keyword(cursor, if (keyword == "ORDER") c("A", "D") else c("YES", "NO"))
    } else {
      scan_several(cursor, done = at_option, function(cursor) {
        if (next_kind(cursor) == "string") {
          return(list(from = list(text = spss_names(scan_string(cursor)), word = "")))
        }
        list(from = scan_name(cursor), to = if (accept(cursor, "TO")) scan_name(cursor))
      })
    }
  }
  if (length(spec$VARIABLES) == 0 || length(spec$ROOTNAME1) == 0) {
    refuse("it needs VARIABLE and ROOTNAME1.")
  }
  roots <- new_variables(spec$ROOTNAME1)
  cursor$saves <- TRUE
  function(session) create_dummies(session, spec, roots)
}

# The numbers in the names run on from one variable to the next.
create_dummies <- function(session, spec, roots) {
  sources <- find_variable_list(session, spec$VARIABLES)
  if (length(roots) > 1) check_as_many(roots, sources, spec$ROOTNAME1[[1]]$from)
  roots <- rep_len(roots, length(sources))
  number <- 0
  for (i in seq_along(sources)) {
    code <- valid_values(session, sources[i])
    values <- occurring_values(session, list(seen_values(session, sources[i])))
    if (length(values) > most_dummies) {
      refuse("{sources[i]} has {length(values)} values, and may have {most_dummies}.")
    }
    if (spec$ORDER == "D") values <- rev(values)
    if (spec$OMITFIRST == "YES") values <- values[-1]
    labels <- if (spec$USEVALUELABELS == "YES") session$variables[[sources[i]]][["labels"]]
    for (value in values) {
      number <- number + 1
      add_variable(session, paste0(roots[i], "_", number),
        in_data(call("as.numeric", call("==", code, value))),
        list(label = paste0(sources[i], "=", value_names(value, labels))),
        overwrite = TRUE
      )
    }
  }
}
