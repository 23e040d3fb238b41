test_that("a hypothesis is tested as car tests it, under any covariance", {
  for (package in c("car", "sandwich")) skip_if_not_installed(package)
  for (seed in 1:6) {
    data <- mixed_data(seed, missing = 1)
    formula <- if (seed %% 2 == 0) y ~ a + g + b else y ~ 0 + a + g + b
    expected <- lm(formula, data, weights = w)
    weights <- withr::with_seed(seed, matrix(rnorm(10), 2))
    for (vcov in list(NULL, "HC3")) {
      covariance <- if (is.null(vcov)) vcov(expected) else sandwich::vcovHC(expected)
      report <- new_report(regress(formula, data, weights = w), level = .9, vcov = vcov)
      ours <- test_hypothesis(report, weights, c(1, 0))
      joint <- car::linearHypothesis(expected, weights, c(1, 0), vcov. = covariance)
      expect_numbers(ours$joint, joint[2, c("F", "Pr(>F)", "Df", "Res.Df")])
      estimate <- weights %*% coef(expected)
      se <- sqrt(diag(weights %*% covariance %*% t(weights)))
      expect_numbers(
        ours[c("estimate", "se", "t", "upper")],
        c(estimate, se, (estimate - 1:0) / se, estimate + qt(.95, expected$df.residual) * se)
      )
    }
  }
})

test_that("a row that follows from others adds nothing, and an earlier model can be tested", {
  report <- new_report(regress(y ~ enter(g) + enter(a), ten))
  pairs <- rbind(c(0, 1, 0), c(0, 0, 1), c(0, 1, -1))
  joint <- test_hypothesis(report, pairs, model = 1)$joint
  expect_numbers(joint[c("f", "df1")], anova(lm(y ~ g, ten))[1, c("F value", "Df")])
})

test_that("a prediction far from zero keeps its standard error, and needs no rows", {
  far <- new_report(regress(y ~ a, transform(ten, a = a + 1e9)))
  expected <- predict(lm(y ~ a, ten), data.frame(a = 4), se.fit = TRUE)
  expect_numbers(
    test_hypothesis(far, c(1, 4 + 1e9))[c("estimate", "se")], expected[1:2],
    tolerance = 1e-12
  )
  album <- test_hypothesis(
    new_report(regress(sales ~ adverts + airplay, album_sales)), c(1, 1000, 15)
  )
  expect_rounds_to(1000 * album$estimate, 181843, 0)
})

test_that("a report cannot be changed", {
  report <- new_report(regress(y ~ a, ten))
  expect_error(report$level <- .5, "locked")
})
