# Small operations on lists and indices.

# Joins lists that have the same fields, field by field.
bind_fields <- function(parts) {
  parts <- Filter(Negate(is.null), parts)
  if (length(parts) > 0) {
    do.call(Map, c(list(function(...) c(..., use.names = FALSE)), unname(parts)))
  }
}

# The row and column of each cell of a matrix, row by row.
matrix_cells <- function(rows, columns = rows) {
  cbind(rep(rows, each = length(columns)), rep(columns, length(rows)))
}

# Numbers the distinct combinations of some keys, in order of first appearance.
combination_ids <- function(keys, n) {
  ids <- rep(1, n)
  for (key in keys) {
    ids <- (ids - 1) * n + match(key, key)
    ids <- match(ids, ids)
  }
  match(ids, unique(ids))
}

# Up to `most` evenly spaced numbers from 1 to n.
evenly <- function(n, most) unique(round(seq(1, n, length.out = min(n, most))))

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
