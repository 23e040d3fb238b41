judged <- function(formula, data, check) {
  rows <- assumptions(suppressWarnings(logistic_regression(formula, data)))
  as.list(rows[rows$check == check, ])
}

test_that("sound data is seldom called violated", {
  violated <- vapply(1:30, function(seed) {
    data <- numeric_data(seed, 300, 3)
    data$y <- withr::with_seed(seed + 99, runif(300) < plogis(data$x1 - .5 * data$x2))
    any(assumptions(logistic_regression(y ~ ., data))$verdict == "violated")
  }, NA)
  expect_lte(sum(violated), 2)
})

test_that("a bend is found by Box and Tidwell's test, and mended by a square", {
  data <- binary_data(1, 600)
  data$y <- withr::with_seed(1, runif(600) < plogis((data$b - 4)^2 / 4 - 1))
  found <- judged(y ~ a + b, data, "linearity in the logit")
  expected <- add1(exact_glm(y ~ a + b, data), ~ . + I(b * log(b)), test = "Rao")
  expect_equal(found$statistic, expected$`Rao score`[2], tolerance = 1e-6)
  expect_equal(found[c("verdict", "concerns")], list(verdict = "violated", concerns = "b"))
  expect_equal(judged(y ~ b, data, "calibration")$verdict, "violated")
  expect_equal(judged(y ~ a + b + I(b^2), data, "linearity in the logit")$verdict, "met")
})

test_that("few events, sparse cells, overlap and odd cases each get their verdict", {
  data <- binary_data(1)
  events <- function(count) {
    judged(y ~ a + b, transform(data, y = seq_along(y) > count), "events per predictor")
  }
  expect_equal(vapply(c(9, 10, 20), function(n) events(n)$verdict, ""), rev(verdicts))
  data$rare <- seq_len(300) %in% c(which(data$y == 1)[1:3], which(data$y == 0)[1:3])
  expect_equal(
    judged(y ~ rare + g, data, "sparse cells")[c("verdict", "concerns")],
    list(verdict = "doubtful", concerns = "rare is TRUE")
  )
  expect_equal(judged(y ~ g, data, "sparse cells")$verdict, "met")
  expect_equal(judged(y ~ a + I(a + off / 10), data, "collinearity: VIF")$verdict, "violated")
  data[5, c("a", "y")] <- c(25, 0)
  found <- judged(y ~ a + b, data, "influence")
  expect_equal(found[c("verdict", "concerns")], list(verdict = "violated", concerns = "case 5"))
  data[5, c("a", "b")] <- c(15, -6)
  expect_equal(judged(y ~ a + b, data, "outliers")$concerns, "case 5")
})
