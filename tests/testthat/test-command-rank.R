test_that("ranks agree with base R, and get SPSS's names", {
  data <- data.frame(x = c(3, 1, 3, NA, 2, 9), g = c(1, 1, 1, 1, 2, 2))
  result <- ran("RANK x.", "RANK x (D) BY g /TIES=LOW.", "RANK x /NTILES(2).", data = data)
  expect_equal(result[-(1:2)], list(
    Rx = rank(data$x, "keep"), RAN001 = c(1, 3, 1, NA, 2, 1), Nx = c(2, 1, 2, NA, 1, 2)
  ))
})
