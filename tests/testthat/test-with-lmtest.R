test_that("lmtest gives what it gives on lm", {
  skip_if_not_installed("lmtest")
  expect_same_as_lm(
    lmtest::coeftest, lmtest::bptest, lmtest::dwtest, lmtest::resettest,
    function(fit) lmtest::waldtest(fit, . ~ . - g)$F,
    function(fit) lmtest::lrtest(fit, . ~ . - g)$Chisq
  )
})
