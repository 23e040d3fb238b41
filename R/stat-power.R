# The power of F tests, with G*Power's noncentrality of f squared times N.

f_test_power <- function(noncentrality, df1, df2, alpha) {
  suppressWarnings(pf(qf(alpha, df1, df2, lower.tail = FALSE), df1, df2, noncentrality, FALSE))
}

regression_power <- function(f2, n, predictors, tested, alpha) {
  f_test_power(f2 * n, tested, n - predictors - 1, alpha)
}

needed_cases <- function(f2, power, predictors, tested, alpha) {
  lack <- function(n) regression_power(f2, n, predictors, tested, alpha) - power
  fewest <- predictors + 2
  if (lack(fewest) >= 0) {
    return(fewest)
  }
  n <- floor(uniroot(lack, fewest + c(0, 10 / f2), extendInt = "upX", tol = 1e-3)$root)
  n + sum(lack(n + 0:1) < 0)
}

detectable_effect <- function(n, power, predictors, tested, alpha) {
  lack <- function(ncp) f_test_power(ncp, tested, n - predictors - 1, alpha) - power
  uniroot(lack, c(0, 20), extendInt = "upX", tol = 1e-10)$root / n
}
