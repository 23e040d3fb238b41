dependent_terms <- alist(
  scale(a), scale(a, center = FALSE), scale(log(b))[, 1], poly(a, 3), I(scale(a)^2),
  I(a - mean(a)), I((a - median(a)) / sd(b)), splines::ns(a, 3), rank(a), I(a > quantile(a, .3))
)

test_that("a term that depends on the cases is computed on each group alone", {
  data <- mixed_data(1, 90)
  for (term in dependent_terms) {
    formula <- eval(call("~", quote(scale(y)), term))
    fits <- regress(formula, data, subset = i > 3, by = ~g)
    expected <- lm(formula, data[data$g == "q", ], subset = i > 3)
    expect_equal(coef(fits$q), coef(expected), label = deparse1(term))
  }
  expect_equal(descriptive_table(~ scale(a), data, by = ~g)$sd, rep(1, 3))
  own <- data$g == "q"
  loose <- regress(data$y ~ scale(data$a), by = ~ data$g)$q
  expect_numbers(coef(loose), coef(lm(y ~ scale(a), data[own, ])))
  grand <- regress(y ~ I(a - mean(data$a)), data, by = ~g)$q
  expect_equal(coef(grand), coef(lm(y ~ I(a - mean(data$a)), data[own, ])))
})

test_that("with frequencies it is computed as on the repeated rows", {
  data <- transform(mixed_data(1), f = i %% 4)
  repeated <- data[rep(1:60, data$f), ]
  for (term in dependent_terms) {
    formula <- eval(call("~", quote(y), term))
    fit <- regress(formula, data, frequencies = f)
    expect_equal(vcov(fit), vcov(lm(formula, repeated)), label = deparse1(term))
    by_group <- regress(formula, data, frequencies = f, by = ~s)$u
    expect_equal(coef(by_group), coef(lm(formula, repeated[repeated$s == "u", ])))
  }
})

test_that("frequencies that are not whole are used where they can be, and else refused", {
  data <- mixed_data(1)
  z <- descriptive_table(~ scale(a), data, frequencies = w)
  expect_numbers(z[c("mean", "sd")], 0:1)
  own <- function(x) x / 2
  expect_equal(regress(y ~ own(a), data, frequencies = w)$rank, 2)
  expect_refused(regress(y ~ rank(a), data, frequencies = w), "rank\\(a\\) depends on the other")
})

test_that("new cases get the centre and scale of the fit's", {
  data <- mixed_data(1)
  for (term in setdiff(dependent_terms, alist(rank(a)))) {
    formula <- eval(call("~", quote(y), term))
    for (fit in list(regress(formula, data), regress(formula, data, frequencies = i))) {
      expect_equal(predict(fit, data[3:4, ]), fitted(fit)[3:4], label = deparse1(term))
    }
  }
})
