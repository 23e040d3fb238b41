test_that("effect sizes have limits at which the observed F is the tail", {
  sizes <- table_of(oneway_anova(weight ~ group, PlantGrowth), "effect_sizes")
  fit <- summary(lm(weight ~ group, PlantGrowth))
  expect_equal(sizes$estimate[1:2], c(fit$r.squared, fit$adj.r.squared))
  limits <- c(sizes$lower[1], sizes$upper[1])
  expect_equal(pf(fit$fstatistic[[1]], 2, 27, 30 * limits / (1 - limits)), c(.975, .025))
})
