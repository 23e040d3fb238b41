test_that("ggeffects gives what it gives on lm", {
  skip_if_not_installed("ggeffects")
  columns <- c("x", "predicted", "std.error", "conf.low")
  expect_same_as_lm(
    function(fit) as.data.frame(ggeffects::ggpredict(fit, c("a [4:6]", "g")))[columns],
    function(fit) as.data.frame(ggeffects::ggpredict(fit, "g", interval = "prediction"))[columns]
  )
})
