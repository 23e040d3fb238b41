test_that("each row describes that method's own fit", {
  table <- compare_methods(mpg ~ ., mtcars)
  expect_equal(table$method, c("forward", "backward", "stepwise", "aic", "bic"))
  for (i in 1:5) {
    fit <- lm(reformulate(strsplit(table$terms[i], ", ")[[1]], "mpg"), mtcars)
    press <- sum(rstandard(fit, type = "predictive")^2)
    expect_numbers(
      table[i, c("adj_r_squared", "predicted_r_squared", "aic", "bic")],
      c(
        summary(fit)$adj.r.squared, 1 - press / (31 * var(mtcars$mpg)), extractAIC(fit)[2],
        extractAIC(fit, k = log(32))[2]
      )
    )
  }
  expect_equal(table$terms[2], "wt, qsec, am")
})

test_that("forced blocks stay in, and a method that cannot run is reported", {
  forced <- compare_methods(mpg ~ enter(vs) + stepwise(wt + hp), mtcars, subset = cyl > 4)
  expect_true(all(startsWith(forced$terms, "vs")))
  expect_shows(compare_methods(y ~ ., numeric_data(1, 8, 12)), "too few for that")
})
