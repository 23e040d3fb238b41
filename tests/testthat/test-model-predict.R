test_that("predictions and intervals equal lm's", {
  for (seed in 1:25) {
    data <- mixed_data(seed, missing = 1)
    formula <- random_formula(seed)
    expected <- lm(formula, data, weights = w)
    if (anyNA(coef(expected)) || expected$rank == 0) next
    fit <- regress(formula, data, weights = w)
    for (interval in c("none", "confidence", "prediction")) {
      arguments <- list(
        mixed_data(seed + 1, missing = 1), TRUE,
        interval = interval, level = .9, weights = ~w
      )
      expect_equal(
        suppressMessages(do.call(predict, c(list(fit), arguments))),
        do.call(predict, c(list(expected), arguments)),
        ignore_attr = "names"
      )
    }
  }
})

test_that("extrapolation is pointed out, in one variable or in a combination", {
  fit <- regress(y ~ a + b, ten)
  expect_silent(predict(fit, ten))
  expect_message(predict(fit, data.frame(a = c(5, 11), b = 7)), "Row 2 .* range of a")
  expect_message(
    predict(fit, data.frame(a = 1, b = 9)), "too much leverage",
    class = "plumbline_message"
  )
  expect_message(predict(regress(sales ~ image, album_figures), list(image = 20)), "extrapolation")
})

test_that("bad new data is refused", {
  fit <- regress(y ~ a + g, ten)
  expect_refused(predict(fit, data.frame(a = 1, g = "z")), "never seen `g` as \"z\"")
  expect_refused(predict(fit, data.frame(a = "1", g = "p")), "`a` must be numeric")
  expect_refused(predict(fit, data.frame(a = 1)), "no variable `g`")
})

test_that("a variable that newdata lacks is never taken from elsewhere", {
  new <- data.frame(speed = 10)
  expect_refused(predict(regress(cars$dist ~ cars$speed), new), "no variable `cars\\$speed`")
  speed <- 3
  k <- 2
  for (formula in c(dist ~ speed, dist ~ I(speed^k))) {
    fit <- regress(formula, cars)
    expect_equal(predict(fit, new), predict(lm(formula, cars), new))
    expect_refused(predict(fit, data.frame(sped = 10)), "`speed` in `newdata`. Did you mean `sped`")
    expect_refused(predict(fit, data.frame(sped = 10), type = "terms"), "`speed` in `newdata`")
  }
  extra <- 1:50
  expect_refused(predict(regress(dist ~ I(speed * extra), cars), cars), "`extra` in `newdata`")
  expect_refused(predict(regress(dist ~ speed, cars, offset = extra), cars), "`extra` in `newdata`")
})

test_that("predictions follow coefficients that were put in the fit", {
  fits <- list(regress(y ~ a * g, ten), lm(y ~ a * g, ten))
  predictions <- lapply(fits, function(fit) {
    fit$coefficients[] <- 1:6
    list(predict(fit), predict(fit, ten[2:3, ], interval = "confidence"))
  })
  expect_equal(predictions[[1]], predictions[[2]])
})
