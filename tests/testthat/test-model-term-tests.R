test_that("anova(), drop1() and add1() are lm's, with no QR", {
  for (seed in 1:25) {
    data <- mixed_data(seed, missing = seed %% 2)
    data$w <- if (seed %% 3 == 0) data$w else 1
    data <- na.omit(data)
    formula <- random_formula(seed)
    environment(formula) <- environment()
    fit <- suppressWarnings(regress(formula, data, weights = w))
    expected <- lm(formula, data, weights = w)
    uses <- list(
      anova, drop1, function(m) drop1(m, test = "F"),
      function(m) drop1(m, scale = 2, test = "Chisq"),
      function(m) add1(m, ~ . + w:off + I(b^3) + factor(i %% 3), test = "F", k = 3),
      function(m) add1(m, "sqrt(b)", test = "Chisq")
    )
    for (use in uses) expect_equal(use(fit), use(expected), label = deparse1(formula))
  }
  fit <- regress(mpg ~ wt + factor(cyl), mtcars)
  expect_equal(
    coef(step(fit, ~ . + hp + qsec, trace = 0)), coef(step(as_lm(fit), ~ . + hp + qsec, trace = 0))
  )
})

test_that("they, broom and emmeans leave the decomposition unmade", {
  for (package in c("broom", "emmeans")) skip_if_not_installed(package)
  fit <- regress(mpg ~ wt + factor(cyl), mtcars)
  expected <- lm(mpg ~ wt + factor(cyl), mtcars)
  uses <- list(
    anova, drop1, function(m) add1(m, ~ . + hp), broom::augment, broom::glance,
    function(m) as.data.frame(emmeans::emmeans(m, ~cyl))
  )
  for (use in uses) expect_equal(expect_no_warning(use(fit)), use(expected), ignore_attr = "terms")
  summary(fit, vcov = "HC3")
  expect_true(core_is_unfilled(fit$qr$qr))
})
