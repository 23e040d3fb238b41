# The reliability of a sum of items, from their `covariance`.

cronbach_alpha <- function(items, own, total) {
  ifelse(items > 1 & total > 0, items / (items - 1) * (1 - own / total), NA)
}

# The limits are Feldt's.
scale_alpha <- function(covariance, n, level) {
  items <- nrow(covariance)
  alpha <- cronbach_alpha(items, sum(diag(covariance)), sum(covariance))
  limits <- 1 - (1 - alpha) * qf((1 + c(level, -level)) / 2, n - 1, (n - 1) * (items - 1))
  list(
    alpha = alpha, lower = limits[1], upper = limits[2],
    standardized_alpha = cronbach_alpha(items, items, sum(cov2cor(covariance))),
    omega = mcdonald_omega(covariance), items = items
  )
}

# From one factor fitted by maximum likelihood. It is missing where that fails, as for two items.
mcdonald_omega <- function(covariance) {
  fit <- tryCatch(factanal(covmat = covariance, factors = 1), error = function(error) NULL)
  if (is.null(fit)) {
    return(NA)
  }
  common <- sum(fit$loadings * sqrt(diag(covariance)))^2
  common / (common + sum(fit$uniquenesses * diag(covariance)))
}

# Each item beside the sum of the others.
item_statistics <- function(covariance, means) {
  own <- diag(covariance)
  shared <- rowSums(covariance) - own
  rest <- pmax(sum(covariance) - 2 * shared - own, 0)
  parts <- eigen(cov2cor(covariance), symmetric = TRUE)
  inflation <- if (min(parts$values) > 1e-10) drop(parts$vectors^2 %*% (1 / parts$values)) else NA
  list(
    mean_if_deleted = sum(means) - means, variance_if_deleted = rest, r = shared / sqrt(own * rest),
    r_squared = rep_len(1 - 1 / inflation, length(own)),
    alpha_if_deleted = cronbach_alpha(length(own) - 1, sum(own) - own, rest),
    opposed = parts$vectors[, 1] * (if (sum(sign(parts$vectors[, 1])) < 0) -1 else 1) < 0
  )
}
