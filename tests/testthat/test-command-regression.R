test_that("TO and ALL in a method follow the VARIABLES list", {
  for (method in c("hp TO wt.", "ALL.")) {
    result <- run("REGRESSION /VARIABLES=mpg hp wt /DEP=mpg /ENTER", method, data = mtcars)
    expect_equal(coef(result$results[[1]]), coef(lm(mpg ~ hp + wt, mtcars)))
  }
  expect_refused(run("REGRESSION /VAR=y a c /DEP=y /ENTER a TO b."), "b is not in the VARIABLES")
})

test_that("REMOVE as the first method follows an ENTER, as in SPSS", {
  result <- expect_cautioned(run("REGRESSION /DEP y /METHOD=REMOVE a b."), "ENTER is inserted")
  tables <- output_tables(result$results[[1]])
  expect_equal(tables$variables_entered$method, c("Enter", "Remove"))
  expect_equal(tables$model_summary$r_squared, c(summary(lm(y ~ a + b, ten))$r.squared, 0))
  expect_equal(tables$anova$ms[4], 0)
})

test_that("a case with a negative weight is left out", {
  data <- transform(ten, w = b - 3)
  expected <- coef(lm(y ~ a, data, w > 0, w))
  for (start in c("WEIGHT BY w.\nREGRESSION", "REGRESSION /REGWGT w")) {
    expect_equal(coef(run(start, "/DEP y /ENTER a.", data = data)$results[[1]]), expected)
  }
})
