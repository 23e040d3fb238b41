test_that("a misspelt variable is named, with the near one", {
  expect_refused(regress(mpg ~ wtt, mtcars), "no variable `wtt`.*Did you mean `wt`")
  expect_refused(regress(MPG ~ log(wt), mtcars), "Did you mean `mpg`")
  expect_refused(regress(mpg ~ time, mtcars), "no variable `time`")
  expect_refused(regress(mpg ~ wt, mtcars, subset = cyll > 4), "Did you mean `cyl`")
})

test_that("an infinite value is traced to its variable and case", {
  data <- transform(ten, y = replace(y, 2, NA), b = replace(b, 7, Inf))
  expect_refused(regress(y ~ a + b, data), "`b` is Inf for case 7")
  expect_refused(regress(y ~ log(c), ten, subset = 4:8), "`log\\(c\\)` is -Inf for cases 6 and 7")
  expect_refused(regress(y ~ a + b, data, missing = "pairwise"), "`b` is Inf for case 7")
})

test_that("other bad variables are refused with their cause", {
  expect_refused(regress(g ~ a, ten), "outcome must be numeric, but `g` is a factor")
  expect_refused(regress(as.character(g) ~ a, ten), "is text")
  expect_refused(regress(cbind(y, b) ~ a, ten), "one column")
  expect_refused(regress(y ~ a, transform(ten, y = 3)), "same in all 10 cases")
  expect_refused(
    regress(y ~ a, transform(ten, a = paste0(a, ",5"))), "`a` holds numbers stored as text"
  )
  expect_refused(regress(y ~ log(a), transform(ten, a = paste(a))), "numbers stored as text")
  expect_refused(regress(y ~ id, transform(ten, id = letters[1:10])), "`id`.*identifier")
  expect_refused(regress(y ~ a, transform(ten, a = NA)), "No case has all.*`a` lacks 10")
  expect_refused(regress(y ~ a, ten[0, ]), "no rows")
  expect_refused(regress(y ~ a, ten, subset = a > 10), "selects none")
  expect_refused(regress(y ~ a, ten, subset = 5:11), "rows that exist")
  expect_refused(regress(y ~ a, ten, weights = 3 - b), "not negative.*is -1 for case 3")
  expect_refused(regress(y ~ a, ten, weights = 1:3), "has 3 values")
  expect_refused(regress(y ~ as.complex(a), ten), "type complex")
  expect_refused(regress(y ~ I(a * 1e200), ten), "Change its units")
  expect_refused(regress(y ~ I(a * 1e-200), ten), "Change its units")
  expect_refused(regress(y ~ a, as.matrix(ten)), "must be a data frame")
  expect_refused(regress(y ~ a, cbind(ten, a = 1)), "more than one column named `a`")
  expect_refused(regress(~a, ten), "formula such as")
  expect_refused(
    regress(y ~ a, transform(ten, a = c(NA, 2:10)), na.action = na.fail), "`a` has missing"
  )
})

test_that("a model past the size limit is refused", {
  data <- data.frame(y = 1:9000, g = factor(1:90), h = factor(rep(1:100, each = 90)))
  expect_refused(regress(y ~ g * h, data), "up to 4000 columns.*g:h makes 8811")
  expect_refused(regress(V1 ~ ., as.data.frame(matrix(0, 3, 30000))), "this one has 29999")
})

test_that("users' text is never evaluated", {
  data <- setNames(ten[1:2], c("y", "{stop('no')}"))
  data[3, 2] <- Inf
  expect_refused(regress(y ~ ., data), "\\{stop\\('no'\\)\\}")
})

test_that("dates, repeated rows and an na.action of one's own work as in lm", {
  data <- transform(ten, day = as.Date("2020-01-01") + a^2, b = replace(b, 2, NA))
  expect_equal(coef(regress(y ~ day, data)), coef(lm(y ~ day, data)))
  rows <- c(1, 1, 4, 9, 9, 3)
  expect_equal(residuals(regress(y ~ a, ten, rows)), residuals(lm(y ~ a, ten, rows)))
  zero <- function(frame) replace(frame, is.na(frame), 0)
  expect_equal(
    coef(regress(y ~ b, data, na.action = zero)), coef(lm(y ~ b, data, na.action = zero))
  )
})

test_that("a data.table that is changed in place leaves the fit alone", {
  skip_if_not_installed("data.table")
  data <- data.table::as.data.table(ten)
  fit <- regress(y ~ b, data)
  data.table::set(data, 1L, "b", 1000)
  expect_equal(residuals(fit), residuals(lm(y ~ b, ten)))
})

test_that("common slips in the call are understood or explained", {
  fits <- lapply(list(y ~ a), regress, data = ten, weights = b)
  expect_equal(coef(fits[[1]]), coef(lm(y ~ a, ten, weights = b)))
  expect_refused(regress(y ~ a, ten, weights = "b"), "without quotation marks")
  expect_refused(regress(y ~ a, ten, by = g), "Put a ~")
  expect_refused(regress(y ~ g + gq, transform(ten, gq = a)), "named gq")
})
