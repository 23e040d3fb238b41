test_that("APA tables and paragraphs have minus signs, and points that line up", {
  path <- written(list(ragged_table(), "B = -0.5 [-1, -.2] (-3), 1E-5, ages 18-25"), "html")
  expect_equal(found_in(path, "//td"), c("\u221212.5", ".125", "7"))
  expect_equal(found_in(path, "//td/@data-padding"), c("00", ".000"))
  expect_equal(
    found_in(path, "//body/p"),
    "B = \u22120.5 [\u22121, \u2212.2] (\u22123), 1E\u22125, ages 18-25"
  )
})
