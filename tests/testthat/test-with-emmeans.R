test_that("emmeans gives what it gives on lm", {
  skip_if_not_installed("emmeans")
  expect_same_as_lm(
    function(fit) as.data.frame(emmeans::emmeans(fit, "g")),
    function(fit) as.data.frame(emmeans::emtrends(fit, "g", var = "a"))
  )
})
