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

rank_pairs <- function(frame, columns, method) {
  pairs <- core_rank_correlations(columns, row_counts(frame), method)
  pairs$r <- ifelse(is.finite(pairs$r), pmin(pmax(pairs$r, -1), 1), NA)
  pairs$p <- if (method == "kendall") ifelse(is.na(pairs$r + pairs$z), NA, 2 * pnorm(-abs(pairs$z)))
  pairs[names(pairs) != "z"]
}

# By Fisher's z. `n` is less any controls.
correlation_limits <- function(r, n, method, level) {
  room <- n - 3 - (method == "kendall")
  scale <- c(pearson = 1, partial = 1, part = NA, spearman = 1.06, kendall = .437)[[method]]
  margin <- qnorm((1 + level) / 2) * sqrt(scale / ifelse(room > 0, room, NA))
  list(lower = tanh(atanh(r) - margin), upper = tanh(atanh(r) + margin))
}
