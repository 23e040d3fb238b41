# What syntax has done so far. All that it does to the data, it does by running R code in `env`,
# and that same code is what the user is shown. Its helper functions are in the parent of `env`.
# `settings` has the filter, weight and split.
new_session <- function(data, folder, show_code, quiet) {
  session <- list2env(list(
    env = new.env(parent = new.env(parent = topenv())), folder = folder, quiet = quiet,
    show_code = show_code && !quiet, code = "library(plumbline)", results = list(), output = list(),
    settings = opening_settings(data), pending = list(), widths = declared_widths(data)
  ))
  session$env$data <- if (inherits(data, "data.table")) {
    list2DF(rlang::duplicate(as.list(data)))
  } else {
    data
  }
  session
}

# A file opens with the weight that it was saved with.
opening_settings <- function(data) {
  weight <- intersect(attr(data, "weight"), names(data))
  if (length(weight) > 0) list(weight = weight) else list()
}

# Records code without running it.
write_code <- function(session, code) {
  lines <- deparse(code, 80, control = c("keepNA", "niceNames", "digits17"))
  lines <- shorten_numbers(sub(" +$", "", lines))
  session$code <- c(session$code, lines)
  if (session$show_code) writeLines(lines)
}

# Writes each number with 15 digits, unless that would change it. Quoted text is left alone.
shorten_numbers <- function(lines) {
  quoted <- "([\"`])(?:\\\\.|(?!\\1).)*+\\1(*SKIP)(*FAIL)"
  long_number <- "(?<![\\p{L}\\p{N}._])[0-9]\\d*\\.\\d{3,}(?:e[-+]\\d+)?"
  found <- gregexpr(paste0(quoted, "|", long_number), lines, perl = TRUE)
  regmatches(lines, found) <- lapply(regmatches(lines, found), function(long) {
    short <- sprintf("%.15g", as.numeric(long))
    as.character(ifelse(as.numeric(short) == as.numeric(long), short, long))
  })
  lines
}

run_code <- function(session, code) {
  define_helpers(session, code)
  write_code(session, code)
  eval(code, session$env)
}

define_helpers <- function(session, code) {
  helpers <- parent.env(session$env)
  for (name in setdiff(intersect(names(syntax_helpers), all.names(code)), names(helpers))) {
    definition <- call("<-", as.symbol(name), syntax_helpers[[name]])
    write_code(session, definition)
    eval(definition, helpers)
  }
}

session_data <- function(session) {
  session$env$data %||%
    refuse("there is no data yet. Pass `data`, or start with GET FILE or DATA LIST.")
}

# vctrs keeps the labels that R's own [ would drop.
take_cases <- function(session, rows) {
  described <- function(x) any(dictionary_fields %in% names(attributes(x)))
  if (!any(vapply(session_data(session), described, NA))) {
    return(run_code(session, bquote(data <- data[.(rows), , drop = FALSE])))
  }
  need_package("vctrs", "keep labels")
  run_code(session, bquote(data <- vctrs::vec_slice(data, .(rows))))
}

# SPSS holds transformations until a command reads the data, and then takes each case through them
# all. We run each at once. `pending` has the lines of those for which that could matter, by what
# they depend on: a variable's "missing codes", its "lag", or the "case numbers".
note_pending <- function(session, kind, name = "all") {
  session$pending[[kind]][[name]] <- list(line = session$line)
}

check_pending <- function(session, kind, name = NULL) {
  pending <- session$pending[[kind]]
  if (!is.null(name)) pending <- pending[names(pending) == name]
  if (length(pending) == 0) {
    return(invisible())
  }
  used <- if (kind == "case numbers") "$CASENUM" else paste("the", kind, "of", names(pending)[1])
  refuse(
    "SPSS would let this change the result of line {pending[[1]]$line}, which uses {used}",
    "and waits for the data to be read. Add EXECUTE after that command."
  )
}

end_data_pass <- function(session) {
  session$pending <- list()
  if (!is.null(session$permanent)) {
    run_code(session, quote(data <- permanent))
    session$settings <- session$permanent$settings
    session$widths <- session$permanent$widths
    session$permanent <- NULL
  }
}
