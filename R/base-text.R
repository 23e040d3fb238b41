# Small pieces of wording that messages and reports share.

# " Did you mean `x`?", or nothing if no choice is near.
suggestion <- function(name, choices) {
  distances <- utils::adist(name, choices, ignore.case = TRUE)
  if (length(choices) == 0 || min(distances) > min(nchar(name) / 2, 3)) {
    return("")
  }
  paste0(" Did you mean `", choices[which.min(distances)], "`?")
}

# "a, b and c", or "a, b, c and 7 more".
enumerate <- function(items, most = 8) {
  if (length(items) > most + 1) {
    items <- c(items[seq_len(most)], paste(length(items) - most, "more"))
  }
  if (length(items) < 2) {
    return(paste(items, collapse = ""))
  }
  paste(paste(items[-length(items)], collapse = ", "), "and", items[length(items)])
}

name_cases <- function(cases, most = 8) {
  paste(if (length(cases) == 1) "case" else "cases", enumerate(cases, most))
}

capitalise <- function(text) paste0(toupper(substring(text, 1, 1)), substring(text, 2))

format_count <- function(n) {
  formatC(round(n), format = "f", digits = 0, big.mark = ",", decimal.mark = ".")
}

list_labels <- function(labels, most = 60) {
  if (length(labels) > most + 1) enumerate(labels, most) else paste(labels, collapse = ", ")
}
