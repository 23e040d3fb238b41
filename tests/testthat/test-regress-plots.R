kinds <- c(
  "histogram", "pp", "qq", "zresid", "partial", "predictors", "sequence", "cook", "influence",
  "fit", "matrix"
)

test_that("every plot draws for every kind of fit, and restores par()", {
  withr::local_pdf(NULL)
  data <- mixed_data(1, missing = 2)
  fits <- list(
    regress(y ~ a, data), regress(y ~ a + `a b`, data, weights = w), regress(y ~ 0 + a * g, data),
    regress(log(y) ~ stepwise(sqrt(a) + b), data), regress(y ~ poly(b, 2), data),
    regress(y ~ a + b + s, data, missing = "pairwise"),
    regress(y ~ b + I(b^2), data, frequencies = i),
    regress(y ~ a + l + offset(off), data), regress(y ~ x1, numeric_data(1, 6000, 1))
  )
  settings <- function() par(c("mfrow", "mar", "oma", "cex", "mgp", "las", "xpd"))
  before <- settings()
  for (fit in fits) {
    expect_named(expect_invisible(plot(fit)), c("histogram", "pp", "zresid", "influence"))
    expect_named(
      expect_silent(plot(fit, kinds, without = attr(fit$plumbline$frame, "cases")[1])), kinds
    )
    expect_equal(settings(), before)
  }
})

test_that("partial plots have the coefficients as their slopes", {
  withr::local_pdf(NULL)
  partial <- plot(regress(y ~ a + b, ten), "partial")
  expect_rounds_to(sapply(partial, function(data) coef(lm(y ~ x, data))[[2]]), c(2.363, -1.091))
  expect_numbers(partial$a[c("x", "y")], residuals(lm(cbind(a, y) ~ b, ten)))
})

test_that("plots return what they show", {
  withr::local_pdf(NULL)
  fit <- regress(mpg ~ wt, mtcars)
  expected <- lm(mpg ~ wt, mtcars)
  z <- residuals(expected) / sigma(expected)
  expect_numbers(plot(fit, "qq")[c("expected", "observed")], c(qnorm(ppoints(32, 3 / 8)), sort(z)))
  expect_numbers(plot(fit, "pp")$expected, pnorm(sort(z)))
  expect_equal(sum(plot(fit, "histogram")$count), 32)
  expect_numbers(
    plot(fit, cook ~ lever)[-1], c(hatvalues(expected) - 1 / 32, cooks.distance(expected))
  )
  expect_numbers(plot(fit, zresid ~ log(qsec))[-1], c(log(mtcars$qsec), z))
  expect_numbers(plot(fit, dfbeta_wt ~ case)$y, dfbeta(expected)[, 2])
  expect_silent(plot(fit, 1:2))
})

test_that("a crowd is thinned, but no extreme case is lost", {
  withr::local_pdf(NULL)
  fit <- regress(y ~ x1, numeric_data(1, 50000, 1))
  shown <- plot(fit, "qq")$case
  expect_lt(length(shown), 5000)
  expect_true(all(which(abs(case_statistics(fit, "zresid")$zresid) > 2.5) %in% shown))
})

test_that("what cannot be plotted is refused", {
  withr::local_pdf(NULL)
  fit <- regress(y ~ a, ten)
  expect_refused(plot(fit, "histgram"), "Did you mean `histogram`")
  expect_refused(plot(fit, zresid ~ bb), "Did you mean `b`")
  expect_refused(plot(fit, "fit", without = 11), "11 is not")
  expect_refused(plot(regress(I(2 * a) ~ a, ten)), "perfect")
  expect_refused(plot(regress(sales ~ image, album_figures)), "need the rows")
})

test_that("a variable outside the model is never taken from data that has changed", {
  withr::local_pdf(NULL)
  data <- mtcars
  fit <- regress(mpg ~ wt, data)
  data <- data[order(data$hp), ]
  expect_refused(plot(fit, zresid ~ hp), "has changed")
  expect_equal(plot(fit, ZRESID ~ hp, data = mtcars)$x, mtcars$hp)
})

test_that("awkward cases and predictors are drawn", {
  withr::local_pdf(NULL)
  data <- transform(ten, day = as.Date("2020-01-01") + a, z = replace(2 * a, 10, 0))
  expect_true(is.na(expect_silent(plot(regress(z ~ a, data), "influence"))$sdresid[10]))
  for (formula in c(y ~ g, y ~ day, y ~ I(a - mean(a)) + I(a^2))) {
    expect_silent(
      plot(regress(formula, data), c("fit", "predictors", "histogram"), col = "red", breaks = 5)
    )
  }
})

test_that("the points are drawn where the numbers say, under the right axis titles", {
  fit <- regress(mpg ~ wt, mtcars)
  expected <- lm(mpg ~ wt, mtcars)
  z <- unname(residuals(expected)) / sigma(expected)
  places <- list(
    fit = list(mtcars$wt, mtcars$mpg, "wt", "mpg"),
    zresid = list(c(scale(fitted(expected))), z, "Predicted Value", "Residual"),
    sequence = list(1:32, z, "Case Number", "Residual"),
    cook = list(1:32, unname(cooks.distance(expected)), "Case Number", "Cook"),
    qq = list(qnorm(ppoints(32, 3 / 8)), sort(z), "Expected", "Observed"),
    pp = list(ppoints(32, 3 / 8), pnorm(sort(z)), "Observed", "Expected")
  )
  for (kind in names(places)) {
    steps <- drawn(plot(fit, kind))
    expect_equal(unname(drawn_xy(steps)[[1]]), places[[kind]][1:2], label = kind)
    titles <- gsub("\n", " ", unlist(lapply(steps[names(steps) == "title"], `[`, 3:4)))
    expect_match(titles[1], places[[kind]][[3]])
    expect_match(titles[2], places[[kind]][[4]])
  }
  line <- drawn_xy(drawn(plot(fit, "fit")), "l")[[1]]
  expect_equal(line$y, coef(expected)[[1]] + coef(expected)[[2]] * line$x)
})

test_that("the plots are drawn as they were when they were last checked", {
  fit <- regress(mpg ~ wt + hp, mtcars)
  for (kind in kinds) expect_snapshot_output(writeLines(describe_drawing(drawn(plot(fit, kind)))))
  for (name in c("oneway", "partial", "bulge")) {
    expect_snapshot_output(writeLines(describe_drawing(drawn(plot(analysed(name))))))
  }
})

test_that("a group that cannot be plotted is named, and the others are drawn", {
  data <- transform(mtcars, mpg = ifelse(am == 0, 2 * wt, mpg))
  fits <- suppressWarnings(regress(mpg ~ wt, data, by = ~am))
  expect_warning(words <- printed_words(plot(fits)), "am = 0 is not plotted. The fit is perfect")
  expect_match(words, "am = 1")
  expect_refused(drawn(plot(fits, "histgram")), "^`which`")
})
