test_that("an Excel sheet may have a title and empty rows", {
  skip_if_not_installed("openxlsx")
  skip_if_not_installed("readxl")
  path <- withr::local_tempfile(fileext = ".xlsx")
  book <- openxlsx::buildWorkbook(clean[c(1, NA, 2, 3), ], startRow = 4, startCol = 2)
  openxlsx::writeData(book, 1, "Survey", 2, 2)
  openxlsx::saveWorkbook(book, path)
  expect_equal(suppressMessages(read_data(path)), clean)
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
