test_that("marginaleffects gives what it gives on lm", {
  skip_if_not_installed("marginaleffects")
  columns <- c("estimate", "std.error", "conf.low")
  expect_no_message(expect_same_as_lm(
    function(fit) marginaleffects::avg_slopes(fit)[columns],
    function(fit) marginaleffects::avg_comparisons(fit, variables = "g", vcov = "HC3")[columns],
    function(fit) marginaleffects::avg_predictions(fit, by = "g")[columns],
    ignore_attr = TRUE, tolerance = 1e-5
  ))
  slopes <- expect_silent(marginaleffects::avg_slopes(regress(mpg ~ wt * hp, mtcars)))
  expect_rounds_to(slopes$std.error[slopes$term == "wt"], .53, 2)
})
