test_that("every field equals lm's on random designs", {
  for (seed in 1:120) {
    data <- mixed_data(seed, missing = seed %% 3)
    if (seed %% 5 == 0) data$w[1:3] <- 0
    call <- call("lm", random_formula(seed), quote(data))
    if (seed %% 2 == 0) call$weights <- quote(w)
    if (seed %% 7 == 0) call$subset <- quote(i > 2)
    if (seed %% 4 == 0) call$na.action <- "na.exclude"
    expected <- eval(call)
    call[[1]] <- quote(regress)
    fit <- suppressWarnings(eval(call))
    expect_s3_class(fit, c("plumbline", "lm"), exact = TRUE)
    expect_named(fit, c(names(expected), "plumbline"))
    fields <- setdiff(names(expected), c("call", "qr", "effects", "model"))
    expect_equal(unclass(fit)[fields], unclass(expected)[fields], label = deparse1(call))
    # lm() loses some attributes when it takes rows, for a subset or for zero weights.
    expect_equal(fit$model, expected$model, ignore_attr = !is.null(call$subset))
    if (!anyNA(coef(expected))) {
      lost <- if (any(fit$weights == 0)) c("assign", "contrasts") else FALSE
      expect_equal(fit[c("qr", "effects")], expected[c("qr", "effects")], ignore_attr = lost)
    }
    if (fit$rank > 0) expect_equal(anova(fit), anova(expected))
  }
})

test_that("lm's other arguments work", {
  data <- mixed_data(1)
  arguments <- list(y ~ a + g, data, contrasts = list(g = "contr.sum"), x = TRUE, y = TRUE)
  fields <- c("coefficients", "contrasts", "x", "y")
  expect_equal(do.call(regress, arguments)[fields], do.call(lm, arguments)[fields])
  expect_equal(coef(regress(y ~ a, data, offset = off)), coef(lm(y ~ a, data, offset = off)))
  expect_equal(regress(y ~ a, data, method = "model.frame"), model.frame(y ~ a, data))
  expect_equal(coef(regress(y ~ a, data, weights = NULL)), coef(lm(y ~ a, data)))
  expect_refused(regress(y ~ a, data, wieghts = w), "no argument `wieghts`. Did you mean `weights`")
  expect_refused(regress(y ~ a + I(2 * a), data, singular.ok = FALSE), "singular.ok")
})

test_that("variables may come from a list, an environment or the formula's surroundings", {
  expected <- coef(lm(y ~ a, ten))
  expect_equal(coef(regress(y ~ a, as.list(ten))), expected)
  expect_equal(coef(regress(y ~ a, list2env(ten))), expected)
  expect_equal(coef(with(ten, regress(y ~ a))), expected)
  expect_equal(coef(regress("y ~ a", ten)), expected)
  expect_numbers(coef(regress(ten$y ~ ten$a)), expected)
})

test_that("a redundant predictor is named and left out, and every table finishes", {
  fit <- expect_cautioned(regress(y ~ a + b + t, transform(ten, t = a + b)), "t is left out")
  expect_equal(coef(fit), coef(lm(y ~ a + b + t, transform(ten, t = a + b))))
  expect_rounds_to(table_of(fit, "coefficients")$tolerance, c(NA, .314, .314))
  expect_shows(summary(fit), "redundant given the other terms: t.")
})

test_that("constant predictors finish with a note", {
  data <- transform(ten, k = .1, one = factor("x"))
  fit <- expect_cautioned(regress(y ~ a + k + one, data), "k and one are left out")
  expect_equal(coef(fit), c(coef(lm(y ~ a, ten)), k = NA))
  expect_equal(anova(fit), anova(lm(y ~ a, ten)))
  expect_shows(summary(fit), "Left out as constant")
})

test_that("a perfect fit has exact estimates, blank tests and a note", {
  fit <- regress(z ~ a, transform(ten, z = 2 + 3 * a))
  tables <- output_tables(fit)
  expect_identical(unname(coef(fit)), c(2, 3))
  expect_identical(tables$model_summary$r_squared, 1)
  expect_true(all(is.na(c(tables$coefficients$t, tables$coefficients$p, tables$anova$f))))
  expect_shows(fit, "The fit is perfect")
  expect_identical(sigma(regress(I(.1 + a / 3 - b / 7) ~ a + b, ten)), 0)
})

test_that("no residual degrees of freedom finishes with a note", {
  fit <- regress(y ~ a + b, ten[1:3, ])
  expect_equal(coef(fit), coef(lm(y ~ a + b, ten[1:3, ])))
  expect_shows(summary(fit), "as many coefficients as cases")
  more <- expect_cautioned(regress(y ~ a + b + c + I(a^2), ten[1:3, ]), "left out")
  expect_equal(coef(more), coef(lm(y ~ a + b + c + I(a^2), ten[1:3, ])))
})

test_that("models with no predictors work", {
  for (formula in c(y ~ 1, y ~ 0, y ~ 0 + offset(a))) {
    fit <- regress(formula, ten)
    expect_equal(residuals(fit), residuals(lm(formula, ten)))
    expect_shows(summary(fit), "Model Summary")
  }
})

test_that("a number as tolerance applies SPSS's rule, and the default says what SPSS would do", {
  data <- transform(numeric_data(1, 50, 3), near = x1 + 1e-3 * x3)
  kept <- regress(y ~ x1 + x2 + near, data)
  expect_equal(coef(kept), coef(lm(y ~ x1 + x2 + near, data)))
  expect_shows(kept, "SPSS would have left out x1")
  strict <- expect_cautioned(regress(y ~ x1 + x2 + near, data, tolerance = 1e-4), "tolerance")
  expect_equal(coef(strict), coef(lm(y ~ x2 + near, data)))
  expect_shows(strict, "Tolerance = .000 limit reached.")
})

test_that("names with spaces give the same results", {
  spaced <- setNames(ten, sub("g", "study group", names(ten)))
  fit <- regress(y ~ a + `study group`, spaced)
  expected <- table_of(regress(y ~ a + g, ten), "coefficients")
  expect_equal(table_of(fit, "coefficients")[-2], expected[-2])
  expect_shows(summary(fit), "study group: q")
})
