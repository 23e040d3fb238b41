# t tests of summaries. Each `difference` is less the value `mu` that it is tested against.

t_test_of <- function(difference, se, df, level) {
  t <- ifelse(se > 0, difference / se, NA)
  p <- t_test_p(t, df)
  margin <- critical_t(level, df) * se
  list(
    t = t, df = df, p_one_tailed = p / 2, p = p, difference = difference, se = se,
    lower = difference - margin, upper = difference + margin
  )
}

one_sample_test <- function(summary, mu, level) {
  test <- t_test_of(summary$mean - mu, summary$sd / sqrt(summary$n), summary$n - 1, level)
  c(list(variances = NA_character_), test)
}

two_sample_tests <- function(groups, mu, level) {
  errors <- test_contrasts(rbind(difference = c(1, -1)), groups, level)
  difference <- rep(-diff(groups$departure) - mu, 2)
  c(errors["variances"], t_test_of(difference, unname(errors$se), unname(errors$df), level))
}

one_sample_sizes <- function(summary, mu, level) {
  df <- summary$n - 1
  d <- standardized_difference(summary$mean - mu, summary$sd, df, 1 / sqrt(summary$n), level)
  c(list(measure = c("cohens_d", "hedges_g")), bind_fields(list(d, hedges_correction(d, df))))
}

two_sample_sizes <- function(groups, mu, level) {
  parts <- partition_variance(groups)
  size <- function(standardizer, df) {
    difference <- -diff(groups$departure) - mu
    standardized_difference(difference, standardizer, df, sqrt(sum(1 / groups$n)), level)
  }
  d <- size(sqrt(parts$error), parts$df2)
  sizes <- list(d, hedges_correction(d, parts$df2), size(groups$sd[2], groups$n[2] - 1))
  c(list(measure = c("cohens_d", "hedges_g", "glass_delta")), bind_fields(sizes))
}

# From the variances of two variables and of their difference.
paired_correlation <- function(pair, difference) {
  r <- (sum(pair$squares) - difference$squares) / (2 * sqrt(prod(pair$squares)))
  r <- if (is.finite(r)) max(min(r, 1), -1) else NA_real_
  p <- correlation_p(r, difference$n - 2)
  list(n = difference$n, r = r, p_one_tailed = p / 2, p = p)
}
