test_that("an SPSS file keeps its labels and loses its missing codes", {
  skip_if_not_installed("haven")
  skip_if_not_installed("data.table")
  exam <- read_data(system.file("extdata", "exam.sav", package = "plumbline"))
  expect_s3_class(exam, c("plumbline_data", "data.frame"), exact = TRUE)
  expect_equal(attr(exam$mark, "label"), "Exam mark")
  expect_equal(
    exam, read_data(system.file("extdata", "exam.csv", package = "plumbline")),
    ignore_attr = TRUE
  )
  expect_refused(
    read_data(withr::local_tempfile(lines = "not SPSS", fileext = ".sav")), "could not be read"
  )
})

test_that("real SPSS files can be read and analysed", {
  skip_if_not_installed("haven")
  for (path in dir(file.path(reference_folder(), "sav"), "sav$", full.names = TRUE)) {
    numbers <- lapply(
      c(FALSE, TRUE), function(keep) Filter(is.numeric, read_data(path, keep_codes = keep))
    )
    expect_equal(descriptive_table(~., numbers[[1]])$mean, descriptive_table(~., numbers[[2]])$mean)
  }
})

test_that("a file that was saved with a weight says so, and syntax uses it", {
  data <- data.frame(note = strrep("a", 20), x = 1:6, w = c(30, 1, 1, 1, 1, 5))
  data$y <- c(2, 1, 4, 3, 7, 5)
  data$x <- labelled_spss(data$x, "A label", na_values = c(8, 9))
  path <- local_sav(data, function(bytes) replace(bytes, 77, as.raw(5))) # The note takes three.
  read <- expect_cautioned(read_data(path), "weighted by `w`.*frequencies = w")
  fit <- "REGRESSION /DEP y /ENTER x."
  runs <- list(
    expect_silent(run_syntax(text = c(sprintf("GET FILE='%s'.", path), fit), quiet = TRUE)),
    run_syntax(text = fit, data = read, quiet = TRUE)
  )
  for (run in runs) {
    expect_rounds_to(c(nobs(run$results[[1]]), coef(run$results[[1]])[2]), c(39, .657))
  }
  unweighted <- run_syntax(text = c("WEIGHT OFF.", fit), data = read, quiet = TRUE)
  expect_equal(nobs(unweighted$results[[1]]), 6)
})

test_that("a .sav file whose encoding is not what it says can be told the right one", {
  path <- local_sav(data.frame(town = "Orl@ans"), function(bytes) {
    replace(bytes, grepRaw("l@a", bytes) + 1, as.raw(0xe9))
  })
  expect_refused(read_data(path), "encoding = \"Windows-1252\"")
  expect_equal(c(read_data(path, encoding = "Latin-1")$town), "Orl\u00e9ans")
})

test_that("blank text in a .sav file is missing, except to syntax", {
  path <- local_sav(data.frame(y = ten$y, g = rep(c("a", "b", "", "a", "b"), 2)))
  expect_equal(nobs(regress(y ~ g, read_data(path))), 8)
  run <- run_syntax(text = c(sprintf("GET FILE='%s'.", path), "SELECT IF g = ''."), quiet = TRUE)
  expect_equal(c(run$data$g), c("", ""))
})
