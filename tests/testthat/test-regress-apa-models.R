test_that("models stand side by side with lm's numbers", {
  formulas <- list(mpg ~ wt, Full = mpg ~ hp + wt)
  table <- apa_table(lapply(formulas, regress, mtcars), number = "4.2", title = "Mileage")
  full <- summary(lm(formulas$Full, mtcars))
  expect_equal(table$term[1:3], c("(Intercept)", "wt", "hp"))
  expect_equal(table$b_2, unname(c(
    coef(full)[c(1, 3, 2), 1], full$r.squared, full$adj.r.squared, full$fstatistic[1], 32
  )))
  printed <- paste(capture.output(print(table)), collapse = "\n")
  expect_match(printed, "Table 4.2\n+Mileage.*Model 1 +Full.*0.032[*][*] .* [.]83")
  expect_error(apa_table(list(1)), "only fits of regress")
})

test_that("the note explains only what the table has", {
  fits <- list(A = regress(Ozone ~ Wind, airquality), B = regress(Temp ~ Wind, airquality))
  text <- paste(capture.output(apa_table(fits)), collapse = " ")
  expect_no_match(text, "confidence|part correlation")
  expect_match(gsub(" +", " ", text), "A: The outcome is Ozone.", fixed = TRUE)
})
