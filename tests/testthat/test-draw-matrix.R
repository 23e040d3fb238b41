test_that("a matrix breaks labels between words, or else names the variable", {
  data <- mtcars
  attr(data$mpg, "label") <- "Conscientiousness questionnaire"
  attr(data$wt, "label") <- strrep("far too many words ", 20)
  text <- printed_text(plot(correlation_table(~ mpg + wt + hp, data)))$text
  expect_setequal(
    grep("[a-z]", text, value = TRUE),
    c("Scatterplot Matrix", "Conscientiousness", "questionnaire", "wt", "hp")
  )
})
