test_that("base R's generics give what they give on lm", {
  generics <- list(
    vcov, confint, nobs, deviance, sigma, logLik, AIC, extractAIC, formula, model.frame, fitted,
    model.matrix, residuals, weights, df.residual, hatvalues, rstandard, rstudent,
    dfbeta, dfbetas, dffits, covratio, case.names, variable.names, labels, drop1, predict,
    function(fit) predict(fit, type = "terms"), function(fit) residuals(fit, "partial"),
    function(fit) rstandard(fit, type = "predictive"), function(fit) simulate(fit, seed = 1),
    function(fit) unname(cooks.distance(fit)),
    function(fit) lm.influence(fit), function(fit) coef(update(fit, . ~ . + b))
  )
  for (seed in 1:6) {
    data <- mixed_data(seed, missing = seed %% 3)
    data$w <- if (seed > 3) data$w else 1
    formula <- if (seed %% 2 == 0) y ~ a * g + log(i) else y ~ 0 + a + I(2 * a) + s
    action <- if (seed == 4) na.exclude else na.omit
    fit <- suppressWarnings(regress(formula, data, weights = w, na.action = action))
    expected <- lm(formula, data, weights = w, na.action = action)
    for (generic in generics) {
      outcome <- function(fit) tryCatch(suppressWarnings(generic(fit)), error = conditionMessage)
      expect_equal(outcome(fit), outcome(expected), label = paste(seed, deparse1(generic)))
    }
    fields <- setdiff(names(summary(expected, TRUE)), "call")
    expect_named(summary(fit, TRUE), c("call", fields, "plumbline"))
    expect_equal(summary(fit, TRUE)[fields], summary(expected, TRUE)[fields])
  }
})

test_that("after selection, refits keep the same cases and predict() needs only the chosen", {
  data <- transform(
    numeric_data(1, 80, 3, slopes = c(1, 1, 0)),
    x3 = replace(x3, 1:9, NA), z = sin(1:80)
  )
  data$x2[80] <- NA
  fit <- regress(y ~ stepwise(poly(x1, 2) + x2 + x3) + offset(z), data)
  expected <- lm(y ~ poly(x1, 2) + x2 + offset(z), data, subset = 10:79)
  expect_equal(coef(fit), coef(expected))
  expect_equal(nobs(update(fit, . ~ . - x2)), 70)
  expect_named(update(fit, . ~ .)$model, names(expected$model))
  expect_equal(add1(fit, ~ . + z), add1(expected, ~ . + z))
  expect_equal(coef(step(fit, ~ . + z, trace = 0)), coef(step(expected, ~ . + z, trace = 0)))
  expect_equal(coef(update(as_lm(fit))), coef(expected))
  expect_equal(predict(fit, data[11:13, c("x1", "x2", "z")]), predict(expected, data[11:13, ]))
})

test_that("a refit follows a change of missing, and as_lm() keeps the filled values", {
  fit <- regress(Temp ~ stepwise(Ozone + Solar.R + Wind), airquality)
  filled <- update(fit, missing = "mean")
  expect_equal(nobs(filled), 153)
  expect_equal(coef(update(as_lm(filled))), coef(filled))
})

test_that("methods that would be wrong for a fit refuse it", {
  counted <- regress(mpg ~ wt, mtcars, frequencies = carb)
  fits <- regress(mpg ~ wt, mtcars, by = ~am)
  for (generic in list(anova, AIC, drop1, model.frame)) expect_refused(generic(counted), "No lm")
  for (generic in list(vcov, confint, sigma, fitted)) expect_refused(generic(fits), "Pick one")
  expect_named(update(fits, by = ~cyl), c("4", "6", "8"))
})
