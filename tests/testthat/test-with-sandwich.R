test_that("sandwich gives what it gives on lm", {
  skip_if_not_installed("sandwich")
  expect_same_as_lm(
    sandwich::bread, sandwich::estfun, sandwich::vcovHC, sandwich::NeweyWest,
    function(fit) sandwich::vcovCL(if (inherits(fit, "plumbline")) as_lm(fit) else fit, ~i)
  )
})
