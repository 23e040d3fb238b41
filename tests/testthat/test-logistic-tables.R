data <- binary_data(1, missing = 2)
complete <- na.omit(data[c("y", "a", "b", "g")])
fit <- logistic_regression(y ~ enter(a) + enter(g + b), data)
models <- lapply(list(y ~ 1, y ~ a, y ~ a + g + b), function(f) exact_glm(f, complete))

test_that("the omnibus tests and R squared follow from the deviances", {
  deviances <- vapply(models, deviance, 0)
  omnibus <- table_of(fit, "omnibus")
  expect_equal(omnibus$chi_squared[4:6], deviances[c(2, 2, 1)] - deviances[3])
  expect_equal(omnibus$df, c(1, 1, 1, 3, 3, 4))
  cox_snell <- 1 - exp((deviances[-1] - deviances[1]) / nrow(complete))
  expect_numbers(
    table_of(fit, "model_summary")[-1],
    c(deviances[-1], cox_snell, cox_snell / (1 - exp(-deviances[1] / nrow(complete))))
  )
})

test_that("coefficients have Wald's tests and intervals, and a factor its joint test", {
  rows <- table_of(fit, "coefficients", models = "last", level = .9)
  expect_equal(rows$term, c("a", "g", "gq", "gr", "b", "(Intercept)"))
  full <- models[[3]]
  own <- rows[match(names(coef(full)), rows$term), ]
  expect_numbers(
    own[c("odds_ratio", "lower", "upper")], exp(c(coef(full), confint.default(full, level = .9))),
    tolerance = 1e-6
  )
  expect_numbers(own$p, coef(summary(full))[, 4], tolerance = 1e-6)
  b <- coef(full)[3:4]
  expect_equal(rows$wald[2], sum(b * solve(vcov(full)[3:4, 3:4], b)), tolerance = 1e-6)
  expect_numbers(
    table_of(fit, "coefficient_correlations", models = 2)$r, cov2cor(vcov(full)), tolerance = 1e-6
  )
})

test_that("cases are counted, classified and listed", {
  expect_equal(table_of(fit, "cases")$n, c(nrow(complete), 300 - nrow(complete), 300, 0, 300))
  counts <- table(complete$y, fitted(models[[3]]) > .5)
  rows <- table_of(fit, "classification", models = 2)
  expect_numbers(rows[1:2, c("predicted_0", "predicted_1")], counts)
  expect_numbers(
    rows$percent_correct, 100 * c(diag(proportions(counts, 1)), sum(diag(counts)) / sum(counts))
  )
  expect_equal(
    table_of(fit, "casewise")$case, as.integer(names(which(abs(rstandard(models[[3]])) > 2)))
  )
  expect_shows(fit, "Block 0: Variables not in the Equation", "The reference level of g is p.")
})

test_that("SPSS's contrasts give the differences that they name", {
  logits <- qlogis(c(tapply(complete$y, complete$g, mean)))
  slopes <- function(kind) {
    coef(logistic_regression(y ~ g, complete, contrasts = list(g = kind)))[-1]
  }
  expect_equal(slopes("indicator"), setNames(logits[1:2] - logits[[3]], c("gp", "gq")))
  expect_numbers(slopes("simple_2"), logits[-2] - logits[2])
  expect_numbers(slopes("deviation"), logits[1:2] - mean(logits))
  expect_numbers(slopes("helmert"), c(logits[1] - mean(logits[2:3]), logits[2] - logits[3]))
  expect_numbers(slopes("repeated"), -diff(logits))
})

test_that("each group has its own fit, and what needs a linear model says so", {
  split <- logistic_regression(y ~ a, complete, by = ~g)
  expect_equal(coef(split)["q", ], coef(exact_glm(y ~ a, complete, subset = g == "q")))
  expect_equal(table_of(split, "encoding")$n, c(table(complete$y, complete$g)))
  expect_refused(bootstrap_coefficients(fit), "is a logistic regression")
  expect_refused(logistic_regression(y ~ a, data, weights = w), "give them as `frequencies`")
  expect_refused(
    logistic_regression(y ~ forward(a), data, criteria = step_criteria(f_in = 4)), "no F"
  )
})
