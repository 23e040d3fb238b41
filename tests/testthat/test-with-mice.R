test_that("mice gives what it gives on lm", {
  skip_if_not_installed("mice")
  imputed <- mice::mice(mice::nhanes, m = 3, seed = 1, printFlag = FALSE)
  ours <- with(imputed, regress(chl ~ enter(age) + enter(bmi)))
  theirs <- with(imputed, lm(chl ~ age + bmi))
  expect_equal(summary(mice::pool(ours)), summary(mice::pool(theirs)))
  plain <- with(imputed, as_lm(regress(chl ~ enter(age) + enter(bmi))))
  expect_equal(mice::pool.r.squared(plain), mice::pool.r.squared(theirs))
})
