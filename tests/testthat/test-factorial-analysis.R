unbalanced <- function(seed, n = 90) {
  withr::with_seed(seed, {
    a <- factor(sample(c("p", "q", "r"), n, TRUE, 3:1))
    b <- factor(sample(c("u", "v"), n, TRUE))
    x <- rnorm(n, 5)
    data.frame(a, b, x, y = 2 * (a == "q") + (b == "v") + x + rnorm(n))
  })
}

test_that("Types II and III agree with car, whatever the contrasts", {
  skip_if_not_installed("car")
  for (seed in 1:3) {
    data <- unbalanced(seed)
    theirs <- lm(y ~ a * b + x, data, contrasts = list(a = "contr.sum", b = "contr.sum"))
    for (type in 2:3) {
      expected <- car::Anova(theirs, type = type)
      ours <- table_of(regress(y ~ a * b + x, data), "effects", type = type)
      expect_equal(ours$f, expected[ours$term, "F value"])
      whole <- table_of(factorial_anova(y ~ a * b + x, data, type = type), "effects")
      expect_equal(whole$ss[match(ours$term, whole$term)], expected[ours$term, "Sum Sq"])
    }
  }
})

test_that("a factor's test is adjusted for the terms after it too", {
  fit <- regress(bwt ~ factor(race) + lwt + smoke, MASS::birthwt)
  expect_rounds_to(table_of(fit, "effects")$f[1], 8.68, 2)
  expect_rounds_to(table_of(fit, "effects", type = 1)$f[1], 5.42, 2)
})

test_that("adjusted means and their comparisons agree with emmeans", {
  skip_if_not_installed("emmeans")
  data <- unbalanced(4)
  theirs <- emmeans::emmeans(lm(y ~ a * b + x, data), ~ a | b)
  for (adjust in c("bonferroni", "sidak", "tukey")) {
    ours <- output_tables(adjusted_means(factorial_anova(y ~ a * b + x, data), ~ a | b, adjust))
    expect_numbers(ours$means[c("mean", "se")], as.data.frame(theirs)[c("emmean", "SE")])
    expected <- as.data.frame(pairs(theirs, adjust = adjust))
    expect_equal(with(ours$comparisons, p[i < j]), expected$p.value, tolerance = 1e-5)
  }
})

test_that("post hoc tests use the model's error, and contrasts their reference", {
  fit <- factorial_anova(breaks ~ wool * tension, warpbreaks, "tukey", list(tension = "simple_2"))
  theirs <- TukeyHSD(aov(breaks ~ wool * tension, warpbreaks))$tension
  expect_equal(table_of(fit, "comparisons")$p[c(1, 2, 4)], unname(theirs[, 4]), tolerance = 1e-5)
  expect_equal(table_of(fit, "contrasts")$estimate, c(-1, 1) * unname(theirs[c(1, 3), 1]))
  expect_match(told(fit), "observed means by tension, L was higher than M")
  expect_refused(output_tables(fit, vcov = "HC3"), "no robust form")
})

test_that("the paragraph says which means a test is about", {
  cars <- transform(mtcars, am = factor(am))
  said <- told(factorial_anova(mpg ~ am * wt, cars))
  expect_match(said, "main effect of am at wt = 0 was significant")
  expect_match(said, "were am 0 .* and am 1 .* of their own, which was not significant, .* = .138")
  expect_no_match(told(factorial_anova(y ~ a * b + x, unbalanced(1))), "of their own")
  expect_match(told(factorial_anova(y ~ a / b, unbalanced(1))), "effect of b within a was")
  logged <- adjusted_means(regress(mpg ~ am + log(wt) + hp + I(hp^2), cars), ~am)
  expect_match(told(logged), "those at .*wt.* = 1.12 and hp = 146.69\\.")
})

test_that("empty cells and a measurement among the factors are named", {
  fit <- expect_silent(factorial_anova(mpg ~ factor(cyl) * factor(gear), mtcars))
  expect_shows(fit, "Of the 9 cells, 1 had no cases", "Empty cells")
  expect_match(told(adjusted_means(fit, ~cyl)), "no estimate for cyl 8")
  expect_shows(factorial_anova(bwt ~ factor(lwt), MASS::birthwt), "lwt is a factor of 75 levels")
})
