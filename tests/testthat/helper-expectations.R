printed <- function(x, width = 200) {
  withr::local_options(width = width)
  paste(capture.output(print(x)), collapse = "\n")
}

# Wrapping may break a phrase anywhere, so runs of white space count as one space.
expect_shows <- function(x, ...) {
  text <- gsub("\\s+", " ", printed(x, 500))
  for (phrase in c(...)) expect_match(text, phrase, fixed = TRUE)
}

expect_refused <- function(code, pattern) expect_error(code, pattern, class = "plumbline_error")

expect_cautioned <- function(code, pattern) {
  expect_warning(value <- code, pattern, class = "plumbline_warning")
  invisible(value)
}

expect_rounds_to <- function(values, expected, digits = 3) {
  expect_equal(round(unname(values), digits), expected)
}

expect_numbers <- function(values, expected, ...) {
  expect_equal(as.vector(unlist(values)), as.vector(unlist(expected)), ...)
}

table_of <- function(fit, name, ...) output_tables(fit, name, ...)[[name]]

# SPSS's output and NIST's results are other people's files, so they lie outside the project.
reference_folder <- function() {
  folder <- Sys.getenv("PLUMBLINE_REFERENCE", test_path("..", "..", "..", "shared", "reference"))
  skip_if_not(dir.exists(folder), "the reference output of SPSS and NIST is not on this machine")
  folder
}

in_fresh_r <- function(code) {
  script <- withr::local_tempfile(lines = code)
  withr::local_envvar(R_TESTS = "", R_LIBS = paste(.libPaths(), collapse = .Platform$path.sep))
  system2(file.path(R.home("bin"), "Rscript"), c("--vanilla", shQuote(script)), stdout = TRUE)
}

told <- function(...) gsub("\\s+", " ", paste(apa_report(...), collapse = " "))
