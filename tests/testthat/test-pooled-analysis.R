test_that("coefficients, R squared and each block's test agree with mice", {
  skip_if_not_installed("mice")
  imputed <- mice::mice(airquality, m = 6, maxit = 2, seed = 1, printFlag = FALSE)
  ours <- regress(Ozone ~ enter(Wind) + enter(Solar.R + Temp), imputed)
  theirs <- with(imputed, lm(Ozone ~ Wind + Solar.R + Temp))
  expected <- mice::pool(theirs)$pooled
  rows <- subset(table_of(ours, "coefficients"), model == 2)
  expect_numbers(rows[c("b", "df", "fmi")], expected[c("estimate", "df", "fmi")])
  expect_equal(rows$se^2, expected$t)
  models <- table_of(ours, "model_summary")
  expect_equal(models$r_squared[2], mice::pool.r.squared(theirs)[1])
  expect_match(told(ours), "6 imputations.*Step 2 was significant.*Wind was negative and")
  expect_shows(apa_table(ours), "FMI")
  expect_equal(plot(ours)$y, rows$beta[-1])
  expect_refused(regress(Ozone ~ stepwise(Wind + Temp), imputed), "cannot be pooled")
  skip_if_not_installed("mitml")
  wald <- mice::D1(theirs, with(imputed, lm(Ozone ~ Wind)))$result
  expect_numbers(models[2, c("f_change", "df1_change", "df2_change")], wald[1:3])
})
