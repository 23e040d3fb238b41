test_that("other procedures and outputs are skipped by name, and end TEMPORARY", {
  procedures <- c(
    "FREQUENCIES" = "freq a /ORDER=ANALYSIS.", "T-TEST" = "T-TEST GROUPS=c(0 1) /VARIABLES=y.",
    "LIST" = "LIST.", "GGRAPH" = "GGRAPH /GRAPHSPEC SOURCE=INLINE.\nBEGIN GPL\n\nDATA: a\nEND GPL.",
    "OUTFILE" = "REGRESSION /DEP y /ENTER a /OUTFILE=COVB('b.sav').",
    "SDRESID" = "REGRESSION /DEP y /ENTER a /CASEWISE PLOT(SDRESID)."
  )
  for (name in names(procedures)) {
    text <- c("TEMPORARY.", "SELECT IF a > 3.", procedures[[name]], "DESCRIPTIVES y.")
    result <- expect_cautioned(run(text), paste0(name, ".* is skipped"))
    expect_equal(rev(result$results)[[1]]$n, 10)
  }
  expect_refused(suppressWarnings(run("GLM y BY g /SAVE=PRED.")), "GLM /SAVE is not supported")
})
