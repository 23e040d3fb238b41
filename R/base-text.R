# Small pieces of wording that messages and reports share.

# " Did you mean `x`?", or nothing if no choice is near.
suggestion <- function(name, choices) {
  distances <- utils::adist(name, choices, ignore.case = TRUE)
  if (length(choices) == 0 || min(distances) > min(nchar(name) / 2, 3)) {
    return("")
  }
  paste0(" Did you mean `", choices[which.min(distances)], "`?")
}

# "a, b, and c", or "a, b, c, and 7 more".
enumerate <- function(items, most = 8, last = "and") {
  if (length(items) > most + 1) {
    items <- c(items[seq_len(most)], paste(length(items) - most, "more"))
  }
  if (length(items) < 2) {
    return(paste(items, collapse = ""))
  }
  first <- paste(items[-length(items)], collapse = ", ")
  paste0(first, if (length(items) > 2) ",", " ", last, " ", items[length(items)])
}

# "a and b", or with semicolons where the clauses have commas or an "and" of their own.
enumerate_clauses <- function(clauses) {
  if (!any(grepl(",| and ", clauses)) || length(clauses) < 2) {
    return(enumerate(clauses, Inf))
  }
  paste(c(utils::head(clauses, -1), paste("and", utils::tail(clauses, 1))), collapse = "; ")
}

name_cases <- function(cases, most = 8) {
  paste(if (length(cases) == 1) "case" else "cases", enumerate(cases, most))
}

capitalise <- function(text) paste0(toupper(substring(text, 1, 1)), substring(text, 2))

format_count <- function(n) {
  setNames(gsub("(?<=[0-9])(?=([0-9]{3})+$)", ",", sprintf("%.0f", n + 0), perl = TRUE), names(n))
}

list_labels <- function(labels, most = 60) {
  if (length(labels) > most + 1) enumerate(labels, most) else paste(labels, collapse = ", ")
}
