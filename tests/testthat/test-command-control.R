three <- data.frame(x = c(1, 5, NA))

test_that("a case takes one branch, and none if a test is missing", {
  result <- ran(
    "DO IF x < 2.", "COMPUTE x = 9.", "COMPUTE v = 1.", "ELSE IF x > 4.", "COMPUTE v = 2.", "ELSE.",
    "COMPUTE v = 3.", "END IF.",
    data = three
  )
  expect_equal(result, list(x = c(9, 5, NA), v = c(1, 2, NA)))
})

test_that("loops count, stop and index vectors for each case", {
  result <- ran(
    "VECTOR v(3).", "LOOP i = 1 TO x.", "DO IF i = 3.", "BREAK.", "END IF.",
    "COMPUTE v(i) = i * x.",
    "END LOOP.", "COMPUTE n = 0.", "LOOP.", "COMPUTE n = n + 1.", "END LOOP.",
    "COMPUTE last = v(x).",
    data = three
  )
  expect_equal(result[c("v1", "v2", "v3")], list(
    v1 = c(1, 5, NA), v2 = c(NA, 10, NA), v3 = rep(NA_real_, 3)
  ))
  expect_equal(
    result[c("i", "n", "last")], list(i = c(2, 3, 1), n = rep(40, 3), last = c(1, NA, NA))
  )
})

test_that("loops and nesting past their limits are refused", {
  expect_refused(
    run("LOOP i = 1 TO 1e4.", "LOOP j = 1 TO 1e4.", "END LOOP.", "END LOOP."), "100,000"
  )
  expect_refused(run("LOOP i = 1 TO a * 1e9.", "END LOOP."), "100000 passes")
  expect_refused(run(rep("DO IF a > 1.", 26), rep("END IF.", 26)), "nest 25 deep")
  expect_equal(
    ran(rep("DO IF a > 1.", 25), "COMPUTE v = 1.", rep("END IF.", 25))$v[ten$a > 1][1], 1
  )
  expect_refused(run("DO IF a > 1.", "END LOOP."), "DO IF must end first")
})
