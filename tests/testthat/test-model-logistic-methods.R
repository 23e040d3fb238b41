# The fit has a rejected candidate with missing values, and an outcome that glm() would not take.
expect_same_as_glm <- function(..., tolerance = 1e-5) {
  data <- binary_data(1)
  data$off[1:6] <- NA
  assign("offered", transform(data, y = y + 1), globalenv())
  assign("complete", transform(data, y = factor(y + 1))[-(1:6), ], globalenv())
  withr::defer(rm("offered", "complete", envir = globalenv()))
  fit <- evalq(
    plumbline::logistic_regression(y ~ enter(a + g) + forward(b + off), offered), globalenv()
  )
  expected <- evalq(glm(y ~ a + g + b, binomial, complete, epsilon = 1e-14), globalenv())
  for (f in list(...)) {
    results <- lapply(list(fit, expected), function(model) suppressMessages(f(model)))
    expect_equal(results[[1]], results[[2]], label = deparse1(f), tolerance = tolerance)
  }
}

test_that("base R's generics give what they give on glm()", {
  new <- binary_data(5, 20)
  expect_same_as_glm(
    logLik, AIC, BIC, nobs, deviance, fitted, residuals, weights, hatvalues, rstandard, rstudent,
    cooks.distance, dfbeta, model.matrix, confint.default, extractAIC, predict,
    function(m) residuals(m, "pearson"), function(m) anova(m, test = "Chisq"),
    function(m) drop1(m, test = "LRT"), function(m) add1(m, ~ . + i, test = "Rao"),
    function(m) coef(update(m, . ~ . - g)), function(m) predict(m, new, "response", se.fit = TRUE),
    function(m) predict(m, se.fit = TRUE), function(m) predict(m, new, "terms"),
    function(m) unclass(summary(m))[c("coefficients", "cov.scaled", "df", "deviance.resid")],
    function(m) coef(step(m, trace = 0)), function(m) anova(update(m, . ~ a), m)$Deviance
  )
})

test_that("other packages do too", {
  for (package in c("MASS", "car", "sandwich", "emmeans", "broom")) skip_if_not_installed(package)
  expect_same_as_glm(
    confint, car::vif, car::Anova, function(m) car::Anova(m, type = 3, test.statistic = "Wald"),
    sandwich::vcovHC, function(m) sandwich::vcovCL(m, rep(1:42, 7)), broom::glance,
    function(m) broom::tidy(m, conf.int = TRUE, exponentiate = TRUE),
    function(m) broom::augment(m)$.cooksd,
    function(m) as.data.frame(emmeans::emmeans(m, ~g, type = "response"))
  )
})

test_that("marginaleffects does too", {
  skip_if_not_installed("marginaleffects")
  expect_same_as_glm(tolerance = 1e-3, function(m) {
    c(marginaleffects::avg_slopes(m)[c("estimate", "std.error")])
  })
})

test_that("a plain glm refits to the same, and new cases may have missing codes", {
  data <- binary_data(2)
  data$y <- c("no", "yes")[data$y + 1]
  data$i <- labelled_spss(data$i, na_values = 3)
  fit <- logistic_regression(y ~ a + i, data)
  expect_equal(class(as_lm(fit)), c("glm", "lm"))
  expect_equal(coef(eval(as_lm(fit)$call)), coef(fit), tolerance = 1e-6)
  expect_equal(unname(is.na(predict(fit, data))), unclass(data$i) == 3, ignore_attr = TRUE)
  expect_refused(predict(fit, data["a"]), "no variable `i`")
  expect_equal(table_of(update(fit, . ~ . + enter(b)), "model_summary")$model, 1:2)
})
