test_that("the sequence chart follows the order of observation", {
  data <- wordy_cars()
  data$wt[3] <- NA
  expected <- lm(mpg ~ wt, mtcars[-3, ])
  z <- unname(residuals(expected)) / sigma(expected)
  times <- mtcars$qsec[-3]
  fit <- regress(mpg ~ wt, data)
  steps <- drawn(shown <- plot(fit, "sequence", order = ~qsec), 9)
  path <- list(x = sort(times), y = z[order(times)])
  expect_equal(drawn_xy(steps)[[1]], path)
  expect_equal(rev(drawn_xy(steps, "l"))[[1]], path)
  expect_match(describe_drawing(steps), "^title 'How satisfied .* pace'$", all = FALSE)
  expect_equal(shown$case, (1:32)[-3][order(times)])
  expect_equal(
    drawn_xy(drawn(plot(fit, "sequence", order = TRUE)))[[1]], list(x = (1:32)[-3], y = z)
  )
})

test_that("an order may be of dates or levels, and holds within groups", {
  withr::local_pdf(NULL)
  data <- transform(mtcars, day = as.Date("2020-03-01") - 1:32, wave = factor(cyl, c(8, 4, 6)))
  fit <- regress(mpg ~ wt, data)
  expect_equal(plot(fit, "sequence", order = ~day)$order, rev(data$day))
  expect_equal(plot(fit, "sequence", order = ~wave)$case, order(data$wave))
  groups <- plot(regress(mpg ~ wt, data, by = ~am), "sequence", order = ~day)
  expect_equal(groups[[2]]$case, rev(which(data$am == 1)))
})

test_that("an order that does not place every case is refused", {
  withr::local_pdf(NULL)
  data <- transform(mtcars, time = replace(qsec, 4, NA), name = rownames(mtcars))
  fit <- regress(mpg ~ wt, data)
  expect_refused(plot(fit, "sequence", order = ~time), "`time` is missing for case 4")
  expect_refused(plot(fit, "sequence", order = ~name), "`name` is not")
  expect_refused(plot(fit, "sequence", order = "time"), "must be a formula")
  expect_refused(plot(fit, "sequence", order = ~ hp + qsec), "one variable")
})
