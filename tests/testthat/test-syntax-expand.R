test_that("a file beside the syntax is inserted, and no other", {
  folder <- withr::local_tempdir()
  put <- function(name, ...) {
    writeLines(c(...), file.path(folder, name))
    file.path(folder, name)
  }
  put("batch.sps", "COMPUTE v = a", "  + 1", "COMPUTE w = 2")
  put("bad.sps", "", "COMPUTE v = zz.")
  inserting <- function(text) run_syntax(put("main.sps", text), data = ten, quiet = TRUE)
  expect_equal(inserting("INCLUDE 'C:\\old\\batch.sps'.")$data$v, ten$a + 1)
  expect_refused(inserting("INSERT FILE='bad.sps'."), "Line 2, column 13 of bad.sps")
  expect_refused(inserting("INSERT FILE='main.sps'."), "insert itself")
  outside <- withr::local_tempfile(lines = "COMPUTE v = 1.")
  expect_refused(inserting(sprintf("INSERT FILE='%s'.", outside)), "beside the syntax")
})
