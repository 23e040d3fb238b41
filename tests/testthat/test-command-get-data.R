test_that("a text file is read by the formats that the syntax gives", {
  path <- withr::local_tempfile(lines = c("head", "1,5;\"a;b\";31.12.2020;7;x", "oops;;;8;y"))
  text <- c(
    "SET DECIMAL COMMA.", sprintf("GET DATA /TYPE=TXT /FILE='%s' /DELIMITERS=';'", path),
    "/QUALIFIER='\"' /FIRSTCASE=2 /VARIABLES=n F3.1 s A8 d EDATE10 auto AUTO gone 1X.",
    "COMPUTE d = XDATE.MONTH(d)."
  )
  result <- expect_cautioned(run(text, data = NULL), "1 values of n, such as \"oops\"")
  expect_equal(result$data, data.frame(n = c(1.5, NA), s = c("a;b", ""), d = c(12, NA), auto = 7:8))
  expect_same_from_code(result, NULL)
})

test_that("a sheet's headings become SPSS's names", {
  for (package in c("readxl", "openxlsx")) skip_if_not_installed(package)
  path <- withr::local_tempfile(fileext = ".xlsx")
  headings <- c("Age (years)", "1st try", "x", "X")
  openxlsx::write.xlsx(setNames(data.frame(1:2, 3:4, "a", c("5", "6")), headings), path)
  data <- run(sprintf("GET DATA /TYPE=XLSX /FILE='%s' /READNAMES=ON.", path), data = NULL)$data
  expect_named(data, c("Ageyears", "@1sttry", "x", "X_A"))
  expect_equal(attr(data$Ageyears, "label"), "Age (years)")
  expect_equal(c(data$X_A), c(5, 6))
})
