# Each function must give the same on our fit as on lm's. The fit comes from selection with a
# rejected candidate that has missing values, which is the hard case for anything that refits.
expect_same_as_lm <- function(..., ignore_attr = FALSE, tolerance = testthat_tolerance()) {
  data <- mixed_data(1, 90)
  data$off[1:6] <- NA
  # Some packages look for the data of a call from the global environment.
  assign("offered", data, globalenv())
  assign("complete", data[-(1:6), ], globalenv())
  withr::defer(rm("offered", "complete", envir = globalenv()))
  fit <- evalq(plumbline::regress(y ~ enter(a + g) + stepwise(b + off), offered), globalenv())
  expected <- evalq(lm(y ~ a + g + b, complete), globalenv())
  for (f in list(...)) {
    results <- lapply(list(fit, expected), function(model) f(model))
    expect_equal(results[[1]], results[[2]],
      label = deparse1(f), ignore_attr = ignore_attr, tolerance = tolerance
    )
  }
}
