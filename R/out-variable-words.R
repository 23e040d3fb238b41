# What a write-up calls its variables: the user's labels, and words in place of R code.

in_words <- function(frame, labels = NULL) {
  expressions <- attr(frame, "expressions") %||% lapply(setNames(nm = names(frame)), as.symbol)
  check_labels(labels, c(names(frame), unlist(lapply(expressions, all.vars))))
  name_of <- function(name) {
    as.list(labels)[[name]] %||% attr(frame, "dictionary")[[name]]$label %||% name
  }
  words <- vapply(names(frame), function(name) {
    as.list(labels)[[name]] %||% expression_words(expressions[[name]] %||% as.symbol(name), name_of)
  }, "")
  alike <- words %in% words[duplicated(words)] & !startsWith(names(words), "(")
  words[alike] <- paste0(words, " (", names(words), ")")[alike]
  structure(frame, spoken = as.list(c(words, labels[!names(labels) %in% names(words)])))
}

check_labels <- function(labels, known) {
  if (!is.null(labels) && (!is.character(labels) || anyNA(labels) || is.null(names(labels)))) {
    refuse("`labels` must be named text, such as c(wt = \"Weight\").")
  }
  # One set of labels may serve a whole study, so another name is a fault only if it looks like one.
  unlabelled <- setdiff(known, names(labels))
  for (name in setdiff(names(labels), known)) {
    hint <- suggestion(name, unlabelled)
    if (nzchar(hint) || !any(names(labels) %in% known)) {
      refuse("`labels` names `{name}`, which is not in this analysis.{hint}")
    }
  }
}

power_words <- list(`2` = "squared", `3` = "cubed")

function_words <- c(
  log = "log %s", log10 = "base-10 log %s", log2 = "base-2 log %s", log1p = "log (%s + 1)",
  sqrt = "square root of %s", exp = "exponential of %s", abs = "absolute %s", rank = "rank of %s",
  cut = "grouped %s", reverse_code = "reversed %s",
  mean = "mean of %s", is.na = "%s is missing", `!` = "not %s", `(` = "(%s)", I = "%s", poly = "%s",
  as.numeric = "%s", as.integer = "%s", as.character = "%s"
)

is_short <- function(expression) length(all.names(expression)) <= 60

expression_words <- function(expression, name_of) {
  if (!is.call(expression)) {
    return(if (is.symbol(expression)) name_of(as.character(expression)) else toString(expression))
  }
  words <- function(i) expression_words(expression[[i]], name_of)
  name <- if (is_short(expression)) utils::tail(as.character(expression[[1]]), 1) else ""
  signs <- sign_words()
  if (name %in% c("$", "[[")) {
    words(3)
  } else if (makes_factor(expression)) {
    words(2)
  } else if (name == "!" && is_call_to(expression[[2]], "is.na")) {
    paste(expression_words(expression[[2]][[2]], name_of), "is not missing")
  } else if (name == "^") {
    paste(words(2), power_words[words(3)][[1]] %||% paste("to the power", words(3)))
  } else if (name %in% names(signs)) {
    if (length(expression) == 2) {
      paste0(name, words(2))
    } else {
      paste(words(2), signs[[name]], words(3))
    }
  } else if (name == "c") {
    enumerate(vapply(seq_along(expression)[-1], words, ""), Inf, "or")
  } else if (name == "scale") {
    arguments <- match.call(scale, expression)
    paste(if (isFALSE(arguments$scale)) "centered" else "standardized", words(2))
  } else if (name %in% names(function_words) && (name != "log" || length(expression) == 2)) {
    sprintf(function_words[[name]], words(2))
  } else {
    paste("transformed", enumerate(vapply(all.vars(expression), name_of, "")))
  }
}

# A condition in words, or as it was typed if it calls a function that we have no words for.
condition_words <- function(condition) {
  known <- c(names(function_words), names(sign_words()), "$", "^", "c")
  is_known <- all(setdiff(all.names(condition), all.vars(condition)) %in% known)
  parts <- conjuncts(condition)
  if (length(parts) > 1 && "complete.cases" %in% all.names(condition)) {
    paste(vapply(parts, condition_words, ""), collapse = " and ")
  } else if (is_call_to(condition, "complete.cases")) {
    paste(enumerate(all.vars(condition)), "had no missing value")
  } else if (is_short(condition) && is_known) {
    expression_words(condition, identity)
  } else {
    deparse1(condition)
  }
}

sign_words <- function() {
  c(
    `*` = sign_of("times"), `==` = "=", `!=` = "is not", `&` = "and", `|` = "or", `:` = "to",
    `%in%` = "is", setNames(nm = c("+", "-", "/", "<", ">", "<=", ">="))
  )
}
