test_that("as_lm() is a plain lm", {
  plain <- as_lm(regress(y ~ enter(a) + enter(g), ten))
  expect_equal(plain, lm(y ~ a + g, ten))
})

test_that("as_lm() keeps its cases when the data is sorted", {
  data <- transform(numeric_data(1, 80, 3, slopes = c(1, 1, 0)), x3 = replace(x3, 1:9, NA))
  data$x2 <- labelled_spss(replace(data$x2, 20, 99), na_values = 99)
  fit <- regress(y ~ stepwise(x1 + abs(x2 + 9) + x3), data, subset = x1 > -1)
  plain <- as_lm(fit)
  data <- data[order(data$y), ]
  expect_equal(coef(update(plain)), coef(fit))
})
