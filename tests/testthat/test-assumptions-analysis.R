check_of <- function(fit, check, ...) {
  table <- assumptions(fit, ...)
  as.list(table[table$check == check, ])
}

test_that("the statistics are those of lmtest, car and base R", {
  skip_if_not_installed("lmtest")
  skip_if_not_installed("car")
  for (seed in 1:3) {
    data <- mixed_data(seed, missing = 2)
    fit <- regress(y ~ a + b + g, data)
    expected <- lm(y ~ a + b + g, data)
    tests <- list(
      "linearity" = lmtest::resettest(expected), "equal variance" = lmtest::bptest(expected),
      "normal errors: Shapiro-Wilk" = shapiro.test(residuals(expected))
    )
    for (name in names(tests)) {
      expect_numbers(
        check_of(fit, name)[c("statistic", "p")], tests[[name]][c("statistic", "p.value")]
      )
    }
    expect_numbers(check_of(fit, "independence")$statistic, lmtest::dwtest(expected)$statistic)
    expect_equal(check_of(fit, "collinearity: VIF")$statistic, max(car::vif(expected)[, 3]^2))
    expect_equal(check_of(fit, "Cook's distance")$statistic, max(cooks.distance(expected)))
    expect_equal(
      check_of(fit, "residuals beyond 2")$statistic,
      sum(abs(residuals(expected)) > 2 * sigma(expected))
    )
  }
})

test_that("each plain fault is caught by its own check", {
  data <- numeric_data(1, 200, 3)
  e <- data$x3
  outcomes <- with(data, list(
    "equal variance" = x1 + x2 + e * exp(x1 / 2), "linearity" = x1 + x2 + (x1 + x2)^2 / 3 + e,
    "linearity" = x1^2 + 3 * x2 + e, "normal errors: skewness" = x1 + exp(e),
    "independence" = x1 + c(stats::filter(e, .6, "recursive")),
    "trend with case order" = x1 + e + 1:200 / 80,
    "outliers" = x1 + replace(e, 7, 8), "continuous outcome" = as.numeric(x1 + e > 0)
  ))
  for (i in seq_along(outcomes)) {
    fit <- regress(outcomes[[i]] ~ x1 + x2, data)
    checks <- assumptions(fit, order = TRUE)
    name <- names(outcomes)[i]
    expect_equal(checks$verdict[checks$check == name], "violated", label = name)
  }
  data[9, c("x1", "y")] <- c(15, -10)
  found <- check_of(regress(y ~ x1 + x2, data), "Cook's distance")
  expect_equal(found[c("verdict", "concerns")], list(verdict = "violated", concerns = "case 9"))
})

test_that("clean data is seldom violated, and a trivial departure in a huge sample never", {
  violated <- function(data) "violated" %in% assumptions(regress(y ~ ., data))$verdict
  expect_lte(sum(vapply(1:100, function(seed) violated(numeric_data(seed, 30, 3)), NA)), 5)
  huge <- transform(numeric_data(1, 1e5, 2), y = y * (1 + .03 * x1) + .04 * x1^2)
  expect_lt(check_of(regress(y ~ ., huge), "linearity")$p, 1e-4)
  expect_false(violated(huge))
})

test_that("a term is not held against its own square or product", {
  data <- transform(
    numeric_data(1, 100, 2) + 20,
    square = x1^2, product = x1 * x2, twin = x1 + sin(1:100) / 9
  )
  verdict <- function(formula) {
    check_of(suppressWarnings(regress(formula, data)), "collinearity: VIF")$verdict
  }
  for (formula in c(y ~ x1 + I(x1^2) + x2, y ~ x1 * x2, y ~ x1 + x2 + square + product)) {
    expect_equal(verdict(formula), "met")
  }
  for (formula in c(y ~ x1 * twin, y ~ data$x1 + data$twin, y ~ x1 + x2 + I(x1 + x2))) {
    expect_equal(verdict(formula), "violated")
  }
})

test_that("the output says when the verdict depends on the cut-offs", {
  fit <- regress(mpg ~ wt + disp, mtcars)
  expect_equal(
    check_of(fit, "collinearity: VIF")[c("verdict", "depends_on_set")],
    list(verdict = "met", depends_on_set = TRUE)
  )
  expect_equal(check_of(fit, "collinearity: VIF", cutoffs(vif = 4))$verdict, "violated")
  expect_shows(assumptions(fit), "violated under the strict set")
  expect_refused(cutoffs("harsh"), "one of")
})

test_that("what cannot be tested says why", {
  expect_match(
    check_of(regress(y ~ ., numeric_data(1, 20, 4)), "Mahalanobis distance")$finding,
    "none can reach.*18.47"
  )
  expect_match(
    check_of(regress(y ~ a, ten[order(ten$y), ]), "independence")$finding, "sorted by the outcome"
  )
  expect_equal(check_of(regress(sales ~ ., album_figures), "linearity")$verdict, "not testable")
  expect_equal(check_of(regress(y ~ a, ten), "clustering")$verdict, "not testable")
})

test_that("every kind of fit gets verdicts, and a summary ends with them", {
  data <- mixed_data(1, missing = 2)
  for (seed in 1:25) {
    formula <- random_formula(seed)
    fit <- suppressWarnings(switch(seed %% 5 + 1,
      regress(formula, data),
      regress(formula, data, weights = w * (i > 1)),
      regress(formula, data, frequencies = w),
      regress(y ~ a + g, data, missing = "pairwise"),
      regress(formula, data, by = ~ i > 10)
    ))
    expect_true(all(expect_silent(assumptions(fit))$verdict %in% c(verdicts, "not testable")))
  }
  expect_shows(summary(regress(dist ~ speed, cars)), "See assumptions() for the rules")
})

test_that("the finding shows the test that decided, and passes over a dummy's square", {
  data <- numeric_data(1, 200, 3)
  expect_match(
    check_of(regress(I(x1^2 + 9 * x2 + x3) ~ x1 + x2, data), "linearity")$finding, "square of x1"
  )
  expect_equal(check_of(regress(I(x1 + x2 * x1) ~ x1, data), "equal variance")$verdict, "violated")
  expect_no_match(check_of(regress(mpg ~ wt + am, mtcars), "linearity")$finding, "NaN|NA")
})

test_that("leverage is doubtful only when a case stands far out, and that case is named", {
  data <- numeric_data(1, 60, 1)
  expect_equal(check_of(regress(y ~ x1, data), "leverage")$verdict, "met")
  data[7, ] <- c(2.7, 9)
  found <- check_of(regress(y ~ x1, data), "leverage")
  expect_equal(found[c("verdict", "concerns")], list(verdict = "doubtful", concerns = "case 7"))
  expect_equal(found$statistic, max(hatvalues(lm(y ~ x1, data))))
})

test_that("Durbin-Watson's p allows for the predictors, in the declared order", {
  skip_if_not_installed("lmtest")
  cars <- transform(mtcars, time = rank(qsec, ties.method = "first"))
  for (formula in c(mpg ~ wt + hp, mpg ~ wt + qsec + am + hp + disp, mpg ~ 0 + wt + factor(cyl))) {
    for (order in list(TRUE, ~time)) {
      checks <- assumptions(regress(formula, cars), order = order)
      sorted <- if (isTRUE(order)) cars else cars[order(cars$time), ]
      exact <- lmtest::dwtest(formula, data = sorted, alternative = "two.sided")$p.value
      expect_lt(abs(checks$p[checks$check == "independence"] - exact), .002)
    }
  }
})
