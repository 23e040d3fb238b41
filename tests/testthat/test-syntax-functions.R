test_that("ANY and RANGE are missing only if nothing can be compared", {
  data <- data.frame(m = NA_real_, z = 0)
  cases <- c(
    "ANY(1, m, z)" = 0, "ANY(m, 1)" = NA, "RANGE(1, m, z)" = NA, "RANGE(1, m, z, 0, 2)" = 1
  )
  for (text in names(cases)) expect_equal(computed(text, data), cases[[text]], label = text)
})

test_that("distributions take SPSS's parameters", {
  cases <- c(
    "IDF.CHISQ(.95, 3)" = qchisq(.95, 3), "SIG.F(2, 3, 9)" = 1 - pf(2, 3, 9), "IDF.T(2, 3)" = NA,
    "CDF.NORMAL(110, 100, 15)" = pnorm(2 / 3), "CDF.WEIBULL(1, 2, 3)" = 1 - exp(-1 / 8),
    "PDF.GEOM(1, .3)" = .3, "CDF.GAMMA(1, 1, 2)" = 1 - exp(-2), "CDF.LNORMAL(5, 5, 1)" = .5,
    "PDF.HYPER(1, 10, 2, 3)" = 3 * 7 / 45, "MEDIAN(4, 1, $SYSMIS, 2)" = 2, "RND(1.26, .1)" = 1.3
  )
  for (text in names(cases)) expect_equal(computed(text), cases[[text]], label = text)
})

test_that("SET SEED fixes the random numbers", {
  withr::local_preserve_seed()
  expected <- withr::with_seed(7, rnorm(10, 100, 15))
  expect_equal(ran("SET SEED=7.", "COMPUTE v = RV.NORMAL(100, 15).")$v, expected)
  expect_length(ran("SET SEED=7.", "SAMPLE 4 FROM 10.")$y, 4)
})

test_that("text functions give what SPSS's reference says", {
  cases <- list(
    "CONCAT(s, ' ', UPCASE(s))" = "ab c AB C", "CHAR.SUBSTR(s, 2, 2)" = "b",
    "CHAR.INDEX(s, 'c')" = 4, "CHAR.RINDEX('abab', 'ba', 1)" = 4,
    "REPLACE('aaa', 'a', '.', 2)" = "..a",
    "LTRIM('007', '0')" = "7", "CHAR.LPAD('7', 3, '0')" = "007", "STRING(.5, F5.2)" = "  .50",
    "STRING(1234.5, COMMA7.1)" = "1,234.5", "STRING(7, N3)" = "007", "STRING(1234, F3)" = "***",
    "NUMBER('1234', F3.1)" = 12.3, "NUMBER('x', F3)" = NA_real_, "'B' < 'a'" = 1, "s = 'ab c  '" = 1
  )
  for (text in names(cases)) {
    expect_equal(computed(text, data.frame(s = "ab c")), cases[[text]], label = text)
  }
  sorted <- ran("SORT CASES BY s.", data = data.frame(s = c("a", "\u00e9", "B", "z")))
  expect_equal(sorted$s, c("B", "a", "z", "\u00e9"))
})

test_that("date functions agree with the calendar", {
  data <- data.frame(d = as.Date("2020-01-31"))
  cases <- list(
    "d = DATE.DMY(31, 1, 2020)" = 1, "XDATE.WKDAY(d)" = 6, "DATE.MDY(14, 1, 2020)" = NA_real_,
    "XDATE.MDAY(DATESUM(d, 1, 'months'))" = 29, "DATEDIFF(d, DATE.DMY(1, 2, 2000), 'years')" = 19,
    "DATEDIFF(DATE.DMY(1, 1, 2020), d, 'weeks')" = -4, "STRING(d, DATE11)" = "31-JAN-2020",
    "NUMBER('31.01.2020', EDATE10) = d" = 1, "NUMBER('2/30/2020', ADATE10)" = NA_real_,
    "CTIME.MINUTES(NUMBER('1:30', TIME5))" = 90
  )
  for (text in names(cases)) expect_equal(computed(text, data), cases[[text]], label = text)
})
