test_that("VARSTOCASES makes a row for each variable, and drops the empty ones", {
  wide <- data.frame(k = c(7, 8), a = c(1, NA), b = c(2, 4))
  result <- ran("VARSTOCASES /ID=i /MAKE x FROM a b /INDEX=t(x) /COUNT=n.", data = wide)
  expect_equal(result, list(
    i = c(1, 1, 2), k = c(7, 7, 8), n = c(2, 2, 1), t = c("a", "b", "b"), x = c(1, 2, 4)
  ))
  result <- ran("VARSTOCASES /MAKE x FROM a b /INDEX=t(2) /KEEP= /NULL=KEEP.", data = wide)
  expect_equal(result, list(t = c(1, 2, 1, 2), x = c(1, 2, NA, 4)))
})
