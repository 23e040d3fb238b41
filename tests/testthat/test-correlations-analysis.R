test_that("pairwise and listwise correlations equal base R's", {
  data <- airquality[1:4]
  for (missing in c("pairwise", "listwise")) {
    table <- table_of(correlation_table(~., data, missing = missing), "correlations")
    used <- if (missing == "listwise") na.omit(data) else data
    expect_numbers(table$r, cor(used, use = "pairwise"))
    expect_numbers(table$covariance, cov(used, use = "pairwise"))
    expect_numbers(table$n, crossprod(!is.na(used)))
    expect_equal(table$p_one_tailed[2], cor.test(used[[1]], used[[2]], "greater")$p.value)
  }
  large <- numeric_data(1, 30000, 6, .4) + 1e6
  large[cbind(1:7000, 1:7)] <- NA
  expect_numbers(
    table_of(correlation_table(~., large), "correlations")$r, cor(large, use = "pairwise")
  )
})

test_that("partial and part correlations are those of residuals", {
  data <- mixed_data(1, missing = 2)
  used <- na.omit(data[c("y", "a", "b", "g")])
  rest <- residuals(lm(cbind(y, a) ~ b + g, used))
  run <- function(...) {
    table_of(correlation_table(~ y + a, data, ~ b + g + I(2 * b), ...), "correlations")
  }
  test <- summary(lm(y ~ a + b + g, used))
  expect_numbers(run()[2, c("r", "p", "df")], c(cor(rest)[1, 2], coef(test)[2, 4], test$df[2]))
  expect_equal(run(type = "part")$r[2:3], c(cor(used$y, rest[, 2]), cor(used$a, rest[, 1])))
})

test_that("the table has SPSS's stars, and explains a constant", {
  result <- correlation_table(~ y + a + b + I(0 * c), ten)
  expect_shows(
    result, ".920**", "significant at the 0.01 level", "at least one of the variables is constant"
  )
  expect_shows(summary(result), "Sum of Squares and Cross-products", "Descriptive Statistics")
  withr::local_pdf(NULL)
  expect_equal(dim(plot(correlation_table(~ y + a, ten))), c(10, 3))
  expect_refused(correlation_table(~ y + g, ten), "`g` is a factor")
  expect_refused(correlation_table(~ y * a, ten), "joined by \\+")
})

test_that("frequencies and groups work as in regress()", {
  plain <- function(...) table_of(correlation_table(~ y + a, ...), "correlations")[]
  expect_equal(plain(ten, frequencies = b), plain(ten[rep(1:10, ten$b), ]))
  expect_equal(plain(ten, by = ~c)$r[6], cor(ten[ten$c == 1, 1:2])[2])
})

test_that("rank correlations agree with cor.test(), with ties, gaps and frequencies", {
  for (method in c("spearman", "kendall")) {
    ranked <- function(...) table_of(correlation_table(..., method = method), "correlations")
    theirs <- cor.test(~ Ozone + Solar.R, airquality, method = method, exact = FALSE)
    ours <- ranked(~ Ozone + Solar.R, airquality)
    expect_numbers(ours[2, c("r", "p")], theirs[c("estimate", "p.value")])
    weighted <- correlation_table(~ cyl + gear, mtcars, frequencies = carb, method = method)
    repeated <- ranked(~ cyl + gear, mtcars[rep(1:32, mtcars$carb), ])
    expect_numbers(table_of(weighted, "correlations")[c("r", "p")], repeated[c("r", "p")])
  }
  ours <- table_of(correlation_table(~ mpg + hp, mtcars), "correlations")
  expect_numbers(ours[2, c("lower", "upper")], cor.test(mtcars$mpg, mtcars$hp)$conf.int)
})
