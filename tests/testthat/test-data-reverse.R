test_that("reversing keeps labels and missing codes", {
  expect_identical(reverse_code(c(1L, 2L, 5L, NA), 1, 5), c(5L, 4L, 1L, NA))
  item <- labelled_spss(
    c(1, 4, 9), "Item",
    labels = c(Never = 1, Always = 5, Refused = 9), na_values = 9
  )
  expected <- labelled_spss(
    c(5, 2, 9), "Item (reversed)",
    labels = c(Always = 1, Never = 5, Refused = 9), na_values = 9
  )
  expect_identical(reverse_code(item, 1, 5), expected)
})

test_that("values outside the scale are refused", {
  expect_refused(reverse_code(c(1, 99, 3), 1, 5), "99 for case 2")
  expect_refused(reverse_code(ten$g, 1, 3), "must be numeric")
  expect_refused(reverse_code(1:3), "ends of the scale")
})
