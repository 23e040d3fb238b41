run <- function(..., data = ten) run_syntax(text = c(...), data = data, quiet = TRUE)

# The generated code, run as a user would with only the exported functions.
rerun <- function(result, data) {
  withr::local_pdf(NULL)
  scope <- list2env(list(data = data), parent = globalenv())
  suppressWarnings(eval(parse(text = result$code), scope))
  scope
}

expect_same_from_code <- function(result, data = ten) {
  scope <- rerun(result, data)
  expect_equal(scope$data, result$data)
  if (length(result$results) > 0) {
    expect_equal(
      output_tables(scope$result), output_tables(result$results[[length(result$results)]])
    )
  }
}
