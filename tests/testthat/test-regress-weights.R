test_that("variance weights are 1 over each cluster's residual variance, row for row", {
  data <- transform(mtcars, mpg = replace(mpg, 2, NA))
  residuals <- residuals(lm(mpg ~ wt, data))
  expected <- append(1 / ave(residuals, data$cyl[-2], FUN = var), NA, 1)
  fit <- regress(mpg ~ wt, data)
  expect_numbers(variance_weights(fit, ~cyl), expected)
  expect_numbers(variance_weights(fit, data$cyl), expected)
  expect_refused(variance_weights(fit, ~carb), "6 and 8 do not have")
})
