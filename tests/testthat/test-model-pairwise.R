test_that("pairwise deletion is the regression on base R's pairwise correlations", {
  data <- airquality[1:4]
  fit <- regress(Ozone ~ ., data, missing = "pairwise")
  r <- cor(data, use = "pairwise")
  sds <- sapply(data, sd, na.rm = TRUE)
  expect_equal(coef(fit)[-1], solve(r[-1, -1], r[-1, 1]) * sds[1] / sds[-1])
  expect_equal(nobs(fit), 111)
  expect_false(inherits(fit, "lm"))
  expect_numbers(table_of(fit, "correlations")$n, crossprod(!is.na(data)))
  expect_numbers(
    case_statistics(fit)$mahal,
    mahalanobis(scale(data[-1]), 0 * sds[-1], r[-1, -1])
  )
  expect_shows(summary(fit), "smallest N, 111")
})

test_that("pairwise equals listwise when nothing is missing", {
  data <- mixed_data(1)
  expect_equal(
    vcov(regress(y ~ a * g, data, weights = w, missing = "pairwise")),
    vcov(lm(y ~ a * g, data, weights = w))
  )
})

test_that("an impossible matrix names its variables and suggests listwise", {
  none <- rep(NA, 4)
  data <- data.frame(y = c(1:4, 1:4, none), a = c(1:4, none, 1:4), b = c(none, 1:4, 4:1))
  expect_refused(regress(y ~ a + b, data, missing = "pairwise"), "a, b, and y.*listwise")
  expect_refused(regress(y ~ a + b, data[1:8, ], missing = "pairwise"), "0 cases for b and a")
})
