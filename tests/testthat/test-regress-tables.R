test_that("each F change uses its own model's error", {
  summary <- table_of(regress(y ~ enter(a) + enter(b) + enter(c), ten), "model_summary")
  expect_rounds_to(summary$f_change, c(44.161, 12.739, 2.979))
  expect_equal(summary$std_error[1], sigma(lm(y ~ a, ten)))
  expect_rounds_to(summary$std_error[1], 2.1455, 4)
})

test_that("a factor has its own degrees of freedom", {
  summary <- table_of(regress(y ~ enter(a) + enter(g), ten), "model_summary")
  expect_rounds_to(unlist(summary[2, c("f_change", "df1", "df2", "p_change")]), c(.538, 2, 6, .610))
})

test_that("suppression is computed and pointed out", {
  fit <- regress(y ~ a + b, ten)
  table <- table_of(fit, "coefficients")
  expect_rounds_to(c(table$zero_order[3], table$part[3], table$beta[2]), c(.586, -.315, 1.385))
  expect_shows(fit, "sign is the reverse", "suppression")
})

test_that("betas are the same for a factor and hand-made dummies", {
  dummies <- transform(ten, q = as.numeric(g == "q"), r = as.numeric(g == "r"))
  for (fit in list(regress(y ~ a + g, ten), regress(y ~ a + q + r, dummies))) {
    expect_rounds_to(table_of(fit, "coefficients")$beta[-1], c(.934, -.050, -.168))
  }
})

test_that("footnotes explain products, the origin and the reference level", {
  product <- regress(y ~ a * b, ten)
  expect_rounds_to(table_of(product, "coefficients")$beta[4], -.170)
  expect_shows(product, "standardizes the product itself")
  origin <- regress(y ~ 0 + a, ten)
  expect_rounds_to(table_of(origin, "model_summary")$r_squared, .966)
  expect_shows(origin, "CANNOT be compared")
  expect_equal(coef(regress(y ~ g, ten))[[1]], 10)
  expect_shows(regress(y ~ g, ten), "The reference level of g is p.")
  expect_shows(regress(Ozone ~ Wind, airquality), "37 of 153 cases were left out")
})

test_that("the tables follow their definitions on random data", {
  for (seed in 1:5) {
    data <- numeric_data(seed, 40, 4, .5)
    tables <- output_tables(regress(y ~ enter(x1 + x2) + enter(x3 + x4), data), level = .9)
    first <- lm(y ~ x1 + x2, data)
    full <- lm(y ~ ., data)
    last <- tables$coefficients[tables$coefficients$model == 2, ]
    expect_numbers(
      last[c("b", "se", "t", "p", "lower", "upper")],
      c(coef(summary(full)), confint(full, level = .9))
    )
    expect_numbers(last$vif[-1], diag(solve(cor(data[-1]))))
    rest <- residuals(lm(x4 ~ x1 + x2 + x3, data))
    expect_numbers(
      last[5, c("part", "partial")], cor(rest, cbind(data$y, residuals(lm(y ~ . - x4, data))))
    )
    expect_numbers(
      tables$model_summary[1, c("aic", "sbc", "cp")],
      c(
        extractAIC(first)[2], extractAIC(first, k = log(40))[2], extractAIC(first, sigma(full)^2)[2]
      )
    )
    expect_equal(tables$model_summary$durbin_watson[2], sum(diff(resid(full))^2) / deviance(full))

    added <- lm(scale(y) ~ scale(x1) + scale(x2) + scale(x3), data)
    expect_numbers(
      tables$excluded_variables[1, c("beta_in", "t", "p", "min_tolerance")],
      c(coef(summary(added))[4, -2], 1 / max(diag(solve(cor(data[2:4])))))
    )
    x <- model.matrix(full)
    dimensions <- tables$collinearity[tables$collinearity$model == 2, ]
    expect_equal(unique(dimensions$eigenvalue), eigen(cov2cor(crossprod(x)))$values)
    expect_numbers(tapply(dimensions$proportion, dimensions$term, sum), rep(1, 5))
    cells <- tables$coefficient_correlations[tables$coefficient_correlations$model == 2, ]
    expect_equal(cells$covariance, vcov(full)[cbind(cells$term, cells$with)])
    expect_equal(tables$correlations$p[2], cor.test(data$y, data$x1)$p.value)
    expect_numbers(tables$descriptives$sd, sapply(data, sd))
  }
})

test_that("statistics picks tables and columns", {
  fit <- regress(y ~ enter(a) + enter(b), ten)
  expect_named(output_tables(fit, "anova"), "anova")
  expect_named(output_tables(fit, "ci")$coefficients[-(1:7)], c("lower", "upper"))
  expect_named(
    output_tables(fit, "default"),
    c("variables_entered", "model_summary", "anova", "coefficients", "excluded_variables")
  )
  expect_equal(unique(table_of(fit, "coefficients", models = 2)$model), 2)
  expect_refused(output_tables(fit, "colin"), "Did you mean `collin`")
  expect_refused(output_tables(fit, level = 95), "between 0 and 1")
  expect_refused(output_tables(lm(y ~ a, ten)), "no tables")
})

test_that("a long list of outliers prints its worst and counts the rest", {
  table <- table_of(regress(y ~ ., numeric_data(1, 2000, 1)), "casewise", outliers = 1)
  expect_gt(nrow(table), 500)
  expect_shows(table, paste(nrow(table) - 50, "more cases"))
})
