test_that("a hierarchical analysis prints in SPSS's layout", {
  fit <- regress(sales ~ enter(adverts) + enter(airplay + image), album_figures)
  expect_snapshot(summary(fit))
})

test_that("lines fit the width, with long labels and wide characters", {
  data <- mtcars
  attr(data$wt, "label") <- paste(rep("A very long label", 8), collapse = " ")
  if (l10n_info()[["UTF-8"]]) attr(data$hp, "label") <- strrep("\u99ac\u529b", 25)
  fit <- regress(mpg ~ enter(wt) + stepwise(hp + qsec + factor(cyl)), data)
  for (width in c(60, 80, 120)) {
    lines <- strsplit(printed(summary(fit), width), "\n")[[1]]
    expect_lte(max(nchar(lines, "width")), width)
  }
})

test_that("an ASCII locale gets ASCII", {
  withr::local_locale(c(LC_CTYPE = "C"))
  withr::local_options(cli.unicode = NULL)
  text <- printed(summary(regress(y ~ a + g, ten)))
  expect_true(all(charToRaw(text) < 128))
  expect_match(text, "Coefficients(a)", fixed = TRUE)
})

test_that("a table that was reordered or cut prints as the data frame it is", {
  table <- table_of(regress(y ~ a + b, ten), "coefficients")
  expect_s3_class(table[2:3, ], "data.frame", exact = TRUE)
  table$term <- rev(table$term)
  expect_no_match(printed(table), "Unstandardized")
})

test_that("a very wide table prints its first columns and counts the rest", {
  expect_shows(correlation_table(~., numeric_data(1, 20, 69)), "12 more columns are not shown")
})
