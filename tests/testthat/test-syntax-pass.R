four <- data.frame(x = c(1, 2, 3, 4))

test_that("MISSING VALUES reaches back to the transformations that wait", {
  skip_if_not_installed("haven")
  expect_equal(ran("COMPUTE v = x.", "MISSING VALUES x (2).", data = four)$v, c(1, NA, 3, 4))
  expect_equal(ran("COMPUTE v = x.", "EXECUTE.", "MISSING VALUES x (2).", data = four)$v, four$x)
  expect_equal(ran("COMPUTE v = x.", "TEMPORARY.", "MISSING VALUES x (2).", data = four)$v, four$x)
})

test_that("LAG and $CASENUM see the cases that were kept, as they ended up", {
  expect_equal(ran("COMPUTE v = LAG(x).", "COMPUTE x = -x.", data = four)$v, c(NA, -1, -2, -3))
  expect_equal(ran("COMPUTE v = LAG(x).", "SELECT IF x ~= 2.", data = four)$v, c(NA, 1, 3))
  expect_equal(ran("COMPUTE v = $CASENUM.", "SELECT IF x ~= 2.", data = four)$v, c(1, 2, 3))
  expect_equal(ran("SELECT IF $CASENUM > 1.", data = four)$x, numeric())
  expect_equal(ran("COMPUTE v = SUM(x, LAG(v)).", data = four)$v, c(1, 3, 6, 10))
})

test_that("scratch and LEAVE variables carry over, and last for one pass", {
  result <- ran(
    "COMPUTE #s = #s + x.", "COMPUTE v = #s.", "EXECUTE.", "COMPUTE w = #s.", data = four
  )
  expect_equal(result, list(x = four$x, v = c(1, 3, 6, 10), w = rep(0, 4)))
  expect_equal(ran("IF x = 2 v = 7.", "LEAVE v.", data = four)$v, c(0, 7, 7, 7))
})

test_that("only what depends on the case before runs case by case", {
  code <- function(...) paste(run(..., data = four)$code, collapse = "\n")
  expect_no_match(code("COMPUTE #t = x.", "COMPUTE v = #t + LAG(x).", "EXECUTE."), "by_case")
  expect_match(code("COMPUTE v = x + 1."), "data$v <- with(data, x + 1)", fixed = TRUE)
})

test_that("what a procedure saves outlasts TEMPORARY", {
  result <- ran("TEMPORARY.", "SELECT IF x > 1.", "COMPUTE t = 1.", "DESC x /SAVE.", data = four)
  expect_equal(result, list(x = four$x, Zx = c(NA, -1, 0, 1)))
})

test_that("a waiting transformation follows its variable to a new name", {
  result <- ran(
    "COMPUTE v = x * 2.", "RENAME VARIABLES (x v = v x).", "COMPUTE w = x.", data = four
  )
  expect_equal(result, list(v = four$x, x = 2 * four$x, w = 2 * four$x))
})
