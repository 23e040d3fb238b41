test_that("the flagged case is left out, and each kind of change is put in words", {
  data <- data.frame(x = c(1:12, 40), y = c(1:12 + sin(1:12), -30))
  result <- refit_without(regress(y ~ x, data))
  expect_equal(result$cases, 13)
  expect_equal(coef(result$without), coef(lm(y ~ x, data[-13, ])))
  expect_match(result$changes, "slope of x changes sign", all = FALSE)

  data$y[13] <- 3
  changes <- refit_without(regress(y ~ x, data), 13)$changes
  expect_match(changes, "x becomes significant", all = FALSE)
  expect_match(changes, "from negligible to large", all = FALSE)
  expect_match(
    refit_without(regress(y ~ stepwise(x), data), 13)$changes, "x is now in the model",
    all = FALSE
  )
})

test_that("no change, no flagged case and an unknown case are each said plainly", {
  fit <- regress(mpg ~ wt, mtcars)
  expect_shows(refit_without(fit, 3), "No conclusion changes", "Without case 3")
  expect_shows(refit_without(regress(weight ~ group, PlantGrowth)), "No case is flagged")
  expect_refused(refit_without(regress(Ozone ~ Wind, airquality), 5), "5 is not")
})

test_that("cases are those that were meant, however they are picked", {
  fit <- regress(Ozone ~ Wind, airquality)
  far <- abs(rstandard(fit)) > 2.5
  for (cases in list(far, unname(far), which(far), "117", 117, airquality$Ozone > 160)) {
    expect_equal(refit_without(fit, cases)$cases, 117)
  }
  without <- refit_without(fit, far)$without
  expect_equal(coef(without), coef(lm(Ozone ~ Wind, airquality[-117, ])))
  expect_shows(without, "37 of 152 cases were left out")
  expect_equal(coef(update(fit, subset = -which(far))), coef(without))
  expect_refused(refit_without(fit, c(TRUE, FALSE)), "153 rows.*fit's 116, but this one has 2")
  others <- list(
    update(fit, subset = Month > 5, na.action = na.exclude), update(fit, weights = 0 + (Day > 3)),
    update(fit, subset = Month > 5, na.action = na.exclude, weights = 0 + (Day > 3))
  )
  for (other in others) expect_equal(refit_without(other, unname(rstandard(other) > 3))$cases, 117)
  backwards <- regress(y ~ a, ten, subset = 10:1)
  expect_equal(refit_without(backwards, rstudent(backwards) > 2.5)$cases, 10)
})

test_that("a case that is left out leaves the substituted means too", {
  data <- transform(ten, a = replace(a, 2:3, NA), y = replace(y, 5, NA))
  fit <- regress(y ~ a + c, data, weights = b, missing = "mean")
  expected <- regress(y ~ a + c, data[-c(3, 10), ], weights = b, missing = "mean")
  expect_equal(vcov(refit_without(fit, c(3, 10))$without), vcov(expected))
  attr(fit$plumbline$frame, "filled") <- NULL # As format 1 saved it.
  expect_equal(vcov(refit_without(fit, c(3, 10))$without), vcov(expected))
})

test_that("a refit is not updated from data that has been sorted since", {
  data <- ten
  without <- refit_without(regress(y ~ a, data), 10)$without
  expect_equal(coef(update(without, . ~ . + b)), coef(lm(y ~ a + b, ten[-10, ])))
  data <- data[10:1, ]
  expect_refused(update(without, . ~ . + b), "sorted or changed")
})

test_that("a large change in R squared is a change of conclusion", {
  skip_if_not_installed("carData")
  changes <- refit_without(regress(weight ~ repwt + sex, carData::Davis), 12)$changes
  expect_match(changes, "goes from 70% to 97%", all = FALSE)
})
