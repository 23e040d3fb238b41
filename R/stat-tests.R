# Tests and limits from the t and F distributions.

f_test <- function(ss, df1, error, df2) {
  f <- ifelse(df1 > 0, ss / df1 / error, NA)
  list(f = f, p = f_test_p(f, df1, df2))
}

f_test_p <- function(f, df1, df2) {
  pf(f, ifelse(df1 > 0, df1, NA), ifelse(df2 > 0, df2, NA), lower.tail = FALSE)
}

t_test_p <- function(t, df) 2 * pt(-abs(t), ifelse(df > 0, df, NA))

critical_t <- function(level, df) qt((1 + level) / 2, ifelse(df > 0, df, NA))

# The two-tailed p of a correlation.
correlation_p <- function(r, df) {
  df[df <= 0] <- NA
  2 * pt(-abs(r) * sqrt(df / (1 - r^2)), df)
}

satterthwaite_df <- function(variances, n) sum(variances)^2 / sum(variances^2 / (n - 1))

information_criterion <- function(sse, n, p, penalty) n * log(sse / n) + penalty * p

# Sobel's test of the product of two independent estimates, with the second-order standard error.
sobel_test <- function(a, b) {
  product <- a$estimate * b$estimate
  se <- sqrt(a$estimate^2 * b$se^2 + b$estimate^2 * a$se^2 + a$se^2 * b$se^2)
  list(b = product, se = se, z = product / se, p = 2 * pnorm(-abs(product / se)))
}

chi_squared_p <- function(value, df) pchisq(value, ifelse(df > 0, df, NA), lower.tail = FALSE)

critical_z <- function(level) qnorm((1 + level) / 2)

# Durbin and Watson's (1971) beta distribution, with the statistic's exact mean and variance. Those
# depend on the model's columns, of which `basis` is an orthonormal set in the order of the cases.
durbin_watson_p <- function(statistic, basis) {
  n <- nrow(basis)
  df <- n - ncol(basis)
  steps <- diff(basis)
  bends <- diff(rbind(0, steps, 0))
  mean <- (2 * (n - 1) - sum(steps^2)) / df
  squares <- 2 * (3 * n - 4) - 2 * sum(bends^2) + sum(crossprod(steps)^2)
  variance <- 2 * (squares - df * mean^2) / (df * (df + 2))
  shapes <- (mean * (4 - mean) / variance - 1) * c(mean, 4 - mean) / 4
  2 * min(
    pbeta(statistic / 4, shapes[1], shapes[2]), pbeta(1 - statistic / 4, shapes[2], shapes[1])
  )
}
