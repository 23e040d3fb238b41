data <- binary_data(1)
fit <- logistic_regression(y ~ a + log(b), data)
expected <- exact_glm(y ~ a + log(b), data)

test_that("the curve is the model's probability, with the other predictors at their means", {
  line <- drawn_xy(drawn(curve <- plot(fit, "curve", terms = "a")), "l")[[1]]
  at <- predict(expected, data.frame(a = line$x, b = exp(mean(log(data$b)))), se.fit = TRUE)
  expect_numbers(line$y, plogis(at$fit))
  expect_numbers(curve$upper, plogis(at$fit + qnorm(.975) * at$se.fit), tolerance = 1e-6)
  steps <- drawn(plot(logistic_regression(y ~ g, data), "curve"))
  expect_numbers(drawn_xy(steps)[[1]]$y, tapply(data$y, data$g, mean))
})

test_that("odds ratios, ROC, calibration and influence show the model's numbers", {
  expect_numbers(drawn_xy(drawn(plot(fit, "odds")))[[1]]$x, exp(coef(expected))[-1])
  roc <- drawn_xy(drawn(plot(fit, "roc")), "l")[[1]]
  above <- fitted(expected) > sort(fitted(expected))[100]
  expect_numbers(lapply(roc, `[`, 101), tapply(above, data$y, mean))
  expect_match(
    printed_words(plot(fit, "roc")), sub("0", "Area = ", sprintf("%.3f", table_of(fit, "roc")$area))
  )
  tenth <- ceiling(rank(fitted(expected)) / 30)
  expect_numbers(
    drawn_xy(drawn(plot(fit, "calibration")))[[1]],
    c(tapply(fitted(expected), tenth, mean), tapply(data$y, tenth, mean))
  )
  worst <- which.max(cooks.distance(expected))
  bubbles <- drawn_xy(drawn(plot(fit, "influence")))[[1]]
  expect_numbers(
    lapply(bubbles, `[`, 1), c(hatvalues(expected)[worst], rstandard(expected)[worst]),
    tolerance = 1e-6
  )
  drawn(bars <- plot(fit, "classification"))
  expect_equal(sum(bars$events[11:20]), sum(data$y[fitted(expected) > .5]))
  expect_readable(plot(fit), 7, 6)
})

test_that("a moderator has a line for each level, and separation has no curve", {
  lines <- drawn_xy(drawn(plot(logistic_regression(y ~ a * s, data), "curve", terms = "a")), "l")
  own <- exact_glm(y ~ a, data, subset = s == "v")
  expect_numbers(lines[[2]]$y, predict(own, data.frame(a = lines[[2]]$x), "response"))
  separated <- suppressWarnings(logistic_regression(y ~ a + g, transform(data, y = y * (g != "r"))))
  expect_refused(plot(separated, "curve"), "no finite estimate")
  expect_named(withr::with_pdf(NULL, plot(separated)), c("odds", "roc", "calibration"))
  wordy <- logistic_regression(am ~ wt + hp, wordy_cars())
  expect_readable(plot(wordy, "odds"))
})
