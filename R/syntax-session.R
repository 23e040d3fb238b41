# What syntax has done so far. All that it does to the data, it does by running R code in `env`,
# and that same code is what the user is shown. Its helper functions are in the parent of `env`.
#
# | Field | What it holds |
# | variables, keys | The dictionary. The first `made` are in the data; `touched` ones differ. |
# | settings | The filter, weight and split. |
# | queue, open, vectors | The transformations that wait, and the structures not yet closed. |
# | permanent | After TEMPORARY, the dictionary and settings to go back to. |
# | datasets, dataset | The dictionary and settings of each other dataset; the active one's name. |
# | files | The same for each saved file, by its path. |
# | withheld, unwritten, lost | What skipped commands would have made. |
new_session <- function(folder, write_to, show_code, quiet) {
  list2env(list(
    env = new.env(parent = new.env(parent = topenv())), helpers = syntax_helpers(), folder = folder,
    write_to = write_to, quiet = quiet, show_code = show_code && !quiet,
    code = list(), definitions = list(), results = list(), output = list(), datasets = list(),
    files = list(), handles = list(), options = list(loops = 40, comma = FALSE), repeated = 0,
    withheld = character(), unwritten = character(), aliases = character()
  ))
}

state_fields <- c("variables", "keys", "settings")

session_state <- function(session) mget(state_fields, session)

# A file opens with the weight that it was saved with.
opening_state <- function(data) {
  weight <- intersect(attr(data, "weight"), names(data))
  c(dictionary_of(data), list(settings = if (length(weight) > 0) list(weight = weight) else list()))
}

# Takes the data as it now is, with nothing waiting.
adopt_state <- function(session, state = opening_state(session$env$data)) {
  list2env(state[state_fields], session)
  session$made <- length(session$variables)
  session$touched <- session$queue <- session$vectors <- list()
  session$permanent <- session$lost <- session$case_limit <- NULL
}

# Records code without running it.
write_code <- function(session, code, part = "code") {
  lines <- sub(" +$", "", deparse(code, 80, control = c("keepNA", "niceNames", "digits17")))
  long <- grepl("[0-9]{12}", lines, perl = TRUE)
  if (any(long)) lines[long] <- shorten_numbers(lines[long])
  put_into(session, part, lines)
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

# The helpers come first, out of the way of what a student would read.
whole_script <- function(session) {
  helpers <- if (length(session$definitions) > 0) {
    c("# Where SPSS differs from R:", unlist(session$definitions), "# The commands:")
  }
  c("library(plumbline)", helpers, unlist(session$code))
}

run_code <- function(session, code) {
  define_helpers(session, code)
  write_code(session, code)
  eval(code, session$env)
}

define_helpers <- function(session, code) {
  used <- all.names(code)
  for (name in intersect(used[startsWith(used, "spss_")], names(session$helpers))) {
    if (exists(name, parent.env(session$env), inherits = FALSE)) next
    definition <- call("<-", as.symbol(name), session$helpers[[name]])
    write_code(session, definition, "definitions")
    eval(definition, parent.env(session$env))
    define_helpers(session, definition)
  }
}

session_data <- function(session) {
  if (!is.null(session$lost) || length(session$env$data) == 0) {
    refuse("{session$lost %||% no_data_reason}", class = "plumbline_absent")
  }
  session$env$data
}

# vctrs keeps the labels that R's own [ would drop.
take_cases_code <- function(session, rows) {
  if (all(lengths(lapply(session_data(session), description_of)) == 0)) {
    return(bquote(data <- data[.(rows), , drop = FALSE]))
  }
  need_package("vctrs", "keep labels")
  bquote(data <- vctrs::vec_slice(data, .(rows)))
}
