entered <- function(fit) table_of(fit, "variables_entered")$entered

test_that("terms outside a marker form the first block, and all blocks share one sample", {
  data <- transform(ten, b = replace(b, 3, NA))
  fit <- regress(y ~ enter(b) + a, data)
  expect_equal(entered(fit), c("a", "b"))
  expect_equal(table_of(fit, "model_summary")$r_squared[1], summary(lm(y ~ a, ten[-3, ]))$r.squared)
  expect_equal(formula(fit), y ~ a + b)
})

test_that("a dot is every column not named elsewhere in the call", {
  expect_named(
    coef(regress(y ~ enter(log(a)) + enter(.), ten[1:4], weights = b))[-1], c("log(a)", "c")
  )
  expect_named(coef(regress(y ~ enter(.) - g, ten, subset = c >= 0))[-1], c("a", "b"))
  expect_equal(coef(regress(y ~ ., ten, weights = 1 / a)), coef(lm(y ~ ., ten, weights = 1 / a)))
  expect_equal(coef(regress(y ~ .^2 - a:b, ten[1:4])), coef(lm(y ~ .^2 - a:b, ten[1:4])))
  expect_equal(coef(regress(y ~ ., ten, subset = a > 1)), coef(lm(y ~ ., ten, subset = a > 1)))
})

test_that("offsets, no constant and a variable named like a marker work with blocks", {
  data <- transform(ten, test = b)
  fit <- regress(y ~ 0 + offset(c) + enter(a) + enter(test + a:test), data)
  expect_equal(coef(fit), coef(lm(y ~ 0 + offset(c) + a * test, data)))
})

test_that("remove() and test() follow SPSS", {
  fit <- regress(y ~ enter(a + b + c) + remove(b + c), ten)
  expected <- anova(lm(y ~ a, ten), lm(y ~ a + b + c, ten))
  change <- table_of(fit, "model_summary")[2, ]
  expect_numbers(
    change[c("f_change", "df1", "df2", "p_change")], c(expected$F[2], 2, 6, expected$`Pr(>F)`[2])
  )
  expect_lt(change$r_squared_change, 0)
  expect_equal(coef(fit), coef(lm(y ~ a, ten)))

  tests <- table_of(regress(y ~ test(a, b + c), ten), "subset_tests")
  expect_equal(tests$f, c(drop1(lm(y ~ a + b + c, ten), test = "F")["a", "F value"], expected$F[2]))
  expect_equal(table_of(regress(y ~ test((a) + (b + c)), ten), "subset_tests")$f, tests$f)
})

test_that("a redundant term returns when what made it so is removed", {
  data <- transform(ten, t = a + b)
  expect_equal(coef(regress(y ~ enter(a + b + t) + remove(a), data)), coef(lm(y ~ b + t, data)))
})

test_that("malformed blocks are refused", {
  expect_refused(regress(y ~ enter(a):b, ten), "must stand on its own")
  expect_refused(regress(y ~ enter(stepwise(a)), ten), "must stand on its own")
  expect_refused(regress(y ~ enter(a, b), ten), "joined by \\+")
  expect_refused(regress(y ~ enter(a) + remove(b), ten), "no earlier block")
  expect_refused(regress(y ~ enter(a) + stepwise(.), ten[1:2]), "has no terms")
  expect_refused(regress(y ~ enter(a:g) + enter(a), ten), "coding of a:g would change")
})

test_that("the outcome is left out of its own predictors, as in lm", {
  for (formula in c(y ~ y + a, y ~ stepwise(y + a))) {
    fit <- expect_cautioned(regress(formula, ten), "cannot predict itself")
    expect_equal(coef(fit), coef(lm(y ~ a, ten)))
  }
})

test_that("update() can add a block or change the outcome, and keep the others", {
  fit <- regress(y ~ enter(a) + enter(b), ten)
  expect_equal(entered(update(fit, . ~ . + enter(c), subset = -1)), c("a", "b", "c"))
  logged <- update(fit, log(.) ~ .)
  expect_equal(entered(logged), c("a", "b"))
  expect_equal(coef(logged), coef(lm(log(y) ~ a + b, ten)))
})
