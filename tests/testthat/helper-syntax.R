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

# Some of the data's variables as plain vectors, after checking that the code shown gives the same.
ran <- function(..., data = ten) {
  result <- run(..., data = data)
  expect_same_from_code(result, data)
  lapply(result$data, function(x) as.vector(unclass(x)))
}

inline <- function(variables, ...) {
  c(paste0("DATA LIST LIST /", variables, "."), "BEGIN DATA", ..., "END DATA.")
}

computed <- function(expression, data = data.frame(a = 1)) {
  ran(paste("COMPUTE v =", expression, "."), data = data)$v
}
