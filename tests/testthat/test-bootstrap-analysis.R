test_that("the results agree with boot, within Monte Carlo error", {
  skip_if_not_installed("boot")
  withr::local_seed(1)
  data <- transform(numeric_data(1, 50, 2), y = y + exp(x1), w = 1 + (x2 > 0))
  x <- model.matrix(~ x1 + x2, data)
  expected <- boot::boot(
    data, function(data, i) lm.wfit(x[i, ], data$y[i], data$w[i])$coefficients, 8000
  )
  se <- apply(expected$t, 2, sd)
  fit <- regress(y ~ x1 + x2, data, weights = w)
  for (type in c("perc", "bca")) {
    ours <- bootstrap_coefficients(fit, 20000, if (type == "bca") "bca" else "percentile")
    limits <- sapply(1:3, function(j) boot::boot.ci(expected, type = type, index = j)[[4]][4:5])
    expect_lt(max(abs(ours$se / se - 1)), .04)
    expect_lt(max(abs(ours$bias - (colMeans(expected$t) - expected$t0)) / se), .05)
    expect_lt(max(abs(cbind(ours$lower, ours$upper) - t(limits)) / se), .25)
  }
})

test_that("with normal errors, p is near that of the t test", {
  withr::local_seed(1)
  fit <- regress(y ~ ., numeric_data(2, 2000, 3, slopes = c(0, .03, 1)))
  expect_lt(max(abs(bootstrap_coefficients(fit, 4000)$p - coef(summary(fit))[, 4])), .04)
})

test_that("set.seed() fixes the result for any number of threads", {
  fit <- regress(y ~ ., numeric_data(1, 700, 4))
  run <- function(threads, seed = 1) {
    withr::local_options(plumbline.threads = threads)
    withr::with_seed(seed, attr(bootstrap_coefficients(fit, 500), "estimates"))
  }
  expect_identical(run(1), run(2))
  expect_false(identical(run(1), run(1, seed = 2)))
})

test_that("singular resamples are counted, and selection is owned up to", {
  withr::local_seed(1)
  data <- transform(numeric_data(1, 40, 1), rare = 1:40 == 1)
  table <- bootstrap_coefficients(regress(y ~ x1 + rare, data))
  expect_equal(attr(table, "singular") / 2000, (39 / 40)^40, tolerance = .1)
  expect_shows(table, "resamples were left out")
  expect_shows(bootstrap_coefficients(regress(mpg ~ stepwise(.), mtcars), 200), "held fixed")
})

test_that("frequencies are resampled as cases", {
  run <- function(fit) withr::with_seed(1, bootstrap_coefficients(fit, 200, "bca")[])
  expect_equal(
    run(regress(y ~ a, ten, frequencies = b)), run(regress(y ~ a, ten[rep(1:10, ten$b), ]))
  )
  expect_refused(run(regress(y ~ a, ten, frequencies = b / 2)), "must be whole")
})

test_that("a group too small to resample is named, and the others go on", {
  data <- transform(mtcars, g = rep(c("big", "tiny"), c(30, 2)))
  fits <- regress(mpg ~ wt, data, by = ~g)
  expect_warning(table <- withr::with_seed(1, bootstrap_coefficients(fits, 100)), "g = tiny")
  expect_equal(unique(table$g), "big")
})
