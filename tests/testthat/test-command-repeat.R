test_that("stand-ins take old variables, new ones, numbers and text", {
  result <- ran(
    "DO REPEAT old = y TO a / new = n1 TO n2 / k = -1, 2.5 / t = 'p' 'q'.",
    "IF g = t new = old * k.", "END REPEAT PRINT."
  )
  expect_equal(result$n1, ifelse(ten$g == "p", -ten$y, NA))
  expect_equal(result$n2, ifelse(ten$g == "q", 2.5 * ten$a, NA))
})

test_that("it may supply the branches of a DO IF", {
  result <- ran(
    "DO IF 0.", "DO REPEAT k = 3 6.", "ELSE IF a < k.", "COMPUTE v = k.", "END REPEAT.", "END IF."
  )
  expect_equal(result$v, ifelse(ten$a < 3, 3, ifelse(ten$a < 6, 6, NA)))
})

test_that("uneven or huge lists are refused", {
  expect_refused(run("DO REPEAT p = a b / q = 1.", "END REPEAT."), "P has 2 and Q has 1")
  expect_refused(run("DO REPEAT k = 1 TO 1e9.", "COMPUTE v = k.", "END REPEAT."), "20,000")
})
