test_that("MASS gives what it gives on lm", {
  skip_if_not_installed("MASS")
  expect_same_as_lm(
    MASS::studres, MASS::dropterm,
    function(fit) MASS::boxcox(fit, plotit = FALSE),
    function(fit) coef(MASS::stepAIC(fit, ~ . + i + w, trace = 0))
  )
})
