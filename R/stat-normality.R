# Tests that a tally of numbers is from a normal distribution.

most_shapiro_cases <- 5000

normality_tests <- function(tallied) {
  summary <- summarise_vector(as.double(tallied$values), tallied$n)
  n <- summary$n
  varies <- length(tallied$n) > 1 && isTRUE(summary$sd > 0)
  expected <- pnorm(tallied$values, summary$mean, summary$sd)
  reached <- tallied$reached / n
  ks <- if (varies) max(reached - expected, expected - reached + tallied$n / n) else NA
  shapiro <- if (varies && n >= 3 && n <= most_shapiro_cases && all(tallied$n %% 1 == 0)) {
    shapiro.test(rep((tallied$values - summary$mean) / summary$sd, tallied$n))
  }
  list(
    ks = ks, df = n, ks_p = if (varies && n >= 4) lilliefors_p(ks, n) else NA,
    w = unname(shapiro$statistic) %||% NA, w_p = shapiro$p.value %||% NA
  )
}

# Dallal and Wilkinson's (1986) formula up to .10, and their table from there. It stops at .20.
lilliefors_p <- function(d, n) {
  if (n > 100) d <- d * (n / 100)^.49
  n <- min(n, 100)
  log_p <- function(d) {
    -7.01256 * d^2 * (n + 2.78019) + 2.99587 * d * sqrt(n + 2.78019) - .122119 +
      .974598 / sqrt(n) + 1.67997 / n
  }
  sizes <- c(4, 5, 6, 8, 10, 12, 14, 16, 20, 25, 30, 40, 100)
  at_20 <- c(303, 289, 269, 239, 217, 200, 187, 176, 159, 143, 131, 115, 74) / 1000
  at_15 <- c(321, 303, 281, 250, 228, 210, 196, 184, 166, 150, 138, 120, 77) / 1000
  at_10 <- uniroot(function(d) log_p(d) - log(.1), c(.05, 1), tol = 1e-12)$root
  knots <- c(approx(sizes, at_20, n)$y, approx(sizes, at_15, n)$y, at_10)
  if (d >= at_10) exp(log_p(d)) else approx(knots, c(.2, .15, .1), d, rule = 2)$y
}
