test_that("with one variable's gaps, Little's test is n times the squared correlation with them", {
  test <- table_of(missing_table(~ Ozone + Temp, airquality), "little")
  expect_equal(test$chi_squared, 153 * with(airquality, cor(is.na(Ozone), Temp))^2)
  expect_equal(test$df, 1)
})

test_that("the patterns and the test of airquality are the published ones", {
  result <- missing_table(~., airquality)
  expect_equal(table_of(result, "patterns")$n, c(111, 35, 5, 2))
  expect_rounds_to(unlist(table_of(result, "little")[1:2]), c(35.1, 14), 1)
  expect_match(told(result), "111 \\(72.5%\\) were complete.*do not appear to be missing")
  expect_match(told(missing_table(~., mtcars)), "No values were missing")
})
