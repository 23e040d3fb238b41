# Small operations on lists and indices.

# Joins lists that have the same fields, field by field.
bind_fields <- function(parts) {
  parts <- unname(parts[lengths(parts) > 0])
  if (length(parts) > 0) {
    joined <- .mapply(c, parts, list(use.names = FALSE))
    names(joined) <- names(parts[[1]])
    joined
  }
}

# The row and column of each cell of a matrix, row by row.
matrix_cells <- function(rows, columns = rows) {
  cbind(rep(rows, each = length(columns)), rep(columns, length(rows)))
}

# Numbers the distinct combinations of some keys, in order of first appearance.
combination_ids <- function(keys, n) {
  ids <- rep(1L, n)
  for (key in keys) ids <- code_values((ids - 1) * n + code_values(key)$codes)$codes
  first <- match(seq_len(max(ids, 0)), ids)
  match(first, sort.int(first, method = "quick"))[ids]
}

# Up to `most` evenly spaced numbers from 1 to n.
evenly <- function(n, most) {
  if (n <= most) seq_len(n) else unique(round(seq(1, n, length.out = most)))
}

# Jitter from the golden ratio, which leaves the random seed alone.
spread_out <- function(n) ((seq_len(n) * 0.6180339887) %% 1 - 0.5) * 0.3

# A function of a whole number that computes each of its answers once.
remembered <- function(f) {
  answers <- list()
  function(i) {
    if (is.null(answers[i][[1]])) answers[[i]] <<- list(f(i))
    answers[[i]][[1]]
  }
}

# Sets an element of a list or vector in an environment, by default a new last one. R would copy it
# all if the environment still held it.
put_into <- function(env, field, value, at = length(all) + 1) {
  force(value)
  all <- env[[field]]
  env[[field]] <- NULL
  all[[at]] <- value
  env[[field]] <- all
}

# The distinct `values` in no order, and the `codes` that give each case's place among them.
# unique() would fill a table as long as the data, where most variables have a few values.
code_values <- function(values) {
  known <- unique(values[evenly(length(values), 2000)])
  codes <- match(values, known)
  if (anyNA(codes)) {
    known <- c(known, unique(values[is.na(codes)]))
    codes <- match(values, known)
  }
  list(values = known, codes = codes)
}

# The same with the values sorted, and no code for a missing one.
sorted_codes <- function(values) {
  coded <- code_values(values)
  sorted <- sort(coded$values)
  list(values = sorted, codes = match(coded$values, sorted)[coded$codes])
}
