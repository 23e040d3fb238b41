test_that("each group's figures agree with base R, and frequencies count as cases", {
  result <- explore(mpg ~ am, mtcars)
  own <- mtcars$mpg[mtcars$am == 1]
  expect_equal(table_of(result, "normality")$w_p[2], shapiro.test(own)$p.value)
  expect_equal(table_of(result, "normality")$ks[2], max(abs(
    rep(pnorm(sort(own), mean(own), sd(own)), 2) - c(1:13, 0:12) / 13
  )))
  expect_numbers(table_of(result, "percentiles")[2, paste0("hinge_", 1:3 * 25)], fivenum(own)[2:4])
  expect_numbers(table_of(result, "descriptives")[2, c("lower", "upper")], t.test(own)$conf.int)
  expect_equal(table_of(result, "extremes")$case[11], which.max(mtcars$mpg))
  weighted <- explore(~mpg, mtcars, frequencies = carb)
  repeated <- explore(~mpg, mtcars[rep(1:32, mtcars$carb), ])
  for (name in c("descriptives", "normality", "percentiles")) {
    expect_numbers(table_of(weighted, name)[-(1:2)], table_of(repeated, name)[-(1:2)])
  }
})

test_that("the report has every margin, the boxes their outliers, and the text its verdict", {
  report <- table_of(explore(mpg ~ am + vs, mtcars), "report")
  expect_equal(report$mean[report$group == "Total / 1"], mean(mtcars$mpg[mtcars$vs == 1]))
  boxes <- plot(explore(count ~ spray, InsectSprays))$count
  expect_numbers(t(boxes[2:6]), boxplot(count ~ spray, InsectSprays, plot = FALSE)$stats)
  expect_match(told(explore(~Ozone, airquality)), "It departed significantly from normal")
  expect_match(told(explore(~mpg, mtcars)), "It did not depart")
})
