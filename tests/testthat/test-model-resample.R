test_that("one resample serves several equations", {
  data <- numeric_data(1, 50, 2, .5)
  fits <- list(regress(y ~ x1, data), regress(x2 ~ x1, data), regress(y ~ x1 + x2, data))
  resamples <- withr::with_seed(1, resample_fits(fits, 200))
  b <- Map(function(own, fit) t(t(own$changes) + coef(fit)), resamples, fits)
  # In any one sample, the total effect is the direct plus the indirect.
  expect_equal(b[[1]][, 2], b[[3]][, 2] + b[[2]][, 2] * b[[3]][, 3])
  expect_gt(sd(b[[1]][, 2]), .05)
})

test_that("a resample that one equation cannot use is left out of all", {
  data <- transform(numeric_data(1, 40, 1), rare = 1:40 == 1)
  fits <- list(regress(y ~ x1, data), regress(y ~ rare, data))
  kept <- vapply(withr::with_seed(1, resample_fits(fits, 400)), function(x) nrow(x$changes), 0)
  expect_equal(kept / 400, rep(1 - (39 / 40)^40, 2), tolerance = .1)
})
