test_that("criteria that could cycle, or that conflict, are refused", {
  expect_refused(step_criteria(p_in = .2, p_out = .1), "for ever")
  expect_equal(regress(y ~ forward(a), ten, criteria = step_criteria(.15))$rank, 2)
  expect_refused(regress(y ~ stepwise(a), ten, criteria = step_criteria(f_in = 2)), "for ever")
  expect_refused(step_criteria(p_in = .01, information = "aic"), "not by two")
  expect_refused(step_criteria(information = "AIC"), "Did you mean `aic`")
  expect_refused(step_criteria(p_in = -1), "between 0 and 1")
  expect_refused(regress(y ~ stepwise(a), ten, criteria = .05), "step_criteria")
})
