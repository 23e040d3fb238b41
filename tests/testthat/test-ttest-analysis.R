expect_t <- function(row, theirs) {
  expected <- theirs[c("statistic", "parameter", "p.value", "conf.int")]
  expect_numbers(row[c("t", "df", "p", "lower", "upper")], expected)
}

test_that("each design agrees with t.test()", {
  both <- table_of(t_test(mpg ~ am, mtcars), "test")
  expect_t(both[1, ], t.test(mpg ~ am, mtcars, var.equal = TRUE))
  expect_t(both[2, ], t.test(mpg ~ am, mtcars))
  one <- t.test(mtcars$mpg - 18)
  expect_t(table_of(t_test(~mpg, mtcars, mu = 18), "test"), one)
  paired <- t.test(mtcars$drat, mtcars$wt, paired = TRUE)
  expect_t(table_of(t_test(~ drat + wt, mtcars, paired = TRUE), "test"), paired)
})

test_that("d is in pooled SDs, and its limits leave the observed t in each tail", {
  sizes <- table_of(t_test(mpg ~ am, mtcars), "effect_sizes")
  fit <- lm(mpg ~ am, mtcars)
  expect_equal(sizes$estimate[1], -coef(fit)[[2]] / sigma(fit))
  scale <- sqrt(19 * 13 / 32)
  limits <- c(sizes$lower[1], sizes$upper[1])
  expect_equal(pt(sizes$estimate[1] * scale, 30, limits * scale), c(.975, .025), tolerance = 1e-6)
})

test_that("the sentence has the direction, and says what did not vary", {
  said <- function(...) gsub("\\s+", " ", paste(apa_report(t_test(...)), collapse = " "))
  expect_match(said(mpg ~ am, mtcars), "am 0 .* significantly lower than that of am 1")
  expect_match(said(mpg ~ am, mtcars, groups = 1:0), "am 1 .* significantly higher than")
  expect_match(said(len ~ supp, ToothGrowth, mu = 2), "less that test value, was 1.70")
  expect_match(said(~ a + b, data.frame(a = 1:6, b = 2:7), paired = TRUE), "differences did not")
  expect_refused(t_test(mpg ~ am, mtcars, groups = 1:2), "are 1 and 2, but `am` has 0 and 1")
})
