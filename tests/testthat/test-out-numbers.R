test_that("numbers are written as SPSS writes them", {
  expect_equal(
    format_numbers(c(.5784, -.029, 12, -1e-9, NA)), c(".578", "-.029", "12.000", ".000", "")
  )
  expect_equal(format_numbers(c(.0009, .001, 0), style = "p"), c("<.001", ".001", "<.001"))
  expect_equal(format_numbers(6.125, 2), "6.13")
  expect_equal(format_numbers(c(2, 2.5), style = "df"), c("2", "2.500"))
})

test_that("a small estimate never prints as zero", {
  expect_equal(
    format_numbers(c(3.2e-4, -1e-12, 0), style = "estimate"), c("3.200E-4", "-1.000E-12", ".000")
  )
  expect_equal(
    format_numbers(c(.087, .0071, 3.589), 2, "adaptive", TRUE), c("0.087", "0.0071", "3.59")
  )
  expect_shows(regress(y ~ I(a * 1e6), ten), "1.570E-6")
})

test_that("R's decimal mark does not change a table", {
  fit <- regress(Ozone ~ Wind, airquality)
  expected <- printed(fit)
  withr::local_options(OutDec = ",")
  expect_equal(expect_silent(printed(fit)), expected)
})

test_that("rounding adds no digit that the number does not have", {
  expect_equal(
    format_numbers(c(1295952000000, -9876543210987, 400000000000.5, 1295952000000.125)),
    c("1295952000000.000", "-9876543210987.000", "400000000000.500", "1295952000000.125")
  )
  expect_equal(format_numbers(1295952000000.1, 5), "1295952000000.10000")
  expect_equal(format_numbers(c(1.005, -2.675, 1.00499), 2), c("1.01", "-2.68", "1.00"))
})
