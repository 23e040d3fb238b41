test_that("car gives what it gives on lm", {
  skip_if_not_installed("car")
  expect_same_as_lm(
    car::vif, car::Anova, car::hccm, car::outlierTest,
    function(fit) car::Anova(fit, type = 3),
    function(fit) car::ncvTest(fit)$p,
    function(fit) car::ncvTest(fit, ~b)$p,
    function(fit) car::linearHypothesis(fit, "a = 1")$F,
    function(fit) car::durbinWatsonTest(fit, simulate = FALSE)$dw,
    function(fit) car::powerTransform(fit)$lambda,
    function(fit) {
      withr::with_output_sink(nullfile(), car::residualPlots(fit, plot = FALSE))[c("a", "b"), ]
    },
    function(fit) car::deltaMethod(fit, "a / b")$SE
  )
})
