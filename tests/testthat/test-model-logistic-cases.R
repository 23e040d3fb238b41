test_that("the saved statistics are those of base R, or follow from them", {
  data <- binary_data(1)
  saved <- case_statistics(logistic_regression(y ~ a + g, data, cut = .4))
  expected <- exact_glm(y ~ a + g, data)
  hat <- hatvalues(expected)
  pull <- residuals(expected, "response") / (1 - hat)
  expect_numbers(saved[-1], tolerance = 1e-6, list(
    fitted(expected), fitted(expected) > .4, residuals(expected, "response"),
    residuals(expected, "working"), residuals(expected, "pearson"), rstandard(expected),
    residuals(expected), hat, cooks.distance(expected) * 4 * (1 - hat),
    model.matrix(expected) %*% vcov(expected) * pull
  ))
})

test_that("a row that lacks only the outcome is predicted, in the outcome's own values", {
  data <- transform(binary_data(1), y = c("no", "yes")[y + 1])
  data$y[1] <- data$a[2] <- NA
  fit <- logistic_regression(y ~ a, data, subset = seq_along(a) != 3)
  saved <- case_statistics(fit, c("pred", "pgroup", "resid"))
  chance <- unname(predict(fit, data[1, ], "response"))
  expect_equal(saved$pred[1:3], c(chance, NA, NA))
  expect_equal(saved$pgroup[1:3], c(if (chance > .5) "yes" else "no", NA, NA))
  expect_equal(which(is.na(saved$resid)), 1:3)
  expect_refused(case_statistics(fit, "mahal"), "must be among")
})
