test_that("summary data gives the tables of the rows", {
  data <- mtcars[c("mpg", "wt", "hp", "qsec")]
  paper <- summary_data(32, colMeans(data), rev(sapply(data, sd)), cor(data)[4:1, 4:1])
  fit <- regress(mpg ~ enter(wt) + stepwise(.), paper)
  tables <- output_tables(fit)
  expected <- output_tables(regress(mpg ~ enter(wt) + stepwise(.), data))
  for (name in names(tables)) {
    expect_equal(tables[[name]][], expected[[name]][names(tables[[name]])])
  }
  expect_equal(confint(fit), confint(lm(formula(fit), data)))
})

test_that("the album sales lecture comes out with no file", {
  fit <- regress(sales ~ adverts + airplay, album_figures)
  expect_rounds_to(coef(fit), c(41.124, .087, 3.589))
  expect_rounds_to(table_of(fit, "coefficients")$beta, c(NA, .523, .546))
  prediction <- predict(fit, data.frame(adverts = 1000, airplay = 15), interval = "prediction")
  expect_rounds_to(1000 * c(prediction), c(181843, 83761, 279925), 0)
})

test_that("what needs rows says so", {
  fit <- regress(sales ~ adverts, album_figures)
  expect_refused(residuals(fit), "need the rows")
  expect_refused(case_statistics(fit), "need the rows")
  expect_refused(predict(fit), "need the rows")
  expect_refused(output_tables(fit, "casewise"), "need the rows")
  expect_refused(regress(sales ~ log(adverts), album_figures), "log\\(adverts\\) needs the cases")
  expect_refused(regress(sales ~ adverts * image, album_figures), "adverts:image needs the cases")
  expect_refused(regress(sales ~ adverts, album_figures, subset = image > 1), "`subset` needs")
  expect_refused(regress(sales ~ advert, album_figures), "Did you mean `adverts`")
})

test_that("a lower triangle is read row by row, and impossible figures are refused", {
  means <- c(a = 0, b = 0, c = 0, d = 0)
  expect_equal(
    summary_data(9, means, rep(1, 4), 1:6 / 10)$correlations["d", ], c(.4, .5, .6, 1),
    ignore_attr = TRUE
  )
  expect_refused(summary_data(9, means[1:3], rep(1, 3), c(.9, .9, -.9)), "not positive definite")
  expect_refused(summary_data(9, means[1:2], c(1, -1), .5), "SD cannot be negative")
  expect_refused(summary_data(9, means[1:2], c(1, 1), 1.5), "between -1 and 1")
  expect_refused(summary_data(9, 1:2, c(1, 1), .5), "own name")
})
