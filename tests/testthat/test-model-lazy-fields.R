test_that("fitting, summarising and predicting compute no QR decomposition", {
  fit <- regress(y ~ a + g, ten)
  summary(fit)
  expect_true(core_is_unfilled(fit$residuals))
  printed(summary(fit))
  list(vcov(fit), confint(fit), predict(fit, ten, se.fit = TRUE), dfbetas(fit), hatvalues(fit))
  expect_true(core_is_unfilled(fit$qr$qr))
  expect_true(core_is_unfilled(fit$effects))
})

test_that("lazy fields are ordinary values, even while R collects garbage", {
  expected <- lm(y ~ a, ten)
  fit <- regress(y ~ a, ten)
  copy <- fit$residuals
  copy[1] <- 100
  expect_equal(fit$residuals, expected$residuals)
  previous <- gctorture2(50)
  effects <- with(unclass(fit), effects + 0)
  gctorture2(previous)
  expect_equal(effects, expected$effects)
})

test_that("a saved fit opens in a fresh R, without the package and with it", {
  file <- withr::local_tempfile()
  formula <- as.formula("mpg ~ enter(wt) + enter(hp)", globalenv())
  saveRDS(regress(formula, mtcars), file)
  output <- in_fresh_r(c(
    sprintf("fit <- readRDS(%s)", deparse(file)),
    "cat(all.equal(coef(summary(fit)), coef(summary(lm(mpg ~ wt + hp, mtcars)))), '')",
    "cat(isNamespaceLoaded('plumbline'), '')",
    "cat(nrow(plumbline::output_tables(fit)$model_summary), '\\n')"
  ))
  expect_equal(trimws(output), "TRUE FALSE 2")
})
