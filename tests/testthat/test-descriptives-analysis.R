test_that("skewness and kurtosis are SPSS's", {
  # By hand: the deviations are -3, -2, -1, 0 and 6, and their powers sum to 50, 180 and 1394.
  table <- descriptive_table(~x, data.frame(x = c(1, 2, 3, 4, 10, NA)))
  expect_numbers(table[c("n", "missing", "mean", "variance", "range")], c(5, 1, 4, 12.5, 9))
  expect_equal(table$skewness, 5 / 12 * 180 / 12.5^1.5)
  expect_equal(table$kurtosis, 30 / 24 * 1394 / 12.5^2 - 8)
  expect_numbers(table[c("se_skewness", "se_kurtosis")], c(sqrt(120 / 144), 2))
})

test_that("frequencies, groups and tiny samples work", {
  expect_equal(
    descriptive_table(~ y + a, ten, frequencies = b)[],
    descriptive_table(~ y + a, ten[rep(1:10, ten$b), ])[]
  )
  expect_numbers(descriptive_table(~y, ten, by = ~g)$sd, tapply(ten$y, ten$g, sd))
  expect_true(is.na(expect_silent(descriptive_table(~y, ten[1:2, ]))$skewness))
  expect_named(output_tables(descriptive_table(~y, ten)), "descriptives")
  expect_refused(descriptive_table(~g, ten), "`g` is a factor")
  expect_message(descriptive_table(~., ten), "not being numeric: g")
})

test_that("the sum and the cases that have every variable are given", {
  table <- descriptive_table(~ Ozone + Solar.R + Wind, airquality)
  expect_numbers(table$sum, colSums(airquality[1:3], na.rm = TRUE))
  expect_equal(table$valid_n, rep(111, 3))
  expect_shows(table, "Valid N (listwise) = 111.", "Sum")
  counted <- descriptive_table(~ Ozone + Wind, airquality, frequencies = Month)
  expect_equal(counted$valid_n[1], sum(airquality$Month[!is.na(airquality$Ozone)]))
})
