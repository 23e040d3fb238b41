left_out_errors <- function(formula) {
  vapply(1:32, function(i) {
    mtcars$mpg[i] - suppressMessages(predict(regress(formula, mtcars[-i, ]), mtcars[i, ]))
  }, 0)
}

test_that("a fold for each case is leave-one-out, and selection is repeated in it", {
  plain <- cross_validate(regress(mpg ~ wt + hp, mtcars), folds = 32)
  expect_equal(plain$mae[2:3], rep(mean(abs(left_out_errors(mpg ~ wt + hp))), 2))
  chosen <- cross_validate(regress(mpg ~ stepwise(.), mtcars), folds = 32)
  expect_equal(chosen$rmse[3], sqrt(mean(left_out_errors(mpg ~ stepwise(.))^2)))
  expect_match(told(chosen), "selected again in each fold")
})

test_that("new cases are judged by their own outcome, as are those that SELECT passes over", {
  others <- subset(mtcars, vs == 0)
  predicted <- predict(lm(mpg ~ wt + hp, mtcars, vs == 1), others)
  fit <- regress(mpg ~ wt + hp, mtcars, vs == 1)
  found <- cross_validate(fit, others, 0)
  expect_equal(found$r_squared[3], 1 - sum((others$mpg - predicted)^2) / (17 * var(others$mpg)))
  syntax <- "REGRESSION /SELECT=vs EQ 1 /DEP mpg /ENTER wt hp."
  result <- run_syntax(text = syntax, data = mtcars, quiet = TRUE)
  expect_equal(output_tables(result$results[[1]])$validation$r[3], cor(others$mpg, predicted))
})
