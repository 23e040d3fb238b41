test_that("each group gets its own fit, and the tables stack them", {
  fits <- regress(Sepal.Length ~ enter(Petal.Length) + stepwise(.), iris, by = ~Species)
  coefficients <- table_of(fits, "coefficients")
  for (species in levels(iris$Species)) {
    expected <- lm(formula(fits[[species]]), iris[iris$Species == species, ])
    own <- coefficients[coefficients$Species == species, ]
    expect_numbers(
      own$b[own$model == max(own$model)], coef(expected)[own$term[own$model == max(own$model)]]
    )
    expect_equal(coef(update(fits[[species]])), coef(expected))
    expect_numbers(case_statistics(fits)$cook[iris$Species == species], cooks.distance(expected))
  }
  expect_shows(summary(fits), "Species Model", "versicolor")
})

test_that("a failing group is reported, and cases with no group are a group", {
  data <- transform(mixed_data(1), y = replace(y, g == "q", NA), g = replace(g, g == "r", NA))
  fits <- expect_cautioned(regress(y ~ a, data, by = ~g), "g = q could not be analysed")
  expect_named(fits, c("p", "NA"))
  expect_shows(fits, "g = q could not be analysed", "(missing)")
  expect_refused(predict(fits), "one analysis for each group")
})

test_that("several variables make groups, and their names cannot overwrite a column", {
  fits <- regress(y ~ a, transform(mixed_data(1), b = l), by = ~ b + s)
  expect_named(table_of(fits, "coefficients")[1:5], c("by_b", "s", "model", "term", "b"))
  expect_equal(dim(coef(fits)), c(4, 2))
})

test_that("a group is its condition, not its row numbers", {
  data <- transform(iris, day = as.Date("2020-01-01") + as.integer(Species), k = c(1, NA))
  fits <- regress(Sepal.Length ~ Petal.Length, data, by = ~Species)
  finer <- regress(Sepal.Length ~ scale(Petal.Length), data, Sepal.Width > 3, by = ~ day + k)
  data <- data[order(data$Sepal.Width), ]
  expected <- lm(Sepal.Length ~ Petal.Length + Petal.Width, iris[1:50, ])
  expect_equal(coef(update(fits$setosa, . ~ . + Petal.Width)), coef(expected))
  expect_rounds_to(coef(expected)[3], .712)
  expect_equal(coef(update(as_lm(fits$setosa), . ~ . + Petal.Width)), coef(expected))
  expect_equal(nobs(update(fits$setosa, subset = Sepal.Width > 3)), sum(iris[1:50, 2] > 3))
  for (fit in finer) expect_equal(coef(update(fit)), coef(fit))
})
