test_that("each dummy names the levels that it compares, whatever the coding", {
  data <- data.frame(y = rep(c(10, 20, 50), each = 4) + c(-1, 1), dose = factor(rep(0:2, each = 4)))
  for (coding in list(contr.treatment(3, base = 3), "contr.SAS", contr.SAS(3))) {
    fit <- regress(y ~ dose, data, contrasts = list(dose = coding))
    expect_match(apa_report(fit), "40.00 units lower where dose was 0 than where it was 2")
    expect_match(apa_report(fit), "30.00 units lower where dose was 1 than where it was 2")
    expect_equal(stub_text(apa_table(fit), "term"), c("Constant", "dose: 0", "dose: 1"))
  }
})

test_that("a fit outlives the function that coded its factor", {
  assign("contr.mine", function(n, ...) contr.sum(n), globalenv())
  fit <- regress(weight ~ group, PlantGrowth, contrasts = list(group = "contr.mine"))
  rm("contr.mine", envir = globalenv())
  expect_equal(anova(unserialize(serialize(fit, NULL))), anova(lm(weight ~ group, PlantGrowth)))
})

test_that("a factor is tested whole before its dummies, and idle predictors share a sentence", {
  formula <- mpg ~ wt + factor(cyl) + drat + vs
  f <- drop1(lm(formula, mtcars), test = "F")["factor(cyl)", "F value"]
  report <- apa_report(regress(formula, mtcars), number = 2)
  expect_match(report, sprintf("Table 2 gives.*as a whole, cyl was .* = %.2f.*cyl was 6", f))
  expect_match(report, "were not significant: drat, B = .*; and vs [(]1 vs. 0[)], B = ")
  expect_length(strsplit(report, "\n\n")[[1]], 4)
})

test_that("a beta has its word and its raw units, and a share has one rounding", {
  report <- apa_report(regress(mpg ~ wt, mtcars))
  change <- -coef(lm(mpg ~ wt, mtcars))[[2]] * sd(mtcars$wt)
  expect_match(report, "was large for wt")
  expect_match(
    report, sprintf("wt [(]%.2f units[)] went with %.2f units less", sd(mtcars$wt), change)
  )
  expect_match(report, "75% of the variance, R. = .75")
  expect_match(apa_report(regress(mpg ~ I(wt * 1e9), mtcars)), "B = -0.0000000053,")
})

test_that("0 and 1 are two groups, and advice about codes is a warning", {
  skip_if_not_installed("haven")
  expect_match(apa_report(regress(mpg ~ am, mtcars)), "higher where am was 1 than where it was 0")
  data <- transform(mtcars, gear = haven::labelled(gear, c(A = 3, B = 4, C = 5)))
  expect_warning(table <- apa_table(regress(mpg ~ gear, data)), "`gear` .* use factor")
  expect_no_match(capture.output(print(table)), "factor")
})

test_that("a bootstrap's intervals go in the text and table of its own fit alone", {
  fit <- regress(mpg ~ wt + hp, mtcars)
  resampled <- withr::with_seed(1, bootstrap_coefficients(fit, 200, level = .9))
  expect_equal(apa_table(fit, bootstrap = resampled)$lower, resampled$lower)
  expect_match(apa_report(fit, bootstrap = resampled), fixed = TRUE, sprintf(
    "90%% CI [%.2f, %.2f]", resampled$lower[2], resampled$upper[2]
  ))
  expect_error(apa_report(regress(mpg ~ wt, mtcars), bootstrap = resampled), "this same fit")
})

test_that("inside an interaction a factor is not tested as a whole, and its level is named", {
  report <- apa_report(regress(len ~ supp * factor(dose), ToothGrowth))
  expect_no_match(report, "as a whole, dose")
  expect_match(report, "describe supp where dose was 0.5 and dose where supp was OJ")
  expect_match(report, "VIF was 1.00 (apart from a term's own products", fixed = TRUE)
})

test_that("a beta that collinearity inflates gets no word for its size", {
  expect_no_match(apa_report(regress(Employed ~ GNP + Population, longley)), "Judged by")
})

test_that("a subset is told in words", {
  fit <- regress(mpg ~ wt, mtcars, subset = cyl %in% c(4, 6) & !is.na(hp))
  expect_match(apa_report(fit), "for which cyl is 4 or 6 and hp is not missing were", fixed = TRUE)
})
