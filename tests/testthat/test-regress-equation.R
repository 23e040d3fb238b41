test_that("the equation is written as text and as LaTeX", {
  fit <- regress(sales ~ adverts + airplay, album_sales)
  expect_equal(
    as.vector(model_equation(fit)),
    "Predicted sales = 41.124 + 0.087 \u00d7 adverts + 3.589 \u00d7 airplay"
  )
  expect_equal(
    model_equation(regress(I(-y) ~ 0 + a_b, transform(ten, a_b = y / 1e14)), "latex"),
    "\\widehat{\\textrm{I(-y)}} = -1.000 \\times 10^{14} \\times \\textrm{a\\_b}"
  )
})

test_that("the equation keeps the digits that its predictions need", {
  data <- transform(data.frame(year = 1990:2020), y = (year - 2005)^2 / 47 + sin(year) / 3)
  fit <- regress(y ~ year + I(year^2), data)
  right_side <- sub(".*= ", "", gsub("\u00d7", "*", model_equation(fit)))
  expect_lt(max(abs(eval(str2lang(right_side), data) - fitted(fit))), .03 * sd(data$y))
  expect_match(model_equation(regress(y ~ g, ten)), "[g: q]", fixed = TRUE)
})
