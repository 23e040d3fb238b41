test_that("ALTER TYPE converts values and their labels", {
  skip_if_not_installed("haven")
  data <- data.frame(s = c("1", "2.5"), n = c(1, 20))
  result <- run("VALUE LABELS s '1' 'One'.", "ALTER TYPE s (F8.1) / n (A3).", data = data)
  expect_equal(result$data$s, haven::labelled_spss(c(1, 2.5), c(One = 1)))
  expect_equal(result$data$n, c("  1", " 20"))
  expect_same_from_code(result, data)
  expect_cautioned(run("ALTER TYPE g (F1)."), "10 values of g")
})

test_that("a filter follows its variable, and ends with it", {
  count <- function(...) run("FILTER BY c.", ..., "DESCRIPTIVES y.")$results[[1]]$n
  expect_equal(count("RENAME VARIABLES c = k."), sum(ten$c))
  expect_equal(count("DELETE VARIABLES c."), 10)
  expect_refused(run("RENAME VARIABLES a = B."), "two variables would be named B")
})

test_that("ADD VALUE LABELS keeps the others", {
  skip_if_not_installed("haven")
  data <- run("VALUE LABELS a 1 'x' 2 'y'.", "ADD VALUE LABELS a 2'z' 3'w'.")$data
  expect_equal(attr(data$a, "labels"), c(x = 1, z = 2, w = 3))
})
