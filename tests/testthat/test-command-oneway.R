test_that("RANGES takes its alpha", {
  asked <- output_tables(run("ONEWAY y BY g /RANGES=LSD(.01).")$results[[1]])$comparisons
  expect_equal(asked, table_of(oneway_anova(y ~ g, ten, "lsd"), "comparisons", level = .99))
})
