clean <- data.frame(id = 1:3, score = c(1.5, NA, 1234.25), name = c("Ann", "B\u00e9a \"B\"", NA))

read_lines_as <- function(lines, ..., end = "\n", extension = ".CSV") {
  skip_if_not_installed("data.table")
  path <- withr::local_tempfile(fileext = extension)
  writeLines(enc2utf8(lines), path, sep = end, useBytes = TRUE)
  read_data(path, ...)
}

commas <- c("id,score,name", "1,1.5,Ann", "2,,\"B\u00e9a \"\"B\"\"\"", "3,1234.25,")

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

test_that("a case is never taken for the names", {
  notes <- c("name,sex,", "Al,m,left early", "Bo,f,", "Cy,m,")
  doubtful <- list(
    notes, append(notes, "", 1), c("name,", "Al,left early", "Bo,"),
    c("name,mark,", "Al,absent,ill", "Bo,3,"), c("x y", "1,5 2,5", "3,5 4,5")
  )
  for (lines in doubtful) expect_refused(read_lines_as(lines), "No row gives.*header_row")
  expect_equal(read_lines_as(notes, header_row = 1)$name, c("Al", "Bo", "Cy"))
  expect_named(suppressMessages(read_lines_as(c("Title,", "a,b", "x,2"))), c("a", "b"))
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

test_that("points that may mark thousands in a semicolon file need `dec`", {
  incomes <- c("id;income", "1;1.200", "2;2.500", "3;950")
  expect_refused(read_lines_as(incomes), "`income`, the point of 1.200 may mark")
  expect_equal(read_lines_as(incomes, dec = ",")$income, c(1200, 2500, 950))
  expect_equal(read_lines_as(incomes, dec = ".")$income, c(1.2, 2.5, 950))
  expect_equal(read_lines_as(c(incomes, "4;0.125"))$income, c(1.2, 2.5, 950, 0.125))
})

test_that("blank lines, UTF-16 and unquoted decimal commas are as documented", {
  expect_equal(expect_silent(read_lines_as(append(commas, "", 2))), clean)
  expect_refused(read_lines_as(c("a,b", "1,5,2,5", "3,5,4,5")), "Decimal commas may have split")
  path <- withr::local_tempfile(fileext = ".txt")
  writeBin(iconv("\ufeffa\tb\n1\t2\n", "UTF-8", "UTF-16LE", toRaw = TRUE)[[1]], path)
  expect_refused(read_data(path), "not UTF-8 text.*encoding = \"UTF-16\"")
  expect_equal(read_data(path, encoding = "UTF-16"), data.frame(a = 1, b = 2))
})

test_that("an SPSS file keeps its labels and loses its missing codes", {
  skip_if_not_installed("haven")
  skip_if_not_installed("data.table")
  exam <- read_data(system.file("extdata", "exam.sav", package = "plumbline"))
  expect_s3_class(exam, "data.frame", exact = TRUE)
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

test_that("an Excel sheet may have a title and empty rows", {
  skip_if_not_installed("openxlsx")
  skip_if_not_installed("readxl")
  path <- withr::local_tempfile(fileext = ".xlsx")
  book <- openxlsx::buildWorkbook(clean[c(1, NA, 2, 3), ], startRow = 4, startCol = 2)
  openxlsx::writeData(book, 1, "Survey", 2, 2)
  openxlsx::saveWorkbook(book, path)
  expect_equal(suppressMessages(read_data(path)), clean)
})

test_that("a point marks thousands where another column has decimal commas", {
  pay <- c("height,pay", "\"1,7\",950", "\"1,8\",1.200", "2,2.450")
  expected <- data.frame(height = c(1.7, 1.8, 2), pay = c(950, 1200, 2450))
  expect_equal(read_lines_as(pay), expected)
  expect_equal(read_lines_as(pay, dec = ","), expected)
  late <- c(pay[1], rep("2,950", 300), pay[-1])
  expect_equal(tail(read_lines_as(late), 3), expected, ignore_attr = TRUE)
  expect_equal(read_lines_as(c("a\tpay", "1,7\t950", "2\t1.200"))$pay, c(950, 1200))
  both <- paste0(pay, c(",k", ",0.5", ",1", ",2"))
  expect_refused(read_lines_as(both), "`pay`, the point of 1.200")
  expect_refused(read_lines_as(c("id,pay", "1,950", "2,1.200")), "`pay`, the point of 1.200")
  expect_equal(read_lines_as(c("id,time", "1,2", "2,1.200"))$time, c(2, 1.2))
})

test_that("percentages and money are numbers, with a message", {
  lines <- c("rate,price,fee", "10%,$10.50,5 \u20ac", "2.5 %,\"$1,200.00\",", "0%,($3),-7 \u20ac")
  expect_equal(
    suppressMessages(read_lines_as(lines)),
    data.frame(rate = c(10, 2.5, 0), price = c(10.5, 1200, -3), fee = c(5, NA, -7))
  )
  expect_message(read_lines_as(c("a,n", "10%,1")), "`a` is read without its % signs, so 10% is 10")
  expect_cautioned(read_lines_as(c("a,n", "$1,1", "\u00a32,2")), "do not share one unit")
  expect_refused(regress(y ~ a, transform(ten, a = paste0(c, "%"))), "numbers stored as text")
})

test_that("summaries under the data are not cases, and a person called Max is", {
  summaries <- list(
    c("Mean,617.9,", "SD,871.7,"), c(",,", "M,617.9,", "Std. Dev.:,871.7,"), ",,Total", "N,2,"
  )
  for (rows in summaries) {
    expect_message(data <- read_lines_as(c(commas, rows)), "summaries under the data") |>
      suppressMessages()
    expect_equal(data, clean)
  }
  people <- c("name,age", "Al,30", "Bo,41")
  names_in <- function(...) suppressMessages(read_lines_as(c(people, ...)))$name
  expect_equal(names_in("Max,25"), c("Al", "Bo", "Max"))
  expect_equal(names_in("Max,25", "Mean,32"), c("Al", "Bo", "Max"))
  expect_equal(names_in("Average,35.5", "Max,41"), c("Al", "Bo"))
  expect_equal(nrow(read_lines_as(c("kind,n", "Total,1", "Part,2", "Total,3"))), 3)
})

test_that("awkward names are read as read.csv() reads them, and the changes are said", {
  expect_message(
    data <- read_lines_as(c("a,\"long", "name\",a", "1,\"two", "lines\",3", "4,5'11\",6")),
    "column 2 is now `long name` and column 3 is now `a.1`"
  )
  expect_equal(unname(as.list(data)), list(c(1, 4), c("two\nlines", "5'11\""), c(3, 6)))
  for (rows in list(head(mtcars), data.frame(a = 1:3, b = 4:6), data.frame(a = 1:3))) {
    lines <- capture.output(write.table(rows, sep = ","))
    expect_message(data <- read_lines_as(lines), "names of the rows")
    expect_equal(data, rows)
  }
  expect_refused(read_lines_as(c("id,score", "1,3,5", "2,4,5")), "Decimal commas may have split")
  expect_equal(read_lines_as(c("a,b", "1,2,", "3,4,")), data.frame(a = c(1, 3), b = c(2, 4)))
})

test_that("a Qualtrics export has its questions as labels", {
  data <- suppressMessages(read_lines_as(c(
    "Q1,Q2", "\"How old", "are you?\",\"Town, or city\"",
    "\"{\"\"ImportId\"\":\"\"QID1\"\"}\",\"{\"\"ImportId\"\":\"\"QID2\"\"}\"", "31,York", "28,"
  )))
  expect_equal(data$Q1, structure(c(31, 28), label = "How old are you?"))
  expect_equal(data$Q2, structure(c("York", NA), label = "Town, or city"))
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

test_that("each cell of a sheet keeps its own type", {
  for (package in c("openxlsx", "readxl")) skip_if_not_installed(package)
  days <- as.Date("2020-03-01") + 0:3
  sheet <- data.frame(x = c(1.125, 0, 2.375, 1 / 3), day = days, h = "1,5", id = 1:4, odd = 1:4 / 8)
  book <- openxlsx::buildWorkbook(sheet)
  put <- function(value, column, row) openxlsx::writeData(book, 1, value, column, row + 1)
  for (column in 1:2) put("n/a", column, 2)
  put("2020-03-09", 2, 4)
  put("7", 4, 3)
  put("ill", 5, 1)
  put("Mean", 1, 5)
  path <- withr::local_tempfile(fileext = ".xlsx")
  openxlsx::saveWorkbook(book, path)
  data <- expect_cautioned(suppressMessages(read_data(path)), "`odd` stays text.*\"ill\"")
  expect_equal(data, data.frame(
    x = c(1.125, NA, 2.375, 1 / 3), day = days + c(0, NA, 0, 5), h = 1.5, id = c(1, 2, 7, 4),
    odd = c("ill", "0.25", "0.375", "0.5")
  ))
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

# A .sav file of the data, with `edit` applied to its bytes.
local_sav <- function(data, edit = identity, env = parent.frame()) {
  skip_if_not_installed("haven")
  path <- withr::local_tempfile(fileext = ".sav", .local_envir = env)
  haven::write_sav(data, path)
  writeBin(edit(readBin(path, "raw", file.size(path))), path)
  path
}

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

test_that("a label alone does not make a summary, and what follows one does not hide it", {
  cases <- c("id,x,y", "a,1,2", "b,3,5", "c,5,9")
  rows_with <- function(...) nrow(suppressMessages(read_lines_as(c(cases, ...))))
  expect_equal(rows_with("SD,400,7", "N,4,1"), 5)
  expect_equal(rows_with("SD,2,3.51"), 3)
  for (last in c("Source: lab,,", "CV,0.67,0.66")) {
    expect_equal(rows_with("Mean,3,5.33", "SD,2,3.51", last), 3)
  }
  expect_equal(rows_with("Mittelwert,3,5.33", "SD,2,3.51"), 3)
})

test_that("commas that may be something else change no other column", {
  answers <- c("q,time", "\"1,2\",1.125", "2,3.500")
  expect_refused(read_lines_as(answers), "`time`, the point of 1.125")
  expect_equal(
    read_lines_as(answers, dec = "."), data.frame(q = c("1,2", "2"), time = c(1.125, 3.5))
  )
  expect_refused(read_lines_as(c("name,height", "Al,1,65", "Bo,1,82")), "Decimal commas may have")
})
