test_that("broom gives what it gives on lm, without a warning", {
  skip_if_not_installed("broom")
  expect_no_warning(expect_same_as_lm(
    broom::tidy, broom::glance,
    function(fit) broom::tidy(fit, conf.int = TRUE, conf.level = .9),
    function(fit) as.list(broom::augment(fit))[c(".fitted", ".cooksd", ".std.resid")]
  ))
})
