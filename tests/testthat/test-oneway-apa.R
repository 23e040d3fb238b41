test_that("each group of a split has its own df, and untested pairs are owned up to", {
  expect_equal(c(na.omit(apa_table(oneway_anova(mpg ~ cyl, mtcars, by = ~am))$df2)), c(16, 10))
  data <- data.frame(y = c(1:5, 7, 9), g = rep(c("a", "b", "c"), c(3, 3, 1)))
  expect_match(
    apa_report(oneway_anova(y ~ g, data, "games_howell")), "too few cases for 2 of the 3"
  )
  expect_shows(apa_table(descriptive_table(~y, ten)), "n M SD")
})
