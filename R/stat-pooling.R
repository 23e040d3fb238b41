# Rubin's rules. `estimates` and `variances` have a column for each imputation, and `df` is what
# complete data would have.

# The degrees of freedom are Barnard and Rubin's (1999).
pool_estimates <- function(estimates, variances, df, level) {
  m <- ncol(estimates)
  b <- rowMeans(estimates)
  between <- (1 + 1 / m) * apply(estimates, 1, var)
  total <- rowMeans(variances) + between
  share <- pmax(between / total, 1e-4)
  df <- 1 / (share^2 / (m - 1) + 1 / (adjusted_df(df) * (1 - share)))
  increase <- between / rowMeans(variances)
  se <- sqrt(total)
  margin <- critical_t(level, df) * se
  list(
    b = b, se = se, t = b / se, df = df, p = t_test_p(b / se, df), lower = b - margin,
    upper = b + margin, fmi = (increase + 2 / (df + 3)) / (increase + 1)
  )
}

adjusted_df <- function(df) df * (df + 1) / (df + 3)

# Li, Raghunathan and Rubin's (1991) test that several coefficients are zero.
pool_wald_test <- function(estimates, covariances, df) {
  k <- nrow(estimates)
  m <- ncol(estimates)
  within <- Reduce(`+`, covariances) / m
  estimates <- estimates / sqrt(diag(within))
  inverse <- solve(cov2cor(within))
  increase <- (1 + 1 / m) * sum(cov(t(estimates)) * inverse) / k
  b <- rowMeans(estimates)
  f <- drop(b %*% inverse %*% b) / (k * (1 + increase))
  df2 <- pooled_error_df(increase, k, k * (m - 1), adjusted_df(df))
  list(f = f, df1 = k, df2 = df2, p = f_test_p(f, k, df2))
}

# Reiter's (2007) for small samples. Where that is undefined, the older form is held to `complete`.
pooled_error_df <- function(increase, k, t, complete) {
  a <- increase * t / (t - 2)
  two <- complete - 2 * (1 + a)
  four <- complete - 4 * (1 + a)
  if (t <= 4 || four <= 0) {
    return(1 / (2 / (t * (1 + 1 / k) * (1 + 1 / increase)^2) + (1 + increase) / complete))
  }
  terms <- two / ((1 + a)^2 * four) + 8 * two / ((1 + a) * four^2) + 4 / ((1 + a) * four) +
    4 / (four * two) + 16 * two / four^3 + 8 / four^2
  4 + 1 / (1 / four + a^2 * terms / (t - 4))
}

# Harel's (2009), through Fisher's z.
pool_r_squared <- function(r_squared) tanh(mean(atanh(sqrt(pmax(r_squared, 0)))))^2
