test_that("small data may be changed in place after an analysis", {
  skip_if_not_installed("data.table")
  data <- rlang::duplicate(mtcars)
  fit <- regress(mpg ~ log(hp) + wt, data)
  groups <- oneway_anova(mpg ~ cyl, data)
  table <- data.table::as.data.table(mtcars)
  within <- with(table, regress(mpg ~ wt))
  data.table::setorder(data, "qsec")
  data.table::set(table, 1:5, "wt", 0)
  expect_rounds_to(sum(residuals(fit)^2), 158.6, 1)
  expect_equal(output_tables(groups), output_tables(oneway_anova(mpg ~ cyl, mtcars)))
  expect_numbers(residuals(within), residuals(lm(mpg ~ wt, mtcars)))
})

test_that("large data that was changed in place is refused by all that reads its rows", {
  skip_if_not_installed("data.table")
  withr::local_pdf(NULL)
  changes <- list(
    function(data) data.table::setorder(data, "x2"),
    function(data) data.table::set(data, 70000L, "y", data$y[70000] + 1e-9),
    function(data) data.table::set(data, 1:2, "y", data$y[2:1]),
    function(data) data.table::set(data, 1:1024, "y", -data$y[1:1024])
  )
  readers <- list(
    function(fit) sum(residuals(fit)), function(fit) sum(effects(fit)), model.frame, predict,
    case_statistics, assumptions,
    plot,
    bootstrap_coefficients, function(fit) refit_without(fit, 1), function(fit) plot(fit, "matrix")
  )
  for (change in changes) {
    data <- transform(numeric_data(1, 130001, 2), g = rep_len(1:3, 130001))
    fit <- regress(y ~ x1 + g, data)
    pairwise <- regress(y ~ x1, data, missing = "pairwise")
    others <- list(oneway_anova(y ~ g, data), correlation_table(~ y + x1, data))
    expect_equal(hatvalues(fit), hatvalues(lm(y ~ x1 + g, data)))
    change(data)
    for (read in readers) expect_refused(read(fit), "`y` was changed in place")
    expect_refused(sum(residuals(pairwise)), "changed in place")
    for (other in others) expect_refused(output_tables(other), "changed in place")
  }
})

test_that("a fingerprint does not depend on the threads or the processor", {
  data <- transform(numeric_data(1, 200003, 1), k = 1:200003)
  fit <- regress(y ~ ., data)
  withr::local_options(plumbline.threads = 1, plumbline.vector_width = 2)
  expect_equal(residuals(fit), residuals(lm(y ~ ., data)))
})
