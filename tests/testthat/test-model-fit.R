test_that("a fit saved in each released format opens whole", {
  expected <- regress(Ozone ~ enter(Wind) + stepwise(Temp + factor(Month)), airquality)
  saved <- readRDS(test_path("fixtures", "fit-format-1.rds"))
  expect_equal(saved$plumbline$format, 1)
  expect_equal(output_tables(saved), output_tables(expected))
  expect_equal(case_statistics(saved), case_statistics(expected))
  expect_equal(refit_without(saved)$changes, refit_without(expected)$changes)
  expect_equal(anova(saved), anova(lm(formula(expected), airquality)))
})

test_that("a fit from a later format is refused", {
  fit <- regress(y ~ a, ten)
  fit$plumbline$format <- fit_format + 1L
  expect_refused(output_tables(fit), "newer plumbline")
})

holds <- function(x, text) length(grepRaw(text, serialize(x, NULL), fixed = TRUE)) > 0

test_that("a saved result holds no column that it does not use", {
  data <- transform(ten, email = paste0(a, "@example.org"))
  run <- run_syntax(data = data, quiet = TRUE, text = c(
    "COMPUTE z = a * b.", "REGRESSION /DEP y /STEPWISE a z.", "ONEWAY y BY g.", "CORR y a.",
    "SORT CASES BY c.", "SPLIT FILE BY c.", "REGRESSION /DEP y /ENTER a.", "DESCRIPTIVES y."
  ))
  for (result in run$results) expect_false(holds(result, "@example"))
  expect_equal(add1(run$results[[1]], ~ . + I(a^2))$RSS[1], deviance(run$results[[1]]))

  # lm() holds a function's variables only if the formula was written there.
  analyses <- list(regress, oneway_anova, function(...) regress(..., by = as.formula("~c")))
  for (analyse in analyses) {
    within <- function(formula, private) analyse(formula, private)
    expect_false(holds(within(as.formula("y ~ g", globalenv()), data), "@example"))
  }
  from_text <- function(private) regress("y ~ a", private)
  expect_equal(holds(from_text(data), "@example"), holds(lm("y ~ a", data), "@example"))
})

test_that("every kind of result that 0.1.0 saved opens whole", {
  withr::local_pdf(NULL)
  saved <- readRDS(test_path("fixtures", "results-format-1.rds"))
  for (name in names(saved)) {
    tables <- lapply(list(saved[[name]], analysed(name)), output_tables)
    expect_named(tables[[1]], names(tables[[2]]))
    for (table in names(tables[[1]])) {
      old <- c(tables[[1]][[table]][])
      expect_equal(old, c(tables[[2]][[table]][names(old)]), label = paste(name, table))
    }
  }
})
