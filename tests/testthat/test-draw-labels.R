test_that("the labels of neighbouring cases clear each other and the legend", {
  # Three outliers share a spot, and there is one in each corner that a legend could take.
  data <- data.frame(
    x = c(1:200, 3, 3, 4, 198, 198, 3), y = c(sin(1:200), 20, 20, 20, 20, -20, -20)
  )
  fit <- regress(y ~ x, data)
  expect_readable(plot(fit, c("partial", "fit", "zresid", "influence", "cook")))
  text <- printed_text(plot(fit, "partial"))$text
  expect_gte(sum(text %in% 201:206), 4)
  expect_match(text, "^B = ", all = FALSE)
})
