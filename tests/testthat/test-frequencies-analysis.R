test_that("counts, percentages and percentiles agree with base R", {
  result <- frequency_table(~ Ozone + Month, airquality, percentiles = c(10, 75))
  rows <- subset(table_of(result, "frequencies"), term == "Ozone" & value == "23")
  expect_numbers(rows[c("n", "percent", "valid_percent")], c(6, 600 / 153, 600 / 116))
  expect_equal(rows$cumulative_percent, 100 * ecdf(airquality$Ozone)(23))
  found <- table_of(result, "statistics")[1, c("percentile_10", "percentile_75", "mode")]
  expect_numbers(found, c(quantile(airquality$Ozone, c(.1, .75), TRUE, type = 6), 23))
})

test_that("a missing code has its row, and thousands of values have none", {
  skip_if_not_installed("haven")
  data <- data.frame(q = haven::labelled_spss(c(1, 1, 2, 9, NA), c(Refused = 9), na_values = 9))
  rows <- table_of(frequency_table(~q, data), "frequencies")
  expect_equal(rows$value, c("1", "2", "Total", "9", "System", "Total", ""))
  expect_equal(rows$n, c(2, 1, 3, 1, 1, 2, 5))
  many <- frequency_table(~x, data.frame(x = 1:5000))
  expect_equal(nrow(table_of(many, "frequencies")), 1)
  expect_shows(many, "x has 5,000 different values")
})

test_that("the participants have a mean or counts, as each variable calls for", {
  said <- told(sample_table(~ Ozone + factor(Month), airquality))
  expect_match(
    said, "153 participants. Values of Ozone ranged from 1 to 168 \\(M = 42.13, SD = 32.99"
  )
  expect_match(said, "missing for 37 cases.* Month 5 \\(n = 31, 20.3%\\)")
})
