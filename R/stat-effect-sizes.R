# The `estimate`, `lower` and `upper` limit of each effect size of an F `test`.
anova_effect_sizes <- function(test, level) {
  limits <- vapply(c(1 + level, 1 - level) / 2, noncentrality, 0, test$f, test$df1, test$df2)
  # Each limit is turned into the F that would have given that eta squared.
  f <- c(test$f, limits / (test$df1 + test$df2 + 1) * test$df2 / test$df1)
  lapply(setNames(f, c("estimate", "lower", "upper")), effect_sizes_of_f, test$df1, test$df2)
}

effect_sizes_of_f <- function(f, df1, df2) {
  n <- df1 + df2 + 1
  total <- df1 * f + df2
  c(
    eta_squared = df1 * f / total,
    epsilon_squared = df1 * (f - 1) / total,
    omega_squared = df1 * (f - 1) / (total + 1),
    omega_squared_random = (f - 1) / (f - 1 + n)
  )
}

# The noncentrality at which `f` is the given quantile, or zero if there is none.
noncentrality <- function(probability, f, df1, df2) {
  if (!is.finite(f)) {
    return(NA_real_)
  }
  excess <- function(ncp) {
    # R's series fails for a huge noncentrality, where Patnaik's approximation is all but exact.
    below <- if (f * df1 < 1e5) {
      suppressWarnings(pf(f, df1, df2, ncp))
    } else {
      pf(f * df1 / (df1 + ncp), (df1 + ncp)^2 / (df1 + 2 * ncp), df2)
    }
    below - probability
  }
  if (excess(0) <= 0) {
    0
  } else {
    uniroot(excess, c(0, 2 * f * df1 + 20), extendInt = "downX", tol = 1e-10)$root
  }
}

# The limits of R squared for fixed predictors, from the noncentral F.
r_squared_limits <- function(r_squared, df1, df2, level) {
  f <- r_squared / (1 - r_squared) * df2 / df1
  lapply(c(r_squared_lower = 1 + level, r_squared_upper = 1 - level) / 2, function(probability) {
    limits <- unlist(Map(noncentrality, probability, f, df1, df2))
    limits / (limits + df1 + df2 + 1)
  })
}

# A difference in units of a `standardizer` that has `df`, with limits from the noncentral t.
# `scale` is the difference's standard error in those units.
standardized_difference <- function(difference, standardizer, df, scale, level) {
  estimate <- if (isTRUE(standardizer > 0)) difference / standardizer else NA_real_
  t <- estimate / scale
  limit <- function(probability) {
    excess <- function(ncp) suppressWarnings(pt(t, df, ncp)) - probability
    if (is.na(t)) NA else scale * uniroot(
      excess, t + c(-3, 3), extendInt = "downX", tol = 1e-11
    )$root
  }
  list(
    standardizer = standardizer, estimate = estimate, lower = limit((1 + level) / 2),
    upper = limit((1 - level) / 2)
  )
}

hedges_correction <- function(size, df) {
  factor <- exp(lgamma(df / 2) - lgamma((df - 1) / 2)) / sqrt(df / 2)
  Map(`*`, size, if (df > 1) c(1 / factor, factor, factor, factor) else NA)
}
