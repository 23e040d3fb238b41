separated <- function(formula, data, pattern) {
  expect_warning(fit <- logistic_regression(formula, data), pattern, class = "plumbline_separation")
  fit
}

test_that("complete separation names the predictor that makes it, and reports no estimate", {
  data <- transform(binary_data(1), y = a > 5)
  fit <- separated(y ~ b + a, data, "is complete separation: a predicts y without error for all")
  expect_false(fit$converged)
  expect_true(all(is.na(table_of(fit, "coefficients")[c("b", "se", "p", "odds_ratio", "upper")])))
  expect_no_match(told(fit), "times as high|OR =")
  expect_match(told(fit), "a clear problem with separation")
  separated(y ~ a + b, transform(data, y = a > b), "a and b together predict y")
})

test_that("a pure category is named, and the other coefficients stand", {
  for (level in c("p", "r")) {
    data <- binary_data(2)
    data$y[data$g == level] <- 0
    fit <- separated(
      y ~ a + g, data, paste("quasi-complete.*g predicts y.*always 0 wherever g is", level)
    )
    rows <- table_of(fit, "coefficients")
    others <- coef(summary(exact_glm(y ~ a + g, data, subset = g != level)))
    expect_numbers(rows[rows$term == "a", c("b", "se")], others["a", 1:2], tolerance = 1e-6)
    blank <- if (level == "p") c("g", "gq", "gr", "(Intercept)") else c("g", "gr")
    expect_equal(rows$term[is.na(rows$wald)], blank)
    expect_shows(apa_table(fit), "no finite estimate")
  }
  skip_if_not_installed("broom")
  expect_equal(is.na(suppressWarnings(broom::tidy(fit))$estimate), c(FALSE, FALSE, FALSE, TRUE))
})

test_that("it is found exactly when one score's two ranges do not overlap", {
  withr::local_seed(1)
  for (i in 1:150) {
    n <- sample(4:14, 1)
    data <- data.frame(x = sample(rep_len(1:6, n)) * 10^sample(-3:3, 1))
    data$y <- c(TRUE, FALSE, scale(data$x)[-(1:2)] + rnorm(n - 2) / 2 > 0)
    ranges <- sapply(split(data$x, data$y), range)
    fit <- suppressWarnings(logistic_regression(y ~ x, data))
    expect_equal(
      !fit$converged, ranges[2, 1] <= ranges[1, 2] || ranges[2, 2] <= ranges[1, 1],
      label = deparse1(data)
    )
  }
})

test_that("one case in a category of its own is found in a large sample", {
  data <- numeric_data(1, 3e4, 2)
  data <- transform(data, y = y > 0, lone = seq_along(y) == 7)
  separated(y ~ x1 + x2 + lone, data, "lone predicts y")
})

test_that("selection goes on past a separated model", {
  data <- transform(binary_data(3), lone = seq_along(y) == 7)
  for (removal in c("lr", "wald", "conditional")) {
    fit <- expect_cautioned(
      logistic_regression(y ~ backward(a + b + lone), data, removal = removal), "In step 1: .*lone"
    )
    expect_equal(coef(fit), coef(exact_glm(y ~ a + b, data)))
  }
})
