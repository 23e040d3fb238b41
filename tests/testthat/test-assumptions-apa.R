test_that("a file sorted by its outcome is not condemned for it", {
  skip_if_not_installed("MASS")
  fit <- regress(bwt ~ lwt, MASS::birthwt)
  expect_no_match(apa_report(fit), "independence")
  checks <- assumptions(fit)
  expect_false("violated" %in% checks$verdict[checks$check == "independence"])
  expect_match(apa_report(fit, order = TRUE), "clear problem with independence")
})

test_that("tolerance and VIF get one verdict, and the report gives the figures", {
  skip_if_not_installed("car")
  formula <- salary ~ yrs.since.phd + yrs.service + rank
  fit <- regress(formula, carData::Salaries)
  checks <- assumptions(fit)
  expect_equal(checks$verdict[startsWith(checks$check, "collinearity")], rep("doubtful", 2))
  base <- lm(formula, carData::Salaries)
  expect_match(apa_report(fit), sprintf(
    "VIF was %.2f, the largest Cook's distance was %.3f, and the Durbin-Watson statistic was %.2f",
    max(car::vif(base)[, 1]), max(cooks.distance(base)), car::durbinWatsonTest(resid(base))
  ))
})

test_that("skewed errors in a large sample put prediction intervals at risk, and not the tests", {
  skip_if_not_installed("psych")
  report <- apa_report(regress(SATQ ~ ACT + age + factor(gender), psych::sat.act))
  expect_match(report, "normality of the errors. With this many cases, .* prediction intervals")
  expect_no_match(report, "caution")
})

test_that("an outlier is named with what chance gives, and no doubt is called no problem", {
  data <- numeric_data(1, 200, 1)
  data$y[169] <- data$y[169] + 9
  fit <- regress(y ~ x1, data)
  report <- apa_report(fit)
  expect_match(report, "beyond 3 for cases? 169.*chance gives 0.54 such")
  expect_no_match(report, "no problem with[^.]*outliers|collinearity|VIF")
})

test_that("the errors of a two-valued outcome are never called normal", {
  expect_no_match(apa_report(regress(am ~ wt, mtcars)), "no problem with[^.]*normality")
})
