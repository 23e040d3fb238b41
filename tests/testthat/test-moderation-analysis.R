moderated_data <- function(seed, n = 120) {
  withr::with_seed(seed, {
    data <- data.frame(
      x = rnorm(n, 5), w = rnorm(n, 10, 2), z = rnorm(n), u = runif(n, 1, 2),
      g = factor(sample(c("p", "q", "r"), n, TRUE)), h = factor(sample(c("s", "t"), n, TRUE))
    )
    transform(data, y = 0.4 * x * (w - 10) + x * (g == "q") + x * z + z + rnorm(n, sd = 2))
  })
}

slopes_of <- function(...) table_of(simple_slopes(...), "slopes")

test_that("slopes agree with emmeans", {
  skip_if_not_installed("emmeans")
  for (seed in 1:3) {
    data <- moderated_data(seed)
    at <- list(w = mean(data$w) + -1:1 * sd(data$w), z = mean(data$z) + -1:1 * sd(data$z))
    agree <- function(formula, given, specs, center = seed == 2) {
      ours <- slopes_of(regress(formula, data, center = center), given)
      theirs <- summary(emmeans::emtrends(
        lm(formula, data), specs, "x",
        at = at[names(at) %in% specs], delta.var = 1e-6
      ))
      expect_numbers(
        ours[c("b", "se", "lower")], theirs[c("x.trend", "SE", "lower.CL")], tolerance = 1e-5
      )
    }
    agree(y ~ x * w + u, ~ x | w, "w")
    agree(y ~ x * w + x * g + x * z, ~ x | w, "w")
    agree(y ~ x * g + z, ~ x | g, "g")
    agree(y ~ x * w * z, ~ x | w + z, c("z", "w"))
    agree(y ~ poly(x, 2) * h + w * x - x, ~ x | h + w, c("w", "h"))
  }
})

test_that("a categorical predictor has contrasts, and a joint test at each value", {
  data <- moderated_data(4)
  tables <- output_tables(simple_slopes(regress(y ~ g * w, data), ~ g | w, list(w = 9)))
  shifted <- lm(y ~ g * I(w - 9), data)
  expect_equal(tables$slopes$contrast, c("q vs. p", "r vs. p"))
  expect_numbers(tables$slopes[c("b", "se")], coef(summary(shifted))[2:3, 1:2])
  expect_equal(tables$tests$f, anova(lm(y ~ g:I(w - 9), data), shifted)$F[2])
  test <- anova(lm(y ~ g + w, data), shifted)
  expect_numbers(tables$interaction[c("f", "df1")], test[2, c("F", "Df")])
  expect_equal(tables$interaction$r_squared_change, test$`Sum of Sq`[2] / var(data$y) / 119)
})

test_that("at a boundary the slope's p is alpha, under weights and robust errors too", {
  skip_if_not_installed("sandwich")
  data <- moderated_data(5)
  result <- simple_slopes(regress(y ~ x * w + z, data, weights = u), ~ x | w, vcov = "HC3")
  bounds <- table_of(result, "johnson_neyman")
  expect_equal(nrow(bounds), 2)
  expect_equal(bounds$percent_below, 100 * ecdf(data$w)(bounds$value))
  for (value in bounds$value) {
    fit <- lm(y ~ x * I(w - value) + z, data, weights = u)
    expect_equal(abs(coef(fit)[["x"]]) / sqrt(sandwich::vcovHC(fit)[2, 2]), qt(.975, 115))
  }
  expect_match(apa_report(result), sprintf(
    "increased, from negative to positive, as w increased.*negative where w was below %.2f",
    bounds$value[1]
  ))
  expect_match(apa_report(result), sprintf("positive where w was above %.2f", bounds$value[2]))
})

test_that("a curve's slope is its derivative", {
  b <- coef(lm(dist ~ speed + I(speed^2), cars))
  for (formula in c(dist ~ speed + I(speed^2), dist ~ poly(speed, 2))) {
    result <- simple_slopes(regress(formula, cars), ~ speed | speed, list(speed = c(10, 30)))
    expect_equal(table_of(result, "slopes")$b, b[[2]] + 2 * b[[3]] * c(10, 30))
    expect_equal(table_of(result, "interaction")$df1, 1)
    expect_shows(result, "from 4 to 25, so what is said of 30 is extrapolation")
  }
})

test_that("the words follow the slopes", {
  report <- apa_report(simple_slopes(regress(mpg ~ wt * hp, mtcars), ~ wt | hp))
  expect_match(report, "The slope of wt became less negative as hp increased")
  expect_match(report, "below the mean), the slope of wt was negative and significant, B = -6.04")
  report <- apa_report(simple_slopes(regress(mpg ~ wt * am, mtcars), ~ wt | am))
  expect_match(report, "higher where am was 0 than where it was 1")
  result <- simple_slopes(regress(mpg ~ wt * vs + hp, mtcars), ~ wt | vs, level = .9999)
  expect_match(apa_report(result), "not significant.*due to chance")
})

test_that("the plots draw the model's own predictions", {
  withr::local_pdf(NULL)
  fit <- regress(mpg ~ wt * hp + qsec, mtcars)
  result <- simple_slopes(fit, ~ wt | hp, list(hp = c(100, 200)))
  lines <- plot(result)
  new <- data.frame(wt = lines$x, hp = c(100, 200)[lines$line], qsec = mean(mtcars$qsec))
  expect_numbers(lines[c("y", "lower", "upper")], predict(as_lm(fit), new, interval = "confidence"))
  along <- plot(result, "johnson_neyman")
  expect_equal(along$b, coef(fit)[["wt"]] + coef(fit)[["wt:hp"]] * along$x)
  expect_equal(sum(names(drawn(plot(fit, "fit"))) == "polygon"), 3)
})

test_that("a model without the product is refused with the remedy", {
  expect_refused(simple_slopes(regress(mpg ~ wt + hp, mtcars), ~ wt | hp), "Write wt \\* hp")
  expect_refused(simple_slopes(regress(mpg ~ wt * hp, mtcars), ~ wt | hpp), "Did you mean `hp`")
})

test_that("the interaction's test is the same however the model is spelt", {
  tested <- function(formula, probed, ...) {
    table_of(simple_slopes(regress(formula, mtcars, ...), probed), "interaction")
  }
  expected <- anova(lm(mpg ~ factor(cyl) + wt, mtcars), lm(mpg ~ factor(cyl) * wt, mtcars))
  expect_equal(tested(mpg ~ factor(cyl) / wt, ~ wt | factor(cyl))$f, expected$F[2])
  centred <- lm(mpg ~ wt * hp * I(qsec - mean(qsec)), mtcars)
  for (center in c(FALSE, TRUE)) {
    found <- tested(mpg ~ wt * hp * qsec, ~ wt | hp, center = center)
    expect_equal(found$term, "wt:hp")
    expect_equal(found$p, coef(summary(centred))["wt:hp", 4])
  }
})

test_that("the paragraph says what else a slope depends on, and no direction by chance", {
  said <- function(formula, probed) {
    paste(apa_report(simple_slopes(regress(formula, mtcars), probed)), collapse = " ")
  }
  expect_match(said(mpg ~ wt * hp + I(wt^2), ~ wt | hp), "is given at its mean, 3.22")
  expect_match(said(mpg ~ wt * hp * qsec, ~ wt | hp), "also depends on qsec")
  both <- said(mpg ~ wt * hp + wt * am, ~ wt | hp + am)
  expect_match(said(mpg ~ wt * hp, ~ wt | hp), "less negative as hp increased")
  expect_no_match(both, "higher where am")
})
