finding_of <- function(fit, check, ...) {
  rows <- as.data.frame(assumptions(fit, ...))
  rows[rows$check == check, ]
}

test_that("Duncan's minister and conductor are caught together, and dropped by default", {
  skip_if_not_installed("carData")
  fit <- regress(prestige ~ income + education, carData::Duncan)
  found <- finding_of(fit, "influence on the slopes")
  expect_equal(found$concerns, "cases 6 and 16")
  expect_match(found$finding, "income from 0.60 to 0.87")
  expect_no_match(apa_report(fit), "no problem with[^.]*influential")
  expect_setequal(flagged_cases(fit, cutoffs()), c(6, 16))
})

test_that("one mistyped case leads, and the rest is judged without it", {
  skip_if_not_installed("carData")
  fit <- regress(repwt ~ weight, carData::Davis)
  expect_equal(assumptions(fit)$concerns[1], "case 12")
  expect_equal(finding_of(fit, "linearity")$verdict, "met")
  slope <- coef(lm(repwt ~ weight, carData::Davis[-12, ]))[[2]]
  expect_match(apa_report(fit), sprintf("Leaving out case 12 changed .* from 0.75 to %.2f", slope))
})

test_that("cases that mask each other are named", {
  skip_if_not_installed("MASS")
  named <- function(...) finding_of(regress(...), "influence on the slopes")$concerns
  expect_equal(named(log(brain) ~ log(body), MASS::Animals), "cases 6, 16, and 26")
  expect_equal(named(time ~ dist + climb, MASS::hills), "cases 7, 18, and 33")
  expect_equal(named(stack.loss ~ ., stackloss), "cases 1, 2, 3, 4, and 21")
})

test_that("a case that alone determines a slope is a violation", {
  found <- finding_of(regress(y4 ~ x4, anscombe), "influence on the slopes")
  expect_equal(c(found$verdict, found$concerns), c("violated", "case 8"))
})
