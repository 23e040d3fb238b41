test_that("a column of 0 and 1 is a filter, in every analysis", {
  expect_rounds_to(descriptive_table(~mpg, mtcars, subset = am)$mean, 24.39, 2)
  data <- transform(mtcars, am = replace(am, 1, NA))
  fit <- regress(mpg ~ wt, data, subset = am)
  expect_equal(coef(fit), coef(lm(mpg ~ wt, data, am == 1)))
  expect_equal(coef(update(as_lm(fit))), coef(fit))
  expect_shows(fit, "only cases for which am = 1")
  expect_equal(table_of(oneway_anova(mpg ~ cyl, mtcars, subset = am), "anova")$df, c(2, 10, 12))
})

test_that("other codes are refused, and a resample's numbers are not", {
  expect_refused(regress(mpg ~ wt, mtcars, subset = cyl), "holds codes.*such as cyl == 6")
  expect_refused(correlation_table(~ mpg + wt, mtcars, subset = am + 1), "holds codes")
  expect_refused(regress(y ~ a, ten, subset = b), "holds codes")
  expect_refused(regress(y ~ a, ten, subset = c(1.5, 2, 3)), "numbers or names of rows")
  rows <- withr::with_seed(1, sample(32, replace = TRUE))
  expect_equal(coef(regress(mpg ~ wt, mtcars, rows)), coef(lm(mpg ~ wt, mtcars[rows, ])))
})
