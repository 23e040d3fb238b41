test_that("the fit is glm's on random designs", {
  for (seed in 1:40) {
    data <- binary_data(seed, missing = 3 * (seed %% 2))
    formula <- random_formula(seed)
    fit <- suppressWarnings(logistic_regression(formula, data))
    expected <- glm(formula, binomial, data, epsilon = 1e-10)
    expect_equal(coef(fit), coef(expected), tolerance = 1e-7, label = deparse1(formula))
    expect_equal(vcov(fit), vcov(expected), tolerance = 1e-4, label = deparse1(formula))
    fields <- c("deviance", "null.deviance", "aic", "df.residual", "df.null", "rank", "y")
    expect_equal(unclass(fit)[fields], unclass(expected)[fields], label = deparse1(formula))
  }
})

test_that("it has every field of a glm, and they survive saving", {
  data <- binary_data(1, missing = 2)
  formula <- evalq(y ~ a + g + offset(off), globalenv())
  fit <- logistic_regression(formula, data, na.action = na.exclude)
  expected <- exact_glm(y ~ a + g + offset(off), data, na.action = na.exclude)
  expect_s3_class(fit, c("plumbline_logistic", "glm", "lm"), exact = TRUE)
  expect_equal(setdiff(names(expected), names(fit)), character())
  path <- withr::local_tempfile()
  saveRDS(fit, path)
  fields <- c(
    "residuals", "fitted.values", "effects", "R", "linear.predictors", "weights", "prior.weights",
    "na.action", "offset", "xlevels", "contrasts", "converged"
  )
  expect_equal(unclass(readRDS(path))[fields], unclass(expected)[fields], tolerance = 1e-6)
  expect_equal(fit$qr$qr, expected$qr$qr, tolerance = 1e-6, ignore_attr = TRUE)
  printed <- in_fresh_r(sprintf(
    "fit <- readRDS(%s); cat(coef(summary(fit))[2, 2], isNamespaceLoaded('plumbline'))",
    deparse(path)
  ))
  expect_equal(printed, paste(signif(sqrt(vcov(expected)[2, 2]), 7), FALSE))
})

test_that("a two by two table gives the odds ratio worked by hand", {
  cells <- data.frame(x = c(0, 0, 1, 1), y = c(0, 1, 0, 1), n = c(30, 10, 15, 25))
  fit <- logistic_regression(y ~ x, cells, frequencies = n)
  expect_numbers(coef(fit), log(c(10 / 30, 5)), tolerance = 1e-12)
  expect_equal(vcov(fit)[2, 2], sum(1 / cells$n), tolerance = 1e-7)
  whole <- logistic_regression(y ~ x, cells[rep(1:4, cells$n), ])
  expect_equal(c(nobs(fit), BIC(fit)), c(80, BIC(whole)))
  for (name in c("model_summary", "classification", "roc", "coefficients", "null_excluded")) {
    expect_equal(table_of(fit, name)[], table_of(whole, name)[], tolerance = 1e-6)
  }
  expect_equal(
    case_statistics(fit)[-1], case_statistics(whole)[cumsum(cells$n), -1],
    ignore_attr = TRUE, tolerance = 1e-6
  )
})

test_that("far-off values, large means and rare events are fitted", {
  data <- binary_data(2)[c("y", "a", "b")]
  slope <- coef(logistic_regression(y ~ a + b, data))[["a"]]
  expect_equal(coef(logistic_regression(y ~ I(a + 1e7) + b, data))[[2]], slope, tolerance = 1e-7)
  expect_equal(coef(logistic_regression(y ~ I(a * 1e-30) + b, data))[[2]], slope * 1e30)
  far <- rbind(data, transform(data[1, ], a = 1e6, y = 1))
  expect_equal(coef(expect_silent(logistic_regression(y ~ a + b, far)))[["a"]], slope)
  rare <- withr::with_seed(1, data.frame(x = rexp(5000)^2, u = runif(5000)))
  rare$y <- rare$u < plogis(-7 + .15 * rare$x)
  expect_equal(coef(logistic_regression(y ~ x, rare)), coef(exact_glm(y ~ x, rare)))
})

test_that("large data gives the same on any number of threads and any vector width", {
  data <- numeric_data(1, 6e4, 6)
  data$y <- data$y > .5
  expected <- coef(exact_glm(y ~ ., data))
  for (width in c(2, 4, 8)) {
    withr::local_options(plumbline.vector_width = width)
    fits <- lapply(1:2, function(threads) {
      withr::with_options(list(plumbline.threads = threads), logistic_regression(y ~ ., data))
    })
    expect_identical(vcov(fits[[1]]), vcov(fits[[2]]))
    expect_equal(coef(fits[[1]]), expected, tolerance = 1e-10)
  }
})

test_that("selection enters by the score test and removes by the chosen test", {
  data <- binary_data(3)
  fit <- logistic_regression(y ~ enter(b) + forward(off + g + a + i), data)
  start <- exact_glm(y ~ b, data)
  scores <- add1(start, ~ . + off + g + a + i, test = "Rao")
  excluded <- table_of(fit, "excluded_variables", models = 1)
  expect_numbers(
    excluded$score[match(c("off", "g", "a", "i"), excluded$term)], scores$`Rao score`[-1],
    tolerance = 1e-6
  )
  expect_equal(table_of(fit, "coefficients", models = 2)$term, c("b", "a", "(Intercept)"))

  full <- exact_glm(y ~ a + b + g + off + i, data)
  backward <- function(...) logistic_regression(y ~ backward(a + b + g + off + i), data, ...)
  losses <- drop1(full, test = "LRT")$LRT[-1]
  expect_numbers(table_of(backward(), "term_removed", models = 1)$change, losses, tolerance = 1e-6)
  without_a <- coef(full) - vcov(full)[, "a"] * coef(full)[["a"]] / vcov(full)["a", "a"]
  chances <- plogis(model.matrix(full) %*% without_a)
  expect_equal(
    table_of(backward(removal = "conditional"), "term_removed", models = 1)$log_likelihood[1],
    sum(dbinom(data$y, 1, chances, log = TRUE)), tolerance = 1e-7
  )
  expect_null(table_of(backward(removal = "wald"), "term_removed"))
  for (k in c(aic = 2, bic = log(300))) {
    chosen <- backward(criteria = step_criteria(information = if (k == 2) "aic" else "bic"))
    stepped <- step(glm(formula(full), binomial, data), k = k, trace = 0)
    expect_setequal(labels(terms(chosen)), labels(terms(stepped)))
  }
})

test_that("the three tests of removal can disagree", {
  # With one event in a group, Wald's test is far weaker than the likelihood ratio.
  data <- data.frame(x = rep(0:1, each = 12), y = c(1, rep(0, 11), rep(1:0, c(6, 6))))
  kept <- function(removal) {
    criteria <- step_criteria(p_in = .001, p_out = .03)
    logistic_regression(y ~ backward(x), data, removal = removal, criteria = criteria)$rank == 2
  }
  expect_equal(c(kept("lr"), kept("wald")), c(TRUE, FALSE))
})

test_that("forward selection drops a term that later ones make needless", {
  data <- numeric_data(4, 600, 3, slopes = c(1, 1, 0))
  data <- transform(data, y = y > 0, x3 = x1 + x2 + .6 * x3)
  fit <- logistic_regression(y ~ forward(x1 + x2 + x3), data)
  expect_equal(table_of(fit, "coefficients", models = 1)$term[1], "x3")
  expect_equal(labels(terms(fit)), c("x1", "x2"))
  expect_match(told(fit), "In Step 4, removing x3 did not worsen the fit significantly")
})
