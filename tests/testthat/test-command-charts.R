test_that("PPLOT and TSPLOT draw the variable itself", {
  withr::local_pdf(NULL)
  result <- run("PPLOT /VARIABLES=y /NOLOG /TYPE=Q-Q /DIST=NORMAL.", "TSPLOT VARIABLES=y b /ID=a.")
  drew <- lapply(result$output, function(own) eval(own$plots[[1]], own$scope))
  expect_equal(drew[[1]]$y$observed, sort(ten$y))
  expect_equal(drew[[1]]$y$expected, qnorm((1:10 - 3 / 8) / 10.25, mean(ten$y), sd(ten$y)))
  expect_numbers(drew[[2]], ten[c("a", "y", "b")])
  expect_cautioned(run("PPLOT y /DIST=GAMMA."), "PPLOT of this kind")
})
