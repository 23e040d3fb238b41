test_that("insight gives what it gives on lm", {
  skip_if_not_installed("insight")
  expect_same_as_lm(
    insight::get_parameters, insight::get_varcov, insight::find_predictors, insight::n_obs,
    function(fit) insight::get_statistic(fit)$Statistic, insight::get_df, insight::get_response,
    function(fit) as.data.frame(insight::get_predicted(fit, ci = .95)),
    function(fit) as.data.frame(insight::get_predicted(fit, data = mixed_data(2, 12), ci = .9)),
    function(fit) as.data.frame(insight::get_predicted(fit, predict = "prediction", ci = .95))
  )
})
