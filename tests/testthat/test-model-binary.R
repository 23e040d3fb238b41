test_that("every kind of outcome gives the same fit, and names its event", {
  data <- binary_data(1)
  expected <- coef(exact_glm(y ~ a, data))
  outcomes <- list(
    `TRUE` = data$y == 1, `2` = data$y + 1, `0.5` = data$y / 2, yes = c("no", "yes")[data$y + 1],
    alive = factor(data$y, 0:2, c("dead", "alive", "unseen")),
    Passed = labelled_spss(4 * data$y + 1, labels = c(Failed = 1, Passed = 5))
  )
  for (event in names(outcomes)) {
    data$y <- outcomes[[event]]
    fit <- logistic_regression(y ~ a, data)
    expect_equal(coef(fit), expected)
    expect_shows(table_of(fit, "coefficients"), sprintf("The odds are that y is %s.", event))
  }
})

test_that("an outcome must have two values among the analysed cases", {
  data <- binary_data(1)
  expect_refused(logistic_regression(g ~ a, data), "`g` has 3 values .*p.*q.*r.*takes two")
  expect_refused(logistic_regression(b ~ a, data), "`b` has 300 values")
  expect_refused(logistic_regression(y ~ a, data, subset = y == 1), "`y` is 1 in all")
  expect_refused(logistic_regression(y ~ a, data, frequencies = 1 - y), "`y` is 0 in all")
  expect_refused(logistic_regression(cbind(y, 1 - y) ~ a, data), "several columns")
  expect_equal(nobs(logistic_regression(g ~ a, data, subset = g != "q")), 200)
  data$y <- labelled_spss(replace(data$y, 1:5, 9), na_values = 9)
  expect_equal(nobs(logistic_regression(y ~ a, data)), 295)
})
