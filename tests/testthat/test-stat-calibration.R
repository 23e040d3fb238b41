test_that("the ROC area is the share of pairs in the right order, with DeLong's error", {
  withr::local_seed(1)
  p <- round(runif(80), 1)
  event <- runif(80) < p
  wins <- (sign(outer(p[event], p[!event], `-`)) + 1) / 2
  found <- roc_area(tally_predictions(p, event), .95)
  expect_equal(found$area, mean(wins))
  expect_equal(found$se^2, var(rowMeans(wins)) / nrow(wins) + var(colMeans(wins)) / ncol(wins))
})

test_that("Hosmer and Lemeshow's groups keep ties together", {
  # The aim is 4. The third block would join the second group if half of it fitted.
  sizes <- c(4, 2, 6, 3, 2, 23)
  groups <- hosmer_lemeshow_groups(tally_predictions(1:6 / 10, rep(TRUE, 6), sizes))
  expect_equal(groups$n, c(4, 2, 6, 5, 23))
  expect_equal(
    hosmer_lemeshow_groups(tally_predictions(1:104 / 105, logical(104)))$n, c(rep(10, 9), 14)
  )
  test <- hosmer_lemeshow_test(list(n = c(10, 10, 10), events = c(1, 7, 8), expected = c(2, 5, 8)))
  expect_equal(test[1:2], list(chi_squared = 1 / 1.6 + 4 / 2.5, df = 1))
})
