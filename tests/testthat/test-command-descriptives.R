test_that("it shows the statistics that were asked for", {
  shown <- printed(run("DESCRIPTIVES y /STATISTICS=MEAN KURTOSIS."))
  expect_match(shown, "Kurtosis.*Mean")
  expect_no_match(shown, "Deviation|Minimum|Skewness")
})
