test_that("the table is complete with factors and products", {
  table <- apa_table(regress(y ~ enter(a) + enter(g) + enter(a:b), ten))
  full <- lm(y ~ a + g + a:b, ten)
  expect_equal(table$term, c("(Intercept)", "a", names(coef(full))[1:4], names(coef(full))))
  expect_numbers(table[table$model == 3, c("b", "lower", "upper")], c(coef(full), confint(full)))
  expect_equal(sum(table$r_squared_change, na.rm = TRUE), summary(full)$r.squared)
  expect_shows(table, "The reference level of g is p.", "Step", "95% CI")
})

test_that("decimals adapt to keep a small slope's meaning", {
  table <- apa_table(regress(sales ~ adverts + airplay, album_sales))
  expect_shows(table, "adverts 0.087 0.073 0.101 0.007 .52", "airplay 3.59 3.02 4.15 0.29 .55")
})

test_that("one set of labels serves several analyses, and a slip is still caught", {
  fit <- regress(mpg ~ wt + qsec, mtcars)
  labels <- c(mpg = "Economy", wt = "Weight", hp = "Power")
  expect_identical(apa_report(fit, labels = labels), apa_report(fit, labels = labels[1:2]))
  expect_output(print(apa_table(fit, labels = labels)), "Predicting Economy")
  expect_refused(apa_table(fit, labels = c(labels, qsek = "Time")), "Did you mean `qsec`")
  expect_refused(apa_table(fit, labels = labels[3]), "`hp`, which is not in this analysis")
})
