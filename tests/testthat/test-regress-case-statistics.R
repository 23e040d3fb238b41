test_that("the statistics equal true leave-one-out refits", {
  for (seed in 1:6) {
    data <- mixed_data(seed, 25)
    if (seed < 3) data$w <- 1
    formula <- list(y ~ a + g, y ~ 0 + a + b, y ~ a + I(2 * a) + b + offset(off))[[seed %% 3 + 1]]
    full <- lm(formula, data, weights = w)
    ours <- case_statistics(suppressWarnings(regress(formula, data, weights = w)))
    kept <- !is.na(coef(full))
    for (i in 1:25) {
      without <- lm(formula, data[-i, ], weights = w)
      left_out <- suppressWarnings(predict(without, data[i, ], se.fit = TRUE))
      change <- (coef(full) - coef(without))[kept]
      dresid <- data$y[i] - left_out$fit
      expect_numbers(
        ours[i, c("adjpred", "dresid", "dffit", "sdresid", "cook", "covratio")],
        c(
          left_out$fit, dresid, fitted(full)[i] - left_out$fit,
          dresid / sqrt(sigma(without)^2 / data$w[i] + left_out$se.fit^2),
          change %*% solve(vcov(full, complete = FALSE), change) / full$rank,
          det(vcov(without, complete = FALSE)) / det(vcov(full, complete = FALSE))
        )
      )
      expect_numbers(ours[i, paste0("dfbeta_", names(change))], change)
    }
    expect_numbers(ours[startsWith(names(ours), "sdbeta")], dfbetas(full))
    expect_numbers(ours$sdfit, dffits(full))
    expect_numbers(ours$zpred, scale(fitted(full)))
    expect_numbers(
      ours[c("lici", "uici")], suppressWarnings(predict(full, interval = "prediction"))[, -1]
    )
    expect_numbers(ours[c("lmci", "umci")], predict(full, interval = "confidence")[, -1])
  }
})

test_that("the three standardized residuals and the distances have SPSS's meanings", {
  ours <- case_statistics(regress(y ~ a, ten))
  expect_rounds_to(unlist(ours[10, c("zresid", "sresid", "sdresid")]), c(1.695, 2.095, 2.917))
  distances <- mahalanobis(ten[2:3], colMeans(ten[2:3]), cov(ten[2:3]))
  expect_numbers(
    case_statistics(regress(y ~ a + b, ten), c("mahal", "mahal_p", "lever"))[-1],
    c(distances, pchisq(distances, 2, lower.tail = FALSE), distances / 9)
  )
})

test_that("rows line up with the data as supplied", {
  skip_if_not_installed("tibble")
  data <- transform(ten, y = replace(y, 2:3, NA))
  for (supplied in list(data, tibble::as_tibble(data))) {
    fit <- regress(y ~ a, supplied)
    ours <- case_statistics(fit)
    expect_equal(ours$case, 1:10)
    expect_equal(which.max(abs(ours$resid)), 10)
    expect_numbers(ours$pred, predict(lm(y ~ a, data), data))
    expect_equal(which(is.na(ours$cook)), 2:3)
    expect_equal(table_of(fit, "casewise", outliers = 1.3)$case, 10)
  }
  expect_equal(ours$lever[2], hatvalues(lm(y ~ a, ten[-3, ]))[[2]] - 1 / 9)
  reversed <- case_statistics(regress(y ~ a, ten, subset = 9:2), "resid")$resid
  expect_numbers(reversed, c(NA, residuals(lm(y ~ a, ten[2:9, ])), NA))
})

test_that("a leverage of 1 gives no deleted statistics", {
  data <- transform(ten, only = as.numeric(a == 4))
  fit <- regress(y ~ a + only, data)
  expect_equal(which(is.na(case_statistics(fit)$cook)), 4)
  for (generic in list(hatvalues, rstudent, cooks.distance, dfbeta, dfbetas)) {
    expect_equal(generic(fit), generic(lm(y ~ a + only, data)))
  }
})

test_that("leverage stays accurate on ill-conditioned data", {
  data <- transform(numeric_data(1, 40, 1), x = 101:140)
  fit <- regress(y ~ poly(x, 5, raw = TRUE), data, tolerance = 0)
  expect_equal(cooks.distance(fit), cooks.distance(lm(y ~ poly(x, 5), data)), tolerance = 1e-7)
})

test_that("which picks columns and families", {
  fit <- regress(y ~ a, ten)
  expect_named(
    case_statistics(fit, c("cook", "dfbeta")), c("case", "cook", "dfbeta_(Intercept)", "dfbeta_a")
  )
  expect_named(case_statistics(fit, c("sdbeta_a", "zpred")), c("case", "sdbeta_a", "zpred"))
  expect_refused(case_statistics(fit, "cooks"), "Did you mean `cook`")
})
