test_that("expressions follow SPSS's rules for missing values", {
  data <- data.frame(x = c(0, NA, -4, 2.5), z = c(NA, 3, 0, 2), s = c("a", "b", "a", "c"))
  cases <- list(
    "x * z" = c(0, NA, 0, 5), "x / z" = c(0, NA, NA, 1.25),
    "sqrt(x) + 1" = c(1, NA, NA, sqrt(2.5) + 1),
    "-z ** 2" = c(NA, -9, 0, -4), "2 ** 3 ** 2" = rep(64, 4), "z ** 0" = c(NA, 1, NA, 1),
    "1 - (z - 1)" = c(NA, -1, 2, 0),
    "mean(x to z)" = c(0, 3, -2, 2.25), "sum.2(x, z)" = c(NA, NA, -4, 4.5),
    "nmiss(x, z)" = c(1, 1, 0, 0),
    "sd(x, z)" = c(NA, NA, sd(c(-4, 0)), sd(c(2.5, 2))), "min(x, z)" = c(0, 3, -4, 2),
    "rnd(x)" = c(0, NA, -4, 3), "mod(x, 3)" = c(0, NA, -1, 2.5), "x > 0 or z ge 3" = c(NA, 1, 0, 1),
    "not x = 0 & s ~= 'c'" = c(0, NA, 1, 0), "any(s, 'a', 'c')" = c(1, 0, 1, 1),
    "range(z, 0, 2)" = c(NA, 0, 1, 1),
    "missing(x) + $casenum" = c(1, 3, 3, 4), "lag(z)" = c(NA, NA, 3, 0),
    "ln(z)" = c(NA, log(3), NA, log(2))
  )
  for (expression in names(cases)) {
    result <- expect_silent(run(paste("COMPUTE v =", expression, "."), data = data))
    expect_equal(result$data$v, cases[[expression]], label = expression)
    expect_same_from_code(result, data)
  }
})

test_that("dates are seconds since 1582, and procedures refuse them", {
  data <- data.frame(
    d = as.Date(c("1970-01-01", NA)), t = as.POSIXct("1970-01-03 12:00", "Asia/Tokyo"),
    span = as.difftime(c(2, 2), units = "hours")
  )
  result <- run("COMPUTE s = d.", "COMPUTE n = (t - d) / 86400.", "COMPUTE u = span.", data = data)
  expect_numbers(result$data[c("s", "n", "u")], c(12219379200, NA, 2.5, NA, 7200, 7200))
  expect_same_from_code(result, data)
  expect_refused(run("DESCRIPTIVES d.", data = data), "d is a date.*COMPUTE")
})

test_that("RND and TRUNC allow for the last bits", {
  cases <- c(
    "RND(0.285 * 100)" = 29, "TRUNC(0.29 * 100)" = 29, "TRUNC(-0.29 * 100)" = -29,
    "RND(28.4999999)" = 28, "TRUNC(1e15)" = 1e15, "RND(0)" = 0
  )
  for (text in names(cases)) {
    expect_identical(run(paste("COMPUTE v =", text, "."))$data$v[1], cases[[text]])
  }
})

test_that("text is trimmed, cut to its width, and blank where it is NA", {
  data <- data.frame(s = c("f  ", NA, "male", " 12", "\u00e9\u00e9"))
  result <- run(
    "RECODE s ('f '=1) (''=2) (CONVERT) (ELSE=0) INTO n.", "STRING t (A3).", "COMPUTE t = s.",
    "SELECT IF s ~= 'f' OR n = 1.",
    data = data
  )
  expect_equal(result$data$n, c(1, 2, 0, 12, 0))
  expect_equal(result$data$t, c("f", "", "mal", " 12", "\u00e9"))
  expect_same_from_code(result, data)
  inline <- run("DATA LIST FREE a s (A2).", "BEGIN DATA", "1 abc", "END DATA.")
  expect_equal(inline$data, data.frame(a = 1, s = "ab"))
})
