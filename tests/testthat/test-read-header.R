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
