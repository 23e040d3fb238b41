test_that("text files as people save them give the clean file's result", {
  european <- chartr(",.", ";,", commas)
  variants <- list(
    commas, european, gsub(",", "\t", commas), c(paste0("\ufeff", commas[1]), commas[-1]),
    sub("1234", "1.234", european), sub("1234.25", "\"1,234.25\"", commas),
    gsub(",(,|$)", ", \\1", commas),
    sub(",,", ",N/A,", commas), c("Survey of 2020, wave 2", "", commas),
    c("Title;;", ";;", european),
    append(commas, c("", ",,"), 2), paste0(commas, ","), c("sep=;", european)
  )
  for (lines in variants) {
    expect_equal(suppressMessages(read_lines_as(lines)), clean, label = toString(lines))
  }
  expect_equal(read_lines_as(european, end = "\r\n"), clean)
  expect_equal(read_lines_as(c("x", "1,5", "", "2"))$x, c(1.5, NA, 2))
})

test_that("whatever is passed over is announced, and no row is lost", {
  expect_message(read_lines_as(c("Title", commas)), "title above it")
  expect_message(read_lines_as(c(commas, ",,")), "1 empty row was")
  for (at in c(1, 3, 4)) {
    expect_refused(read_lines_as(append(commas, "4,5", at)), "one value for each name")
    expect_refused(
      read_lines_as(append(commas, "4,5,6,7", at)), "one value for each name|No row gives a name"
    )
  }
})

test_that("what is ambiguous names its cause", {
  expect_refused(read_lines_as(c("a\tb", "1,234\t1")), "decimals or thousands")
  expect_equal(read_lines_as(c("a\tb", "1,234\t1"), dec = ".")$a, 1234)
  expect_refused(read_lines_as(c("1,2", "3,4")), "No row gives a name")
  expect_equal(
    read_lines_as(c("d,n", "25/01/2020,1", "01/02/2020,2"))$d,
    as.Date(c("2020-01-25", "2020-02-01"))
  )
  expect_cautioned(read_lines_as(c("d,n", "01/02/2020,1")), "either number may be the month")
  expect_cautioned(read_lines_as(c("a,b", "1,2", "(3),4")), "among its numbers is \"\\(3")
  expect_equal(read_lines_as(c("code,n", "007,1"))$code, "007")
  expect_refused(read_data("no such.sav"), "no file")
})

test_that("columns separated by spaces are not run together", {
  for (extension in c(".txt", ".dat", ".csv")) {
    for (lines in list(c("x y", "1 200", "4 500"), c("\"x\" \"y\"", "\"a\"  2"))) {
      expect_refused(read_lines_as(lines, extension = extension), "separated by spaces")
    }
  }
  expect_equal(read_lines_as(c("\"net pay\"", "1 200"), extension = ".txt")[[1]], 1200)
  expect_equal(read_lines_as(c("full name", "Al Bo"))[[1]], "Al Bo")
})

test_that("blank lines, UTF-16 and unquoted decimal commas are as documented", {
  expect_equal(expect_silent(read_lines_as(append(commas, "", 2))), clean)
  expect_refused(read_lines_as(c("a,b", "1,5,2,5", "3,5,4,5")), "Decimal commas may have split")
  path <- withr::local_tempfile(fileext = ".txt")
  writeBin(iconv("\ufeffa\tb\n1\t2\n", "UTF-8", "UTF-16LE", toRaw = TRUE)[[1]], path)
  expect_refused(read_data(path), "not UTF-8 text.*encoding = \"UTF-16\"")
  expect_equal(read_data(path, encoding = "UTF-16"), data.frame(a = 1, b = 2))
})

test_that("any encoding is read, and Latin-1 is Windows's", {
  skip_if_not_installed("data.table")
  saved_as <- function(text, encoding, extension = ".csv") {
    path <- withr::local_tempfile(fileext = extension, .local_envir = parent.frame())
    writeBin(iconv(enc2utf8(text), "UTF-8", encoding, toRaw = TRUE)[[1]], path)
    path
  }
  data <- read_data(saved_as("pay \u20ac,g\n1,a\u2013b\n2,c\n", "CP1252"), encoding = "Latin-1")
  expect_equal(as.list(data), list("pay \u20ac" = 1:2, g = c("a\u2013b", "c")))
  syntax <- saved_as("SELECT IF g = 'a\u2013b'.", "CP1252", ".sps")
  expect_equal(nrow(run_syntax(syntax, data = data, encoding = "latin1", quiet = TRUE)$data), 1)
  expect_equal(read_data(saved_as("a,b\n\u0416,1\n", "KOI8-R"), encoding = "KOI8-R")$a, "\u0416")
  expect_refused(
    read_data(saved_as("a\n1\n", "UTF-8"), encoding = "Klingon"), "knows no `encoding`"
  )
})

test_that("the files of other programs are read", {
  for (package in c("haven", "readxl")) skip_if_not_installed(package)
  example <- function(name) system.file("examples", name, package = "haven")
  for (path in c(example("iris.dta"), example("iris.sas7bdat"))) {
    expect_numbers(read_data(path)[1:4], iris[1:4], tolerance = 1e-6)
  }
  xls <- suppressMessages(read_data(readxl::readxl_example("datasets.xls"), "mtcars"))
  expect_equal(xls, mtcars, ignore_attr = TRUE)
})
