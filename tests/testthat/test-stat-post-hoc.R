test_that("the studentized range is R's, and for two groups that of t at any df", {
  for (k in c(3, 10, 100)) {
    for (df in c(5, 27.5, 400)) {
      q <- c(1, 3.5, 6)
      expect_equal(range_p(q, k, df), ptukey(q, k, df, lower.tail = FALSE), tolerance = 1e-5)
      expect_equal(range_p(range_quantile(.05, k, df), k, df), .05, tolerance = 1e-10)
    }
  }
  cases <- expand.grid(q = c(0, .5, 4, 30), df = c(.3, 1, 1.51, 12, 1e7))
  ratios <- range_p(cases$q, 2, cases$df) / (2 * pt(-cases$q / sqrt(2), cases$df))
  expect_lt(max(abs(ratios - 1)), 1e-9)
})

test_that("Games-Howell and Tamhane test a pair whose Welch df is under 2", {
  data <- data.frame(y = c(100, 104, 1:8, 3:9), g = rep(c("a", "b", "c"), c(2, 8, 7)))
  welch <- t.test(y ~ g, data, g != "c", conf.level = .95^(1 / 3))
  df <- welch$parameter[[1]]
  expect_lt(df, 2)
  tail <- function(s) {
    density <- dchisq(df * s^2, df) * 2 * df * s
    ptukey(sqrt(2) * welch$statistic * s, 3, Inf, lower.tail = FALSE) * density
  }
  area <- integrate(tail, 0, 1, rel.tol = 1e-10)$value
  result <- oneway_anova(y ~ g, data, c("games_howell", "tamhane"))
  rows <- subset(table_of(result, "comparisons"), i == "a" & j == "b")
  expect_equal(rows$p, c(area, 1 - (1 - welch$p.value)^3), tolerance = 1e-6)
  expect_numbers(rows[2, c("lower", "upper")], welch$conf.int)
  expect_match(apa_report(result), "Games-Howell test, a was higher than b")
})

test_that("Scheffe's subsets stand under Tukey's, each with the p of its ends", {
  result <- oneway_anova(weight ~ group, PlantGrowth, c("tukey", "scheffe"))
  subsets <- table_of(result, "homogeneous_subsets")
  t <- coef(summary(lm(weight ~ group, PlantGrowth)))[2:3, 3]
  p <- pf(t^2 / 2, 2, 27, lower.tail = FALSE)
  expect_equal(subsets$method, rep(c("tukey", "scheffe"), each = 4))
  expect_numbers(subsets[5:8, 3:4], c(4.661, 5.032, NA, p[1], NA, 5.032, 5.526, p[2]))
})
