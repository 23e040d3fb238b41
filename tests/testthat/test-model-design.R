
test_that("factors with many levels give lm's fit, however they are coded", {
  data <- mixed_data(1, 3000, missing = 5)
  data$school <- factor(withr::with_seed(1, sample(60, 3000, TRUE)))
  data$far <- data$a + 1e6
  formulas <- list(
    y ~ far + school, y ~ school + factor(i) + g, y ~ 0 + school + b, y ~ factor(i) * b + school
  )
  for (formula in formulas) {
    for (contrasts in list(NULL, list(school = "contr.helmert"))) {
      fit <- regress(formula, data, weights = w, contrasts = contrasts)
      expected <- lm(formula, data, weights = w, contrasts = contrasts)
      expect_equal(coef(summary(fit)), coef(summary(expected)), tolerance = 1e-7)
      expect_equal(rstandard(fit), rstandard(expected), tolerance = 1e-7)
    }
  }
  data$district <- factor(as.integer(data$school) %/% 3)
  nested <- expect_cautioned(regress(y ~ district + school, data), "redundant")
  expect_equal(coef(nested), coef(lm(y ~ district + school, data)))
  binary <- transform(data, y = y > 23)
  expect_equal(
    coef(logistic_regression(y ~ a + school, binary)), coef(exact_glm(y ~ a + school, binary))
  )
})

test_that("an ordered factor of too many levels is refused by name", {
  data <- data.frame(y = sin(1:300), school = ordered(rep(1:100, 3)))
  expect_refused(regress(y ~ school, data), "factor[(]school, ordered = FALSE[)]")
})

test_that("contrasts reach a factor made in the formula, and are never passed over in silence", {
  last <- list(cyl = "indicator")
  releveled <- transform(mtcars, cyl = factor(cyl, c(8, 4, 6)))
  expect_numbers(
    coef(regress(mpg ~ wt + factor(cyl), mtcars, contrasts = last)),
    coef(lm(mpg ~ wt + cyl, releveled))
  )
  expect_equal(
    unname(coef(logistic_regression(am ~ factor(cyl), mtcars, contrasts = last))),
    unname(coef(glm(am ~ cyl, binomial, releveled))),
    tolerance = 1e-6
  )
  paths <- mediation(mpg ~ factor(cyl), mtcars, ~wt, samples = 100, contrasts = last)
  expect_numbers(coef(paths$fits$wt), coef(lm(wt ~ cyl, releveled)))
  expect_refused(regress(mpg ~ wt + cyl, mtcars, contrasts = last), "Write factor\\(cyl\\)")
  expect_warning(
    regress(Sepal.Width ~ Species, iris, contrasts = list(species = "indicator")),
    "`species`, which the model lacks. Did you mean `Species`"
  )
  expect_no_warning(regress(mpg ~ wt, mtcars, contrasts = last))
})
