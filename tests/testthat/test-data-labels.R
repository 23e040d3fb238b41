test_that("declared missing codes never enter the sums", {
  data <- ten
  data$a <- labelled_spss(replace(as.double(ten$a), 4, 99), na_values = 99)
  data$b <- labelled_spss(replace(ten$b, 1, -8), na_range = c(-9, -1))
  expect_equal(nobs(regress(y ~ scale(a), data)), 9)
  expect_numbers(coef(regress(y ~ scale(a), data)), coef(lm(y ~ scale(a), ten[-4, ])))
  expect_numbers(coef(regress(y ~ log(data$b), data)), coef(lm(y ~ log(b), ten[-1, ])))
  fit <- regress(y ~ a, data)
  expect_true(is.na(predict(fit, data)[4]))
  expect_true(is.na(predict(fit, data, type = "terms")[4]))
  expect_equal(coef(update(as_lm(fit), data = transform(ten, a = replace(a, 4, 99)))), coef(fit))
})

test_that("labels are shown, and terms keep R's names", {
  data <- ten
  data$y <- labelled_spss(ten$y, "Exam mark")
  data$c <- labelled_spss(ten$c, "Took the course", labels = c(No = 0, Yes = 1))
  fit <- regress(y ~ a + factor(c), data)
  expect_equal(table_of(fit, "coefficients")$term, c("(Intercept)", "a", "factor(c)1"))
  expect_shows(fit, "Dependent Variable: Exam mark", "Took the course: Yes", "course is No.")
  expect_named(coef(regress(y ~ haven::as_factor(c), data))[2], "haven::as_factor(c)Yes")
  expect_shows(regress(log(y) ~ a, data), "Dependent Variable: log(y)")
})

test_that("64-bit integers are read as numbers", {
  skip_if_not_installed("bit64")
  data <- transform(ten, a = bit64::as.integer64(a))
  expect_equal(coef(regress(y ~ a, data)), coef(lm(y ~ a, ten)))
})
