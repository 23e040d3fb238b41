album <- regress(sales ~ enter(adverts) + enter(airplay + image), album_sales)

test_that("the report gives the lecture's numbers, and no causes", {
  report <- apa_report(album)
  phrases <- c(
    "N = 200", "F(3, 196) = 129.50, p < .001", "F(2, 196) = 96.45",
    "B = 0.085, 95% CI [0.071, 0.099]", "t(196) = 4.55"
  )
  for (phrase in phrases) expect_match(report, phrase, fixed = TRUE)
  expect_no_match(report, "caus|effect of|leads to|increase[sd]")
  expect_match(
    apa_report(regress(Ozone ~ stepwise(Wind + Temp), airquality)),
    "Of 153 cases, 37 were left out.*exploratory"
  )
  expect_match(
    apa_report(regress(weight ~ group, PlantGrowth)),
    "did not differ significantly between cases where group was trt1"
  )
  expect_match(apa_report(regress(mpg ~ wt * hp, mtcars)), "wt where hp was 0 and hp where wt")
  expect_match(apa_report(regress(Volume ~ Girth, trees)), "about linearity|problem with linearity")
  groups <- apa_report(oneway_anova(count ~ spray, InsectSprays, "games_howell"))
  expect_match(
    groups,
    "F\\(5, 66\\) = 34.70.*Welch's test.*F\\(5, 30.04\\) = 36.07.*A was higher than C by 12.42"
  )
})

test_that("no kind of fit leaves a hole in its report", {
  data <- mixed_data(1, missing = 2)
  formulas <- c(
    lapply(1:25, random_formula), y ~ 1, y ~ stepwise(off), I(2 * a) ~ a, y ~ backward(a + off + g)
  )
  for (formula in formulas) {
    fit <- suppressWarnings(regress(formula, data))
    expect_no_match(apa_report(fit), "NA|NULL|= [,.]( |$)|  ")
    expect_shows(apa_table(fit), "Note.")
  }
})

test_that("a labelled dichotomy is written up as two groups", {
  data <- ten
  data$c <- labelled_spss(ten$c, "Course", labels = c(No = 0, Yes = 1))
  expect_match(
    apa_report(regress(y ~ a + c, data)), "Course [(]Yes vs. No[)] was not significant"
  )
  expect_shows(apa_table(regress(y ~ a + c, data)), "Course is coded 0 = No, 1 = Yes.")
})
