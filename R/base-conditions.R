# The pieces of a message are cli templates, written by us. A user's text only ever fills them in.
compose <- function(pieces, env) cli::format_inline(paste(pieces, collapse = " "), .envir = env)

refuse <- function(..., class = NULL, env = parent.frame()) {
  stop(errorCondition(compose(c(...), env), class = c(class, "plumbline_error")))
}

caution <- function(..., class = NULL, env = parent.frame()) {
  warning(warningCondition(compose(c(...), env), class = c(class, "plumbline_warning")))
}

mention <- function(..., env = parent.frame()) {
  text <- paste0(compose(c(...), env), "\n")
  message(structure(list(message = text), class = c("plumbline_message", "message", "condition")))
}

# Gives an error from other people's code our class, and says what we were doing.
explain_errors <- function(code, doing) {
  withCallingHandlers(code, error = function(error) {
    if (!inherits(error, "plumbline_error")) refuse("{doing}: {conditionMessage(error)}")
  })
}

need_package <- function(name, purpose) {
  if (!requireNamespace(name, quietly = TRUE)) {
    refuse("The {name} package is needed to {purpose}. Run install.packages(\"{name}\").")
  }
}

# lapply(), with a progress bar if it runs for more than two seconds.
map_with_progress <- function(items, name, f) {
  if (length(items) < 3 || !isTRUE(getOption("plumbline.progress"))) {
    return(lapply(items, f))
  }
  setNames(lapply(cli::cli_progress_along(items, name), function(i) f(items[[i]])), names(items))
}
