test_that("the write-up gives the odds worked by hand, the right way round", {
  cells <- data.frame(
    arm = c("control", "control", "drug", "drug"), cured = c("no", "yes", "no", "yes"),
    n = c(30, 10, 15, 25)
  )
  fit <- logistic_regression(cured ~ arm, cells, frequencies = n)
  phrases <- c(
    "the odds that cured was yes rather than no (N = 80). That was so for 35 of the cases (43.8%).",
    "fitted significantly better than one with no predictors",
    "classified 68.8% of the cases correctly, where always guessing the",
    "more common outcome gives 56.3%",
    "5.00 times as high where arm was drug as where it was control, OR = 5.00, 95% CI [1.91, 13.06]"
  )
  for (phrase in phrases) expect_match(told(fit), phrase, fixed = TRUE)
  expect_no_match(told(fit), "risk|likely to be cured")
  expect_shows(apa_table(fit), "arm: drug 1.61 0.49 10.79 1 .001 5.00 1.91 13.06")
})

test_that("a slope is read for each unit, and an absent one is not claimed", {
  data <- binary_data(1)
  ratio <- sprintf("%.2f", exp(coef(glm(y ~ b + off, binomial, data))[["b"]]))
  text <- told(logistic_regression(y ~ enter(off) + enter(b), data), labels = c(b = "load"))
  expect_match(
    text, paste("unit of load, the odds that y was 1 were", ratio, "times"), fixed = TRUE
  )
  expect_match(text, "not significantly related to off")
  expect_match(text, "adding off did not improve the fit.*adding load improved the fit")
  expect_match(told(logistic_regression(y ~ off, data)), "did not fit significantly better")
  expect_match(told(logistic_regression(y ~ a * g, data)), "describe a where g was p")
})

test_that("nothing is claimed that the model cannot show", {
  data <- binary_data(1)
  expect_no_match(told(logistic_regression(y ~ g, data)), "Hosmer|predicted probabilities|multiple")
  expect_match(told(logistic_regression(y ~ 0 + g, data)), "than even odds.*Exp[(]B[)] = ")
  expect_match(
    told(logistic_regression(I(b > 5) ~ a, data)), "the odds that b > 5 (N", fixed = TRUE
  )
  gap <- suppressWarnings(logistic_regression(y ~ g * s, data, subset = g != "r" | s != "u"))
  expect_no_match(told(gap), "coefficients describe")
  data$y <- withr::with_seed(1, runif(300) < plogis((data$b - 4)^2 / 4 - 1))
  expect_match(told(logistic_regression(y ~ a + b, data)), "in the logit. It concerned b.")
})
