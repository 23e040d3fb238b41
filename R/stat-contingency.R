# Tests and measures of a matrix of `counts`. Any `scores` are its rows' and its columns' values.

expected_counts <- function(counts) outer(rowSums(counts), colSums(counts)) / sum(counts)

# A row for each test that applies. Empty rows and columns take no part.
contingency_tests <- function(counts, scores = NULL) {
  r <- score_correlation(counts, scores)
  counts <- counts[rowSums(counts) > 0, colSums(counts) > 0, drop = FALSE]
  expected <- expected_counts(counts)
  df <- prod(pmax(dim(counts) - 1, 0))
  n <- sum(counts)
  row <- function(test, value = NA, df = NA, exact = c(NA, NA)) {
    list(
      test = test, value = value, df = df, p = pchisq(value, df, lower.tail = FALSE),
      exact_p = exact[1], exact_p_one_tailed = exact[2]
    )
  }
  if (df == 0) {
    return(bind_fields(list(row("pearson"), row("n", n))))
  }
  gaps <- abs(counts - expected)
  bind_fields(list(
    row("pearson", sum(gaps^2 / expected), df),
    if (df == 1) row("continuity", sum(pmax(gaps - 0.5, 0)^2 / expected), 1),
    row("likelihood_ratio", max(2 * sum((counts * log(counts / expected))[counts > 0]), 0), df),
    if (df == 1 && n <= 1e6) row("fisher", exact = fisher_p(counts, expected)),
    if (!is.na(r)) row("linear", (n - 1) * r^2, 1), row("n", n)
  ))
}

# The one tail is on the side to which the first cell departs.
fisher_p <- function(counts, expected) {
  sides <- c("two.sided", if (counts[1] > expected[1]) "greater" else "less")
  vapply(sides, function(side) fisher.test(counts, alternative = side, conf.int = FALSE)$p.value, 0)
}

score_correlation <- function(counts, scores) {
  if (is.null(scores) || sum(counts) == 0) {
    return(NA)
  }
  cells <- cbind(scores[[1]][row(counts)], scores[[2]][col(counts)])
  cov.wt(cells, c(counts), cor = TRUE, method = "ML")$cor[1, 2]
}

association_measures <- function(counts, scores = NULL) {
  pearson <- lapply(contingency_tests(counts), `[`, 1)
  n <- sum(counts)
  ranks <- lapply(list(rowSums(counts), colSums(counts)), function(own) cumsum(own) - own / 2)
  r <- if (!is.null(scores)) c(score_correlation(counts, scores), score_correlation(counts, ranks))
  counts <- counts[rowSums(counts) > 0, colSums(counts) > 0, drop = FALSE]
  phi <- sqrt(pearson$value / n)
  signed <- if (all(dim(counts) == 2)) phi * sign(counts[1] - expected_counts(counts)[1]) else phi
  list(
    measure = c("phi", "v", "contingency", if (!is.null(r)) c("pearson", "spearman"), "n"),
    value = c(signed, phi / sqrt(max(min(dim(counts)) - 1, 1)), phi / sqrt(1 + phi^2), r, n),
    t = c(NA, NA, NA, r * sqrt(max(n - 2, 0) / (1 - r^2)), NA),
    p = c(rep(pearson$p, 3), if (!is.null(r)) correlation_p(r, n - 2), NA)
  )
}
