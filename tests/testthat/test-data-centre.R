test_that("centring is on the analysed cases, keeps the names, and predicts from raw values", {
  fit <- regress(Ozone ~ Wind * Temp + I(Wind^2) + Day, airquality, center = TRUE)
  used <- na.omit(airquality[c("Ozone", "Wind", "Temp", "Day")])
  by_hand <- transform(used, Wind = Wind - mean(Wind), Temp = Temp - mean(Temp))
  expect_equal(coef(fit), coef(lm(Ozone ~ Wind * Temp + I(Wind^2) + Day, by_hand)))
  raw <- lm(Ozone ~ Wind * Temp + I(Wind^2) + Day, used)
  expect_equal(predict(fit, used[1:3, ]), predict(raw, used[1:3, ]))
  expect_equal(predict(as_lm(fit), used[1:3, ]), predict(raw, used[1:3, ]))
  expect_equal(coef(update(fit)), coef(fit))
  expect_shows(fit, "The mean was subtracted from Wind (9.86) and Temp (77.87)")
  expect_match(model_equation(fit), "(Wind - 9.86207):(Temp - 77.8707)", fixed = TRUE)
  expect_match(apa_report(fit), "Temp where Wind was at its mean")
  skip_if_not_installed("emmeans")
  means <- function(fit) summary(emmeans::emmeans(fit, "Wind", at = list(Wind = 5)))$emmean
  expect_equal(suppressMessages(means(fit)), suppressMessages(means(raw)))
})

test_that("each group has its own centre, and frequencies count", {
  fit <- regress(mpg ~ wt * hp, mtcars, frequencies = carb, by = ~am, center = "hp")[["1"]]
  long <- subset(mtcars[rep(1:32, mtcars$carb), ], am == 1)
  expect_equal(coef(fit), coef(lm(mpg ~ wt * hp, transform(long, hp = hp - mean(hp)))))
})

test_that("an interaction has the beta of z-scored variables, and a direction in words", {
  fit <- regress(mpg ~ wt * hp + qsec, mtcars)
  expected <- coef(lm(mpg ~ wt * hp + qsec, as.data.frame(scale(mtcars))))
  expect_numbers(table_of(fit, "coefficients")$beta_z[-1], expected[-1])
  claim <- "slope of wt was %.3f units higher for each additional unit of hp"
  expect_match(apa_report(fit), sprintf(claim, coef(lm(mpg ~ wt * hp + qsec, mtcars))[["wt:hp"]]))
})
