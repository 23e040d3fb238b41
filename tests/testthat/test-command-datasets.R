test_that("each dataset keeps its own data and settings", {
  result <- run(
    "DATASET NAME one.", "DATASET COPY two.", "FILTER BY c.", "COMPUTE y = 0.",
    "DATASET ACTIVATE two.", "DESCRIPTIVES y.", "DATASET ACTIVATE One.", "DESCRIPTIVES y."
  )
  expect_numbers(lapply(result$results, `[`, c("n", "mean")), c(10, mean(ten$y), sum(ten$c), 0))
  expect_same_from_code(result)
  expect_refused(run("DATASET NAME one.", "DATASET ACTIVATE two."), "never names a dataset two")
  expect_refused(
    run("DATASET COPY two.", "DATASET CLOSE two.", "DATASET ACTIVATE two."), "has been closed"
  )
})

test_that("`data` stands in for one missing file, and says so once", {
  get <- "GET FILE='C:\\study\\one.sav'."
  warnings <- capture_warnings(
    result <- run(get, "SELECT IF a > 3.", "EXE.", get, "DATASET ACT d1.")
  )
  expect_length(warnings, 1)
  expect_match(warnings, "one.sav\", so `data` is used")
  expect_equal(result$data, ten)
  expect_refused(suppressWarnings(run(get, "GET FILE='two.sav'.")), "stands for .*one.sav already")
  expect_refused(run(get, data = NULL), "there is no file")
})

test_that("SAVE writes only in write_to, and a later GET finds what it saved", {
  skip_if_not_installed("haven")
  folder <- withr::local_tempdir()
  withr::local_dir(folder)
  dir.create("out")
  text <- c(
    "FILTER BY c.", "SAVE OUTFILE='../x.sav' /UNSELECTED=DELETE /KEEP=b y a /RENAME=(y = z).",
    "NEW FILE.", "GET FILE='../x.sav' /DROP=a."
  )
  result <- run(text)
  expect_equal(result$data, data.frame(b = ten$b, z = ten$y)[ten$c == 1, ], ignore_attr = TRUE)
  expect_named(result$files$x.sav, c("b", "z", "a"))
  expect_equal(dir(recursive = TRUE), character())
  run_syntax(text = text, data = ten, quiet = TRUE, write_to = "out")
  expect_equal(dir(recursive = TRUE), "out/x.sav")
  expect_numbers(read_data("out/x.sav"), result$files$x.sav)
})

test_that("another folder or sheet is another file, and CD is followed", {
  skip_if_not_installed("haven")
  twice <- function(...) suppressWarnings(run(...))
  expect_refused(twice("GET FILE='a/x.sav'.", "GET FILE='b/x.sav'."), "stands for")
  expect_refused(
    twice("CD 'a'.", "GET FILE='x.sav'.", "CD 'b'.", "GET FILE='x.sav'."), "stands for"
  )
  expect_refused(
    twice(sprintf("GET DATA /TYPE=XLSX /FILE='x.xlsx' /SHEET=index %d.", 1:2)), "stands"
  )
  withr::local_dir(withr::local_tempdir())
  dir.create("pre")
  haven::write_sav(data.frame(y = 1), "x.sav")
  haven::write_sav(data.frame(y = 2), "pre/x.sav")
  expect_numbers(run("CD 'pre'.", "GET FILE='x.sav'.")$data$y, 2)
})

test_that("a file on the disk keeps its widths and formats", {
  skip_if_not_installed("haven")
  withr::local_dir(withr::local_tempdir())
  run_syntax(data = ten, quiet = TRUE, write_to = ".", text = c(
    "STRING s (A20).", "COMPUTE s = 'ab'.", "COMPUTE d = DATE.DMY(1, 2, 2020).",
    "FORMATS d (DATE11).", "SAVE OUTFILE='x.sav'."
  ))
  data <- run("GET FILE='x.sav'.", "COMPUTE s = CONCAT(s, 'cdef').", data = NULL)$data
  expect_equal(list(data$s[1], format(data$d[1])), list("abcdef", "2020-02-01"))
})
