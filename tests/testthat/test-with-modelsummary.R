test_that("modelsummary gives what it gives on lm", {
  skip_if_not_installed("modelsummary")
  expect_same_as_lm(
    function(fit) modelsummary::modelsummary(fit, "data.frame"),
    function(fit) modelsummary::modelsummary(fit, "data.frame", vcov = "HC3", stars = TRUE),
    ignore_attr = TRUE
  )
})
