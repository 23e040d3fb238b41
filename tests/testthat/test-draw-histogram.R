test_that("descriptives are drawn as a histogram of each variable", {
  steps <- drawn(plot(descriptive_table(~ Ozone + Wind, airquality)))
  bars <- steps[names(steps) == "rect"]
  expect_length(bars, 2)
  for (i in 1:2) {
    values <- na.omit(airquality[[c("Ozone", "Wind")[i]]])
    counts <- mapply(function(a, b) sum(values >= a & values < b), bars[[i]][[1]], bars[[i]][[3]])
    expect_equal(bars[[i]][[4]], counts)
    expect_equal(sum(counts), length(values))
  }
  text <- printed_text(plot(descriptive_table(~ Ozone + Wind, airquality)))$text
  expect_true(all(c("Ozone", "Mean = 42.13", "N = 116", "Wind", "N = 153") %in% text))
})

test_that("a histogram's key is clear of its bars", {
  steps <- drawn(plot(descriptive_table(~x, data.frame(x = rep(0:99, 3)))), 5, 4)
  expect_gt(min(steps$text[[1]]$y), max(steps$rect[[4]]))
})
