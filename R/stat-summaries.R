# The size, range, mean, spread and shape of each column, or of one column in each of the `groups`.
# Missing values are passed over, and each row counts `counts` times.
summarise_columns <- function(columns, counts = NULL, groups = NULL) {
  summary <- core_summaries(columns, counts, groups)
  n <- summary$n
  for (name in c("minimum", "maximum", "mean")) summary[[name]][n == 0] <- NA
  at_least <- function(size) ifelse(n > size - 1, n, NA)
  sd <- summary$sd <- sqrt(summary$squares / (at_least(2) - 1))
  sd[sd == 0] <- NA
  # SPSS's G1 and G2, which are unbiased for normal data.
  n <- at_least(3)
  summary$skewness <- n * summary$cubes / ((n - 1) * (n - 2) * sd^3)
  summary$se_skewness <- sqrt(6 * n * (n - 1) / ((n - 2) * (n + 1) * (n + 3)))
  n <- at_least(4)
  excess <- n * (n + 1) * summary$fourths / sd^4 / (n - 1) - 3 * (n - 1)^2
  summary$kurtosis <- excess / ((n - 2) * (n - 3))
  summary$se_kurtosis <- 2 * summary$se_skewness * sqrt((n^2 - 1) / ((n - 3) * (n + 5)))
  summary
}

summarise_vector <- function(values, counts = NULL) summarise_columns(list(values), counts)

# The rows whose values are at least `limit` in size, the largest first.
rows_beyond <- function(values, limit) {
  rows <- core_rows_beyond(values, limit)
  if (length(rows) > 1) rows[order(-abs(values[rows]))] else rows
}

# 0 if there is no value.
largest <- function(values) max(core_summaries(list(values), NULL, NULL)$maximum, 0)

# Each residual counts `counts` times in the denominator.
durbin_watson_of <- function(residuals, counts = NULL) {
  summary <- core_summaries(list(residuals), counts, NULL)
  core_successive_squares(residuals) / (summary$squares + summary$n * summary$mean^2)
}
