test_that("each analysis prints its tables", {
  for (name in setdiff(names(analysis_calls), "summary")) expect_snapshot_output(
    print(analysed(name))
  )
  expect_snapshot_output(print(assumptions(analysed("regression"))))
  expect_snapshot_output(print(compare_methods(mpg ~ ., mtcars)))
})
