test_that("groups' statistics agree with base R, under a weight and a filter", {
  long <- ten[rep(1:10, ten$b * ten$c), ]
  result <- ran(
    "WEIGHT BY b.", "FILTER BY c.", "AGGREGATE OUTFILE=* /BREAK=g /m=MEAN(y) /d=MEDIAN(y)",
    "/t=SUM(y) /n=N /p=PGT(a, 3)."
  )
  by_group <- function(x, f) as.vector(tapply(x, as.character(long$g), f))
  expect_equal(result[-1], list(
    m = by_group(long$y, mean), d = by_group(long$y, median), t = by_group(long$y, sum),
    n = by_group(long$y, length), p = 100 * by_group(long$a > 3, mean)
  ))
})

test_that("its results go beside the cases, or to a dataset", {
  expect_equal(ran("aggregate outfile * mode addvariables /m = mean(y).")$m, rep(mean(ten$y), 10))
  expect_equal(ran("AGGREGATE /BREAK=g /s=SD(y).")$s, ave(ten$y, ten$g, FUN = sd))
  result <- ran("DATASET DECLARE g.", "AGGREGATE OUTFILE='g' /BREAK=c (D) /n=N.", "DATASET ACT g.")
  expect_equal(result, list(c = c(1, 0), n = c(sum(ten$c), sum(1 - ten$c))))
})
