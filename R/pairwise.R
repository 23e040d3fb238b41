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

# The two-tailed p of a correlation.
correlation_p <- function(r, df) {
  df[df <= 0] <- NA
  2 * pt(-abs(r) * sqrt(df / (1 - r^2)), df)
}

pairwise_sample <- function(frame, settings) {
  extras <- intersect(names(frame), c("(weights)", "(frequencies)"))
  frame <- drop_unused_levels(drop_incomplete(frame, required = extras))
  check_weights(frame)
  design <- new_design(attr(frame, "terms"), frame, settings$contrasts)
  pairs <- pairwise_statistics(frame, c(design$columns, list(frame_outcome(frame))))
  names <- c(design$names, names(frame)[1])
  n <- min(pairs$n)
  if (n < 2) {
    pair <- unique(names[which(pairs$n == n, arr.ind = TRUE)[1, ]])
    refuse("Pairwise deletion leaves {n} case{?s} for {enumerate(pair)}. Leave one of them out.")
  }
  r <- pairs$r
  undefined <- which(is.na(r) & outer(pairs$sds, pairs$sds) > 0, arr.ind = TRUE)
  if (nrow(undefined) > 0) {
    refuse(
      "{enumerate(names[undefined[1, ]])} have no correlation: one is constant on the cases that",
      "have both. Leave one of them out."
    )
  }
  r[is.na(r)] <- 0
  check_possible_correlations(r, names, "Each comes from other cases; use missing = \"listwise\".")
  weight <- n * mean(pairs$weights / diag(pairs$n))
  moments <- new_moments(n, pairs$means, r * outer(pairs$sds, pairs$sds) * (n - 1), weight)
  frame <- secure_frame(frame)
  list(frame = frame, design = design, moments = moments, source = "pairwise", pairs = pairs)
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
