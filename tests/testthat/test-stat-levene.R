test_that("Levene's test is mean-based first, with the others labelled", {
  table <- table_of(oneway_anova(y ~ g, ten), "homogeneity")
  expect_rounds_to(table$f[1:2], c(.315, .175))
  expect_shows(table, "Based on Mean .315", "Based on Median .175")
  data <- mixed_data(1)
  distance <- abs(data$y - ave(data$y, data$g, FUN = function(y) mean(y, trim = .05)))
  expect_equal(
    table_of(oneway_anova(y ~ g, data), "homogeneity")$f[4], anova(lm(distance ~ data$g))$F[1]
  )
})
