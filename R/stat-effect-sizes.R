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
