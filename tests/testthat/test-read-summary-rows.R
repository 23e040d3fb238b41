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
