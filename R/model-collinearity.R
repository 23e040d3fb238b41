# How far predictors overlap.

# The eigenvalues of X'X with columns of length 1. They come from a root of its inverse, which
# keeps the small ones, the ones that matter, accurate.
variance_decomposition <- function(moments, columns) {
  lengths <- sqrt(c(moments$weight, moment_squares(moments, centred = FALSE))[columns + 1])
  decomposition <- svd(lengths * core_whitening(moments, columns), nv = 0)
  dimensions <- rev(seq_along(columns))
  roots <- decomposition$d[dimensions]
  shares <- t(t(decomposition$u[, dimensions, drop = FALSE]) * roots)^2
  each <- function(x) rep(x, each = length(columns))
  list(
    dimension = each(seq_along(columns)), term = rep(columns, length(columns)),
    eigenvalue = each(1 / roots^2), condition_index = each(roots / roots[1]),
    proportion = c(shares / rowSums(shares))
  )
}

# For each term of the final model, its generalised VIF to the power 1 / df, taken among the terms
# that are not its own powers or products.
term_vifs <- function(report) {
  columns <- report$columns[[length(report$columns)]]
  assign <- report$design$assign
  terms <- sort(unique(assign[columns]))
  related <- related_terms(report, terms)
  vifs <- vapply(seq_along(terms), function(i) {
    relatives <- terms[related[i, ]]
    solution <- if (length(relatives) == 0) {
      report$solution
    } else {
      solution_for(report$moments, columns[!assign[columns] %in% relatives])
    }
    generalised_vif(report$moments, solution, columns[assign[columns] == terms[i]])
  }, 0)
  # A term that varies and was refused whole is a combination of the others.
  refused <- setdiff(unlist(report$steps$refused), columns)
  redundant <- setdiff(assign[refused[report$squares[refused] > 0]], terms)
  structure(
    c(pmax(vifs, 1), rep(Inf, length(redundant))),
    names = report$labels$terms[c(terms, redundant)], has_relatives = any(related)
  )
}

generalised_vif <- function(moments, solution, columns) {
  log_det <- function(x) determinant(as.matrix(x))$modulus
  at <- match(columns, solution$columns)
  log_vif <- log_det(moments$products[columns, columns]) + log_det(solution$inverse[at, at])
  exp(log_vif / length(columns))
}
