test_that("other procedures and outputs are skipped by name, and end TEMPORARY", {
  procedures <- c(
    "SUMMARIZE" = "summ a.", "FACTOR" = "FACTOR /VARIABLES=y a.",
    "LIST" = "LIST.", "GGRAPH" = "GGRAPH /GRAPHSPEC SOURCE=INLINE.\nBEGIN GPL\n\nDATA: a\nEND GPL.",
    "OUTFILE" = "REGRESSION /DEP y /ENTER a /OUTFILE=COVB('b.sav').",
    "SDRESID" = "REGRESSION /DEP y /ENTER a /CASEWISE PLOT(SDRESID)."
  )
  for (name in names(procedures)) {
    text <- c("TEMPORARY.", "SELECT IF a > 3.", procedures[[name]], "DESCRIPTIVES y.")
    result <- expect_cautioned(run(text), paste0(name, ".* is skipped"))
    expect_equal(rev(result$results)[[1]]$n, 10)
  }
})

test_that("a skipped procedure has its place in the output", {
  result <- suppressWarnings(
    run("MIXED y WITH a.", "MATRIX.", "COMPUTE y = {1; 2}.", "END MATRIX.")
  )
  expect_shows(result, "Line 1, column 1: MIXED is not supported", "Line 2, column 1: MATRIX")
  expect_equal(result$data, ten)
})

test_that("the run stops where a skipped procedure's variable is first needed", {
  quietly <- function(...) suppressWarnings(run("DESCRIPTIVES y.", ...))
  mixed <- "MIXED y WITH a /SAVE=PRED(p) RESID."
  expect_length(quietly(mixed, "DESCRIPTIVES a.")$results, 2)
  expect_refused(quietly(mixed, "DESCRIPTIVES p."), "Line 3.*MIXED on line 2 would have made p")
  expect_refused(quietly(mixed, "COMPUTE v = RESID_1."), "MIXED on line 2 may have made it")
  expect_refused(
    quietly("MATRIX.", "SAVE {1} /OUTFILE=*.", "END MATRIX.", "COMPUTE y = 1."), "replaced the data"
  )
  # SPSS would have given PRE_1 to the first.
  saved <- quietly("GLM y a BY g /SAVE=PRED.", "REGRESSION /DEP y /ENTER a /SAVE PRED.")$data
  expect_named(saved, c(names(ten), "PRE_2"))
})

test_that("what lacks a variable is skipped only once the data has served, and if it is harmless", {
  expect_refused(run("DESCRIPTIVES yy."), "no variable yy")
  result <- expect_cautioned(
    run("DESC y.", "DESC yy.", "DESC a."), "yy.*So DESCRIPTIVES is skipped"
  )
  expect_equal(vapply(result$results, `[[`, "", "term"), c("y", "a"))
  expect_refused(run("DESC y.", "COMPUTE a = yy."), "no variable yy")
  expect_refused(run("DESC y.", "SELECT IF yy > 1."), "no variable yy")
  expect_refused(
    suppressWarnings(run("DESC y.", "COMPUTE v = yy.", "DESC v.")), "would have made v"
  )
})

test_that("a description that cannot be made does not stop the file", {
  for (command in c("FREQUENCIES a /MISSING=INCLUDE.", "CURVEFIT y WITH c /MODEL=LOGARITHMIC.")) {
    warned <- capture_warnings(result <- run(command, "COMPUTE v = 1."))
    expect_match(warned, "is skipped", all = FALSE)
    expect_equal(result$data$v, rep(1, 10))
  }
})
