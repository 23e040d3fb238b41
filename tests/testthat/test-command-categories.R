test_that("AUTORECODE numbers the values in order, with missing codes last", {
  skip_if_not_installed("haven")
  data <- data.frame(s = c("b", "B", "?", "a"))
  result <- run("MISSING VALUES s ('?').", "AUTORECODE s /INTO n.", "COMPUTE v = n.", data = data)
  expect_equal(result$data$v, c(3, 1, NA, 2))
  expect_equal(attr(result$data$n, "labels"), c(B = 1, a = 2, b = 3, "?" = 4))
  expect_same_from_code(result, data)
})

test_that("dummies are numbered on from one variable to the next", {
  data <- data.frame(p = c(2, 1, NA), q = c("u", "v", "u"))
  result <- run("SPSSINC CREATE DUMMIES VARIABLE=p q ROOTNAME1=p, q /OPTIONS ORDER=A.", data = data)
  expect_named(result$data, c("p", "q", "p_1", "p_2", "q_3", "q_4"))
  expect_equal(result$data$p_2, structure(c(1, 0, NA), label = "p=2"))
})
