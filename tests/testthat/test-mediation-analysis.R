mediated_data <- function(seed, n = 150) {
  withr::with_seed(seed, {
    data <- data.frame(x = rnorm(n), w = rnorm(n, 3), z = rnorm(n), g = gl(3, 1, n, letters[1:3]))
    data$m1 <- 0.5 * data$x * (data$w - 2) + (data$g == "c") + rnorm(n)
    data$m2 <- 0.4 * data$m1 - 0.6 * data$x + rnorm(n)
    transform(data, y = 0.5 * m1 + 0.4 * m2 + 0.2 * x + z + rnorm(n))
  })
}

mediated <- function(...) withr::with_seed(1, mediation(..., samples = 500))

test_that("effects are products of lm()'s coefficients, on one sample, and add up", {
  data <- mediated_data(1)
  data$y[1:5] <- data$m2[6:9] <- NA
  result <- mediated(y ~ x + z, data, ~ m1 + m2, serial = TRUE)
  used <- na.omit(data)
  a <- coef(lm(m1 ~ x + z, used))
  d <- coef(lm(m2 ~ x + m1 + z, used))
  b <- coef(lm(y ~ x + m1 + m2 + z, used))
  total <- coef(lm(y ~ x + z, used))[["x"]]
  effects <- table_of(result, "effects")
  expect_equal(effects$through, c(NA, NA, "m1", "m2", "m1 > m2", "total"))
  expect_numbers(effects$b, c(
    total, b["x"], a["x"] * b["m1"], d["x"] * b["m2"], a["x"] * d["m1"] * b["m2"], total - b["x"]
  ))
  expect_equal(effects$standardized, effects$b * sd(used$x) / sd(used$y))
  expect_equal(table_of(result, "contrasts")$b[1], effects$b[3] - effects$b[4])
  expect_equal(nobs(update(result$fits$m1)), 141)
  expect_s3_class(assumptions(result$fits$y), "plumbline_table")
})

test_that("intervals agree with boot's, and follow the seed on any number of threads", {
  skip_if_not_installed("boot")
  data <- mediated_data(2, 80)
  product <- function(data, rows) {
    x <- cbind(1, data$x, data$m1)[rows, ]
    .lm.fit(x[, 1:2], x[, 3])$coefficients[2] * .lm.fit(x, data$y[rows])$coefficients[3]
  }
  withr::local_seed(1)
  theirs <- boot::boot(data, product, 5000)
  limits <- boot::boot.ci(theirs, type = c("perc", "bca"), L = boot::empinf(theirs, type = "jack"))
  ours <- function(interval) {
    result <- withr::with_seed(1, mediation(y ~ x, data, ~m1, samples = 2e4, interval = interval))
    unlist(table_of(result, "effects")[3, c("lower", "upper", "se")])
  }
  expect_lt(max(abs(ours("percentile") - c(limits$percent[4:5], sd(theirs$t)))), 0.015)
  expect_lt(max(abs(ours("bca")[1:2] - limits$bca[4:5])), 0.015)
  expect_true(all(ours("bca")[1:2] > ours("percentile")[1:2]))
  expect_identical(withr::with_options(list(plumbline.threads = 1), ours("bc")), ours("bc"))
})

test_that("conditional effects and the index follow from the equations", {
  data <- mediated_data(3)
  moderators <- list(a = ~w, direct = ~w)
  result <- mediated(y ~ x, data, ~m1, moderators = moderators, at = list(w = 1:2), center = TRUE)
  a <- coef(lm(m1 ~ x * w, data))
  b <- coef(lm(y ~ x * w + m1, data))
  conditional <- table_of(result, "conditional")
  expect_numbers(conditional$b, c(b["x"] + b["x:w"] * 1:2, (a["x"] + a["x:w"] * 1:2) * b["m1"]))
  expect_numbers(table_of(result, "index")$b, a["x:w"] * b["m1"])
  expect_match(apa_report(result), "So that indirect effect increased as w increased")
  both <- mediated(y ~ x, data, ~m1, moderators = list(a = ~w, b = ~w))
  expect_null(output_tables(both)$index)
})

test_that("a categorical predictor has relative effects and omnibus tests", {
  data <- mediated_data(4)
  tables <- output_tables(mediated(y ~ g, data, ~m1))
  indirect <- tables$effects[tables$effects$through %in% "m1", ]
  expect_equal(indirect$contrast, c("b vs. a", "c vs. a"))
  expect_numbers(indirect$b, coef(lm(m1 ~ g, data))[-1] * coef(lm(y ~ g + m1, data))["m1"])
  expect_equal(tables$tests$f[2], drop1(lm(y ~ g + m1, data), test = "F")$F[2])
})

test_that("an indirect effect is judged by its interval, and the diagram has the paths", {
  withr::local_pdf(NULL)
  data <- mediated_data(5)
  result <- mediated(y ~ x, transform(data, noise = rev(z)), ~ m1 + noise)
  report <- apa_report(result)
  expect_match(report, "through m1 was positive and its interval excluded zero")
  expect_match(report, "through noise had an interval that included zero")
  expect_no_match(report, "caused|causes|mediated the")
  paths <- plot(result)
  expect_equal(paths$b[paths$from == "x" & paths$to == "m1"], coef(lm(m1 ~ x, data))[["x"]])
})

test_that("groups have their own mediations, and singular resamples are counted", {
  data <- mediated_data(6)
  split <- mediated(y ~ x, data, ~m1, by = ~g)
  own <- mediated(y ~ x, data, ~m1, subset = g == "b")
  expect_equal(table_of(split$b, "effects")$b, table_of(own, "effects")$b)
  data$rare <- c(1, rep(0, 149))
  expect_shows(mediated(y ~ x + rare, data, ~m1), "could not be estimated: 1")
})

test_that("two values, and a variable in two parts, are refused", {
  expect_refused(mediation(mpg ~ wt, mtcars, ~am), "`am` has only two values.*logistic")
  expect_refused(mediation(am ~ wt, mtcars, ~hp), "`am` has only two values")
  expect_refused(mediation(mpg ~ wt + hp, mtcars, ~hp), "`hp` has two parts")
})

test_that("effects agree with lavaan", {
  skip_if_not_installed("lavaan")
  data <- mediated_data(7)
  model <- "m1 ~ a*x + z \n m2 ~ d*x + z \n y ~ c*x + b*m1 + e*m2 + z \n i := a*b \n j := d*e"
  theirs <- lavaan::parameterEstimates(lavaan::sem(model, data))
  ours <- table_of(mediated(y ~ x + z, data, ~ m1 + m2), "effects")
  expect_equal(ours$b[2:4], theirs$est[match(c("c", "i", "j"), theirs$label)], tolerance = 1e-5)
})

test_that("a model whose parts would not add up is refused", {
  expect_refused(mediation(mpg ~ disp, mtcars, ~ wt + I(wt^2)), "`wt` has two parts")
  expect_refused(mediation(mpg ~ disp + log(wt), mtcars, ~wt), "`wt` has two parts")
  expect_refused(mediation(mpg ~ disp + offset(qsec), mtcars, ~wt), "no offset")
  expect_refused(mediation(mpg ~ disp, mtcars, ~wt, vcov = ~cyl), "clusters")
  expect_refused(mediation(mpg ~ disp, mtcars, ~wt, center = "hpp"), "hpp")
  expect_refused(mediation(mpg ~ disp, mtcars, ~ factor(cyl)), "mediator")
})

test_that("each effect is reported once, under its own name", {
  named <- mediated(mpg ~ disp, transform(mtcars, total = wt), ~ total + hp)
  expect_equal(anyDuplicated(table_of(named, "effects")$through[3:5]), 0)
  two <- mediated(mpg ~ disp, mtcars, ~wt, moderators = list(a = ~hp, direct = ~am))
  report <- paste(apa_report(two), collapse = " ")
  expect_length(gregexpr("Where ", report)[[1]], 5)
})
