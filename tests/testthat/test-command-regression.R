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

test_that("the last criterion of each pair holds, and only STEPWISE is adjusted", {
  method <- function(criteria, method = "STEPWISE") {
    text <- sprintf("REGRESSION /CRITERIA=%s /DEP mpg /METHOD=%s wt hp qsec.", criteria, method)
    rev(table_of(run(text, data = mtcars)$results[[1]], "variables_entered")$method)[1]
  }
  expect_match(expect_silent(method("POUT(.01)", "BACKWARD")), "remove >= .010")
  expect_match(method("FIN(10) PIN(.2) POUT(.3)"), "F-to-enter <= .200")
  expect_match(method("PIN(.05) FOUT(1)"), "F-to-enter <= .050, F-to-remove <= 1.000")
  expect_match(method("PIN(.01) DEFAULTS"), "F-to-enter <= .050")
})

test_that("each dependent variable gets its own equation", {
  results <- run("REGRESSION /DEP y b /ENTER a /DEP a /ENTER c.")$results
  expected <- list(lm(y ~ a, ten), lm(b ~ a, ten), lm(a ~ c, ten))
  expect_equal(lapply(results, coef), lapply(expected, coef))
})

test_that("the result has the outliers, names, level and bootstrap that were asked for", {
  withr::local_preserve_seed()
  data <- cbind(mtcars, car = rownames(mtcars))
  result <- run(
    "SET SEED=1.", "BOOTSTRAP /SAMPLING METHOD=SIMPLE /CRITERIA CITYPE=BCA NSAMPLES=200.",
    "REGRESSION /STATISTICS CI(90) /DEP mpg /ENTER wt /RESIDUALS OUTLIERS(COOK) ID(car).",
    data = data
  )
  tables <- output_tables(result$results[[1]])
  expected <- lm(mpg ~ wt, mtcars)
  cook <- sort(cooks.distance(expected), TRUE)[1:10]
  expect_equal(setNames(tables$outlier_statistics$value, tables$outlier_statistics$id), cook)
  expect_equal(tables$outlier_statistics$p, unname(pf(cook, 2, 30, lower.tail = FALSE)))
  expect_numbers(tables$coefficients$lower, confint(expected, level = .9)[, 1])
  set.seed(1)
  expect_equal(
    tables$bootstrap$upper, bootstrap_coefficients(regress(mpg ~ wt, data), 200, "bca")$upper
  )
  expect_shows(result, "Outlier Statistics", "Chrysler Imperial", "Bootstrap")
  expect_same_from_code(result, data)
})

test_that("BOOTSTRAP's variables decide the cases", {
  text <- "BOOTSTRAP /SAMPLING METHOD=SIMPLE /VARIABLES TARGET=Ozone INPUT=Wind Solar.R."
  result <- run(text, "REGRESSION /DEP Ozone /ENTER Wind.", data = airquality)
  expect_equal(nobs(result$results[[1]]), 111)
})
