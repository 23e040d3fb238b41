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
