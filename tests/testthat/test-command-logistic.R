data <- transform(binary_data(1)[c("y", "a", "b", "i", "s", "g")], g = as.numeric(g))

test_that("blocks, products and SPSS's reference categories are kept", {
  result <- run(
    "LOGISTIC REGRESSION VARIABLES y /METHOD=ENTER a s g /METHOD=ENTER a*g b BY b",
    "/CONTRAST (g)=Indicator(2) /PRINT=GOODFIT CI(90) /CRITERIA=PIN(.05) ITERATE(20) CUT(.3).",
    data = data
  )
  expect_same_from_code(result, data)
  coded <- transform(data, s = s == "u", g = relevel(factor(g), "2"))
  expected <- exact_glm(y ~ a + s + g + I(b^2) + a:g, coded)
  expect_numbers(coef(result$results[[1]]), coef(expected))
  tables <- output_tables(result$results[[1]])
  expect_equal(tables$classification$predicted_1[5], sum(fitted(expected)[data$y == 1] > .3))
  expect_shows(tables$coefficients, "90% C.I.")
})

test_that("WITH, CATEGORICAL, the stepwise methods and SPECIAL contrasts run", {
  result <- run("LOGISTIC REGRESSION y WITH a TO i g /CATEGORICAL=g /BSTEP(WALD).", data = data)
  expect_match(
    paste(result$code, collapse = ""), "backward[(]a [+] b [+] i [+] factor[(]g[)].*\"wald\""
  )
  special <- run("LOGISTIC REGRESSION y WITH g /CONTRAST(g)=SPECIAL(2 -1 -1 0 1 -1).", data = data)
  logits <- qlogis(tapply(data$y, data$g, mean))
  expect_numbers(coef(special$results[[1]])[-1], rbind(c(2, -1, -1), c(0, 1, -1)) %*% logits)
  expect_refused(run("LOGISTIC REGRESSION y.", data = data), "needs an outcome and predictors")
  expect_refused(
    run("LOGISTIC REGRESSION y /FSTEP(LR) a /FSTEP(WALD) b.", data = data), "changing the test"
  )
})

test_that("SAVE uses SPSS's names", {
  saved <- ran(
    "LOGISTIC REGRESSION y /ENTER b a /SAVE=PRED PGROUP LEVER DFBETA DEV(d) /CLASSPLOT.",
    data = data
  )
  expected <- exact_glm(y ~ b + a, data)
  expect_named(saved[-(1:6)], c("PRE_1", "PGR_1", "LEV_1", "d", "DFB0_1", "DFB1_1", "DFB2_1"))
  expect_numbers(
    saved[c("PRE_1", "PGR_1", "LEV_1", "d")],
    c(fitted(expected), fitted(expected) > .5, hatvalues(expected), residuals(expected)),
    tolerance = 1e-6
  )
  selected <- ran("LOGISTIC REGRESSION y /ENTER a /SELECT=g EQ 1 /SAVE=PRED.", data = data)
  expect_numbers(selected$PRE_1, predict(exact_glm(y ~ a, data, subset = g == 1), data, "response"))
})
