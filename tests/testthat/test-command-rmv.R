test_that("each method fills gaps as worked by hand", {
  result <- ran(
    "RMV s=SMEAN(x) /l=LINT(x) /m=MEAN(x, 1) /d=MEDIAN(x 2) /t=TREND(x).",
    data = data.frame(x = c(1, 2, NA, 4, 13, NA))
  )
  trend <- predict(lm(x ~ i, data.frame(x = result$x, i = 1:6)), data.frame(i = c(3, 6)))
  expect_numbers(lapply(result[-1], `[`, c(3, 6)), c(5, 5, 3, NA, 3, NA, 3, NA, trend))
})
