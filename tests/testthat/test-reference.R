reference_checks <- function() {
  checks <- new.env()
  sys.source(file.path(reference_folder(), "compare.R"), checks)
  checks
}

reference_cases <- function() dir(file.path(reference_folder(), "spss"), full.names = TRUE)

run_reference_case <- function(folder) {
  file <- file.path(reference_folder(), "data", paste0(basename(folder), ".csv"))
  scope <- list2env(list(data = read.csv(file, check.names = FALSE)))
  suppressWarnings(sys.source(file.path(folder, "call.R"), scope))
  scope
}

test_that("every number agrees with SPSS's own output", {
  checks <- reference_checks()
  for (folder in reference_cases()) {
    result <- run_reference_case(folder)
    cells <- checks$compare_cells(folder, result$fit, result$tables)
    expect_equal(cells[!cells$ok, ], cells[0, ], label = basename(folder))
  }
})

test_that("the order of entry and the footnotes on predictors are SPSS's", {
  for (folder in reference_cases()) {
    if (!file.exists(file.path(folder, "text.csv"))) next
    text <- read.csv(file.path(folder, "text.csv"))
    tables <- run_reference_case(folder)$tables
    entered <- text[text$column %in% "Variables Entered", ]
    if (nrow(entered) == 0) next
    expect_equal(tables$variables_entered$entered[entered$model], entered$text)
    if (max(entered$model) <= 12) {
      expect_shows(tables$model_summary, grep("^Predictors:", text$text, value = TRUE))
    }
  }
})

test_that("rows come in SPSS's order", {
  for (folder in reference_cases()) {
    cells <- read.csv(file.path(folder, "expected.csv"))
    tables <- run_reference_case(folder)$tables
    for (name in intersect(c("coefficients", "excluded_variables"), cells$table)) {
      ours <- paste0("model=", tables[[name]]$model, ";term=", tables[[name]]$term)
      expect_equal(ours, unique(cells$row[cells$table == name]), label = basename(folder))
    }
  }
})

test_that("NIST's problems come within a digit of exact arithmetic", {
  checks <- reference_checks()
  expect_output(passed <- checks$check_nist(reference_folder()), "SmLs09")
  expect_true(passed)
})

test_that("the London pubs have the lecture's influential case", {
  pubs <- setNames(read.csv(file.path(reference_folder(), "data", "pubs.csv"))[1:2], c("x", "y"))
  fit <- regress(y ~ x, pubs)
  expect_rounds_to(unlist(case_statistics(fit)[8, c("zresid", "cook")]), c(-.28, 227.14), 2)
  expect_rounds_to(c(coef(fit)[2], coef(update(fit, subset = -8))[2]), c(14.34, 100), 2)
})

test_that("SPSS's other runs of these procedures agree, through their syntax", {
  skip_if_not_installed("haven")
  folder <- file.path(reference_folder(), "procedures")
  runs <- dir(folder, "^(regression|oneway|descriptives|logistic)", full.names = TRUE)
  runs <- runs[file.exists(file.path(runs, "cells.csv"))]
  expect_output(passed <- reference_checks()$check_procedures(runs), "runs agree")
  expect_true(passed)
})
