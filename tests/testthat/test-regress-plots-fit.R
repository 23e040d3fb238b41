test_that("a predictor with two values gives two lines, named by its labels", {
  data <- wordy_cars()
  b <- unname(coef(lm(mpg ~ wt * am, mtcars)))
  for (formula in c(mpg ~ wt * am, mpg ~ am * wt)) {
    steps <- drawn(plot(regress(formula, data), "fit"))
    lines <- drawn_xy(steps, "l")
    expect_length(lines, 2)
    expect_equal(lines[[1]]$y, b[1] + b[2] * lines[[1]]$x)
    expect_equal(lines[[2]]$y, b[1] + b[3] + (b[2] + b[4]) * lines[[2]]$x)
    expect_match(describe_drawing(steps), "'Automatic', 'Manual'", all = FALSE)
  }
  for (formula in c(mpg ~ wt + vs, mpg ~ poly(wt, 2) + vs, mpg ~ am + vs)) {
    expect_length(drawn_xy(drawn(plot(regress(formula, data), "fit")), "l"), 2)
  }
})

test_that("value labels name the axis of a lone predictor", {
  for (kind in c("fit", "predictors")) {
    steps <- drawn(plot(regress(mpg ~ am, wordy_cars()), kind))
    expect_equal(named_axis(steps), c(Automatic = 1, Manual = 2))
    expect_equal(drawn_xy(steps)[[1]]$x, mtcars$am + 1)
    expect_equal(named_axis(drawn(plot(regress(mpg ~ vs, mtcars), kind))), c("0" = 0, "1" = 1))
  }
})

test_that("a matrix column is drawn as the variables that it holds", {
  data <- mtcars
  data$m <- cbind(wt = data$wt, hp = data$hp)
  fit <- regress(mpg ~ m, data)
  expect_silent(drawn(plot(fit, names(regression_plot_kinds()))))
  expect_equal(drawn_xy(drawn(plot(fit, "fit")))[[1]]$x, unname(fitted(lm(mpg ~ m, data))))
  panels <- drawn_xy(drawn(plot(fit, "predictors")))
  expect_equal(lapply(panels, `[[`, "x"), list(mtcars$wt, mtcars$hp))
  expect_match(printed_words(plot(fit, "matrix")), "m: wt .* m: hp")
  expect_refused(drawn(plot(fit, zresid ~ m)), "several columns")
  expect_equal(drawn_xy(drawn(plot(fit, zresid ~ m[, 2])))[[1]]$x, mtcars$hp)
})

test_that("the level that addNA() makes is drawn and named", {
  data <- transform(mtcars, g = addNA(factor(replace(am, 1:6, NA))))
  for (which in list("fit", "predictors", zresid ~ g)) {
    steps <- drawn(plot(regress(mpg ~ g, data), which))
    expect_equal(named_axis(steps), c("0" = 1, "1" = 2, "(missing)" = 3))
    expect_equal(round(drawn_xy(steps)[[1]]$x), as.integer(data$g))
  }
  steps <- drawn(plot(regress(mpg ~ wt + g, data), "fit"))
  expect_length(drawn_xy(steps, "l"), 3)
  expect_match(describe_drawing(steps), "'0', '1', '(missing)'", fixed = TRUE, all = FALSE)
  expect_silent(drawn(plot(oneway_anova(mpg ~ g, data))))
})
