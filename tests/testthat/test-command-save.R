test_that("SAVE uses SPSS's names, and scores the cases that SELECT leaves out", {
  fit <- "REGRESSION /DEPENDENT y /METHOD=ENTER b a /SAVE ZRESID COOK(d) DFBETA MCIN."
  data <- run(fit, sub("COOK(d)", "", fit, fixed = TRUE))$data
  expected <- lm(y ~ b + a, ten)
  expect_numbers(
    data[c("ZRE_2", "d", "DFB0_1", "DFB1_1", "DFB2_1")],
    c(resid(expected) / sigma(expected), cooks.distance(expected), dfbeta(expected))
  )
  expect_numbers(data[c("LMCI_1", "UMCI_1")], predict(expected, interval = "confidence")[, -1])
  scored <- run("REGRESSION /SELECT=c EQ 1 /DEPENDENT y /METHOD=ENTER a /SAVE PRED RESID.")$data
  expect_numbers(scored$RES_1, ten$y - predict(lm(y ~ a, ten, c == 1), ten))
})

test_that("cases without weight are saved as missing, and z scores can be named", {
  fit <- "REGRESSION /DEP y /ENTER a /SAVE PRED."
  expected <- replace(unname(predict(lm(y ~ a, ten, c == 1), ten)), ten$c == 0, NA)
  expect_equal(run(sub("/DEP", "/REGWGT c /DEP", fit))$data$PRE_1, expected)
  result <- run("WEIGHT BY c.", fit, "DESCRIPTIVES a y (zy) b.")
  expect_named(result$data, c(names(ten), "PRE_1", "zy"))
  expect_equal(result$data$PRE_1, expected)
  expect_numbers(result$data$zy, scale(replace(ten$y, ten$c == 0, NA)))
  expect_same_from_code(result)
  expect_equal(run("SPLIT FILE BY a.", "DESCRIPTIVES y /SAVE.")$data$Zy, rep(NA_real_, 10))
})

test_that("a second z score of a variable is ZSC001", {
  expect_named(run("DESC y /SAVE.", "DESC y /SAVE.")$data, c(names(ten), "Zy", "ZSC001"))
})
