two_files <- c(
  inline("id x", "1 10", "2 20", "2 21"), "DATASET NAME one.",
  inline("ID s (A1) x", "2 b 0", "3 c 30"), "DATASET NAME two.", "DATASET ACTIVATE one."
)

test_that("MATCH FILES pairs cases by their keys, and looks a table up", {
  result <- ran(two_files, "MATCH FILES FILE=* /FILE='two' /IN=has /BY id.", data = NULL)
  expect_equal(result, list(
    id = c(1, 2, 2, 3), x = c(10, 20, 21, 30), s = c("", "b", "", "c"), has = c(0, 1, 0, 1)
  ))
  result <- ran(two_files, "MATCH FILES FILE=* /TABLE=two /RENAME x=z /BY id /LAST=l.", data = NULL)
  expect_equal(result[c("z", "l")], list(z = c(NA, 0, 0), l = c(1, 0, 1)))
  expect_refused(
    run(two_files, "SORT CASES BY id (D).", "MATCH FILES FILE=* /FILE=two /BY id."),
    "first be sorted"
  )
})

test_that("ADD FILES stacks or interleaves, and refuses two types for one variable", {
  expect_equal(ran(two_files, "ADD FILES FILE=two /FILE=*.")$x, c(0, 30, 10, 20, 21))
  expect_equal(ran(two_files, "ADD FILES FILE=two /FILE=* /BY id.")$x, c(10, 0, 20, 21, 30))
  expect_refused(run(two_files, "ADD FILES FILE=* /RENAME (x=s) /FILE=two."), "s is numeric in one")
})
