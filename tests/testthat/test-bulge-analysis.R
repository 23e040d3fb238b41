curve_data <- function(f, x = seq(1, 50, length.out = 120), noise = .02) {
  data.frame(x = x, y = f(x) + noise * sd(f(x)) * sin(seq_along(x)^2))
}

test_that("known curves get their own power, and x is preferred", {
  next_formula <- function(...) deparse1(bulge(y ~ x, curve_data(...))$formula)
  expect_equal(next_formula(log), "y ~ log(x)")
  expect_equal(next_formula(sqrt), "y ~ sqrt(x)")
  expect_equal(next_formula(function(x) 1 / x), "y ~ I(-1/x)")
  expect_equal(next_formula(function(x) x^2), "y ~ I(x^2)")
  expect_equal(next_formula(function(x) exp(x / 8), noise = 1e-4), "log(y) ~ x")
  expect_equal(next_formula(identity), "y ~ x")
  expect_equal(next_formula(function(x) (x - 20)^2), "y ~ x + I(x^2)")
  expect_equal(next_formula(function(x) log(x + 1), x = 0:60), "y ~ log(x + 1)")
  expect_equal(next_formula(function(x) log(x + 6), x = -5:60), "y ~ log(x + 6)")
})

test_that("the shape is named, and powers are compared on the original scale", {
  result <- bulge(mpg ~ disp, mtcars)
  expect_match(result$shape, "falls ever more slowly, so it bulges down and to the left")
  back <- exp(fitted(lm(log(mpg) ~ disp, mtcars)))
  expect_equal(
    result$ladder$r_squared[match(c("log(mpg) ~ disp", "mpg ~ log(disp)"), result$ladder$formula)],
    c(1 - sum((mtcars$mpg - back)^2) / (31 * var(mtcars$mpg)), cor(mtcars$mpg, log(mtcars$disp))^2)
  )
  expect_shows(result, "Next, fit mpg ~")
  withr::local_pdf(NULL)
  expect_named(plot(result), c("before", "after"))
  expect_named(plot(bulge(y ~ x, curve_data(function(x) (x - 20)^2))), c("before", "after"))
  expect_refused(bulge(y ~ c, ten), "three values")
  expect_refused(bulge(y ~ a + b, ten), "one variable on each side")
})

test_that("a spread that grows with the mean, an S and no relation are each recognised", {
  withr::local_seed(1)
  x <- runif(100, 1, 10)
  e <- rnorm(100, 0, .4)
  suggest <- function(y) deparse1(bulge(y ~ x, data.frame(x, y))$formula)
  expect_equal(suggest(exp(x / 2 + e)), "log(y) ~ x")
  expect_equal(suggest(plogis(2 * (x - 5.5)) + e / 10), "y ~ x + I(x^2) + I(x^3)")
  expect_match(bulge(e ~ x)$shape, "flat")
  x <- exp(x)
  expect_equal(suggest(x^.75 * exp(e)), "log(y) ~ log(x)")
})
