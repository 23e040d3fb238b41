test_that("a robust covariance reaches every test of every model", {
  skip_if_not_installed("sandwich")
  skip_if_not_installed("lmtest")
  data <- mixed_data(1, missing = 2)
  fit <- regress(y ~ enter(b) + enter(a + g) + remove(b), data, weights = w)
  models <- lapply(c(y ~ 1, y ~ b, y ~ b + a + g, y ~ a + g), function(formula) {
    lm(formula, na.omit(data[c("y", "a", "b", "g", "w")]), weights = w)
  })
  tables <- output_tables(fit, vcov = "HC3")
  wald <- function(a, b) lmtest::waldtest(a, b, vcov = sandwich::vcovHC)$F[2]
  for (i in 1:3) {
    model <- models[[i + 1]]
    expect_numbers(
      tables$coefficients[tables$coefficients$model == i, c("b", "se", "t", "p", "lower", "upper")],
      c(lmtest::coeftest(model, sandwich::vcovHC), lmtest::coefci(model, vcov. = sandwich::vcovHC))
    )
    expect_equal(tables$anova$f[3 * i - 2], wald(models[[1]], model))
    expect_equal(tables$model_summary$f_change[i], wald(models[[i]], model))
  }
  expect_equal(tables$coefficients$partial, table_of(fit, "coefficients")$partial)
  expect_shows(summary(fit, vcov = "HC3"), "use the robust HC3 covariance")
})

test_that("a function and a matrix work too", {
  skip_if_not_installed("sandwich")
  fit <- regress(mpg ~ enter(wt) + enter(hp), mtcars)
  clustered <- function(model) sandwich::vcovCL(model, mtcars$cyl)
  expected <- clustered(lm(mpg ~ wt + hp, mtcars))
  for (vcov in list(clustered, expected[3:1, 3:1])) {
    expect_numbers(table_of(fit, "coefficients", vcov = vcov)$se[3:5], sqrt(diag(expected)))
  }
  expect_shows(output_tables(fit, vcov = expected), "in the final model only")
  expect_refused(output_tables(fit, vcov = diag(2)), "a row and a column for each")
  expect_refused(output_tables(fit, vcov = "hc3"), "Did you mean `HC3`")
})

test_that("a covariance is applied or refused, and a singular one gives no test", {
  skip_if_not_installed("sandwich")
  fit <- regress(mpg ~ wt + hp + qsec + drat, mtcars)
  expected <- sqrt(diag(sandwich::vcovHC(lm(formula(fit), mtcars))))
  expect_equal(coef(summary(fit, vcov = "HC3"))[, "Std. Error"], expected)
  for (generic in list(print, confint, vcov, predict)) {
    expect_refused(generic(fit, vcov = "HC3"), "works for")
  }
  table <- table_of(fit, "anova", vcov = function(model) sandwich::vcovCL(model, mtcars$cyl))
  expect_true(is.na(table$f[1]))
  expect_shows(table, "too few clusters")
})

test_that("clusters get sandwich's errors for a plain lm", {
  skip_if_not_installed("sandwich")
  data <- mixed_data(1, missing = 2)
  table <- table_of(regress(y ~ enter(a) + enter(b), data), "coefficients", vcov = ~i)
  used <- na.omit(data[c("y", "a", "b", "i")])
  se <- function(formula) sqrt(diag(sandwich::vcovCL(lm(formula, used), used$i)))
  expect_numbers(table$se, c(se(y ~ a), se(y ~ a + b)))
  expect_shows(table, sprintf("clustered by i (%d clusters)", length(unique(used$i))))
  expect_refused(output_tables(regress(y ~ a, data), vcov = ~g), "Every case needs a cluster")
})

test_that("the core's robust and clustered covariances are sandwich's on random designs", {
  skip_if_not_installed("sandwich")
  errors <- function(fit, vcov) {
    table <- coef(summary(fit, vcov = vcov))
    setNames(table[, 2], rownames(table))
  }
  for (seed in 1:12) {
    data <- mixed_data(seed, if (seed == 1) 5000 else 80, missing = 2)
    data$w <- if (seed %% 2 == 0) data$w else 1
    formula <- random_formula(seed)
    environment(formula) <- environment()
    fit <- suppressWarnings(regress(formula, data, weights = w))
    expected <- lm(formula, data, weights = w)
    for (type in c("HC0", "HC1", "HC2", "HC3", "HC4", "HC4m", "HC5")) {
      expect_equal(errors(fit, type), sqrt(diag(sandwich::vcovHC(expected, type))), label = type)
    }
    expect_equal(errors(fit, ~i), sqrt(diag(sandwich::vcovCL(expected, ~i))))
    if (seed > 1) expect_equal(errors(fit, "HAC"), sqrt(diag(sandwich::vcovHAC(expected))))
  }
})

test_that("each model of a path has its own robust errors, and a row of no weight is no case", {
  skip_if_not_installed("sandwich")
  data <- transform(mixed_data(1, 200), j = rep(1:10, 20))
  fit <- regress(y ~ enter(a) + enter(g + b), data)
  expected <- sandwich::vcovCL(lm(y ~ a, data), ~ i + j)
  expect_numbers(table_of(fit, "coefficients", vcov = ~ i + j)$se[1:2], sqrt(diag(expected)))
  data$w[data$i <= 2] <- 0
  for (vcov in list("HC1", "HC4", ~i)) {
    tables <- lapply(list(data, data[data$w > 0, ]), function(own) {
      table_of(regress(y ~ a, own, weights = w), "coefficients", vcov = vcov)$se
    })
    expect_equal(tables[[1]], tables[[2]])
  }
})

test_that("few clusters are said to flatter the tests", {
  fit <- regress(weight ~ Time, ChickWeight)
  expect_match(apa_report(fit, vcov = ~Diet), "(4 clusters). With so few clusters", fixed = TRUE)
  expect_no_match(apa_report(fit, vcov = ~Chick), "so few")
})
