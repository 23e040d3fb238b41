
test_that("a long column of words keeps its text, and loses only its blanks", {
  ids <- sprintf("P%04d", 1:2000)
  read <- read_lines_as(c("id,x", paste0(replace(ids, c(7, 9), c("\" \"", "12")), ",1")))
  expect_equal(read$id, replace(ids, c(7, 9), c(NA, "12")))
  numbers <- replace(sprintf("$%d", 1:2000), 2, "unknown")
  expect_cautioned(
    read_lines_as(c("cost,x", paste0(numbers, ",1"))), "among its numbers is \"unknown\""
  )
})
