# Correlations, each over the cases that have its pair of variables.

# For each pair of columns, over the cases that have both: n, r, and the cross-product. The means
# and SDs are of each column's own cases.
pairwise_statistics <- function(frame, columns) {
  weights <- row_weights(frame)
  sums <- core_pairwise_moments(columns, weights) %||% refuse_not_finite(frame)
  counts <- row_counts(frame)
  n <- if (identical(counts, weights)) {
    sums$weight
  } else {
    core_pairwise_moments(columns, counts)$weight
  }
  if (is.null(.subset2(frame, "(frequencies)"))) n <- round(n)
  new_pairs(n, diag(sums$means), sums$products, sums$squares, diag(sums$weight))
}

# The same from one sample's moments.
listwise_statistics <- function(moments) {
  size <- length(moments$means)
  squares <- matrix(moment_squares(moments), size, size)
  new_pairs(matrix(moments$n, size, size), moments$means, moments$products, squares, moments$weight)
}

new_pairs <- function(n, means, products, squares, weights) {
  spread <- sqrt(pmax(squares, 0))
  r <- pmin(pmax(products / (spread * t(spread)), -1), 1)
  diag(r) <- 1
  r[!(is.finite(spread) & spread > 0 & t(spread) > 0)] <- NA
  sds <- diag(spread) / sqrt(ifelse(diag(n) > 1, diag(n) - 1, NA))
  list(n = n, means = means, sds = sds, r = r, products = products, weights = weights)
}

check_possible_correlations <- function(r, names, remedy) {
  if (min(eigen(r, symmetric = TRUE, only.values = TRUE)$values) > -1e-10) {
    return(invisible())
  }
  loadings <- abs(eigen(r, symmetric = TRUE)$vectors[, nrow(r)])
  involved <- names[loadings > max(loadings) / 4]
  refuse(
    "No single sample could have the correlations among {enumerate(involved)}:",
    "their matrix is not positive definite. {remedy}"
  )
}
