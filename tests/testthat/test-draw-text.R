test_that("the check of text finds what is clipped, tiny or overprinted", {
  faults <- text_faults({
    plot.new()
    text(c(0.5, 0.52), 0.5, c("one", "two"), srt = 30)
    text(0.2, 0.2, "tiny", cex = 0.3)
    mtext("far", 4, line = 2)
  })
  expect_equal(faults, c("'far' is clipped", "'tiny' is too small", "'one' is over 'two'"))
})

test_that("a regression's plots read well from 5 by 4 inches up", {
  data <- wordy_cars()
  fit <- regress(mpg ~ wt + hp, data)
  for (inches in list(c(5, 4), c(7, 7))) {
    expect_readable(plot(fit), inches[1], inches[2])
    expect_readable(plot(fit, names(regression_plot_kinds()), without = 31), inches[1], inches[2])
  }
  expect_readable(plot(regress(mpg ~ wt + am, data), c("fit", "predictors"), without = 17))
  expect_readable(suppressMessages(plot(regress(mpg ~ ., data), c("partial", "matrix"))))
})

test_that("the other analyses' plots read well at 5 by 4 inches", {
  data <- wordy_cars()
  fit <- regress(mpg ~ wt + hp + qsec, data)
  expect_readable(plot(oneway_anova(mpg ~ cyl, data, by = ~am)))
  expect_readable(plot(correlation_table(~ mpg + wt, data, by = ~am)))
  expect_readable(plot(correlation_table(~ mpg + wt + hp, data, by = ~am)))
  expect_readable(plot(descriptive_table(~ mpg + wt + hp, data, by = ~am)))
  expect_readable(plot(withr::with_seed(1, bootstrap_coefficients(fit, 200))))
  expect_readable(plot(refit_without(fit, c(17, 31))))
  expect_readable(plot(bulge(mpg ~ hp, data)))
})

test_that("plots fit the figures of par(mfrow)", {
  fit <- regress(mpg ~ wt + hp, wordy_cars())
  for (grid in list(c(1, 2), c(2, 2))) {
    expect_readable({
      par(mfrow = grid)
      plot(fit, c("fit", "zresid", "histogram", "fit"), without = 31)
    })
  }
})

test_that("a title is wrapped before it is shortened, and then keeps both its ends", {
  data <- wordy_cars()
  label <- attr(data$wt, "label")
  expect_match(printed_words(plot(regress(mpg ~ wt, data), "fit")), label, fixed = TRUE)
  attr(data$wt, "label") <- paste("First", strrep("and so on ", 80), "last")
  expect_match(printed_words(plot(regress(mpg ~ wt, data), "fit")), "First and .* [.]{3} .* last")
})

test_that("the user's titles are drawn in place of ours", {
  fit <- regress(mpg ~ wt + hp, mtcars)
  for (kind in c("zresid", "fit")) {
    text <- printed_text(plot(fit, kind, main = c("One", "Two"), xlab = "X", ylab = NA), 7, 7)$text
    expect_true(all(c("One", "Two", "X") %in% text))
    expect_no_match(text, "Scatterplot|Plane|Standardized|^(wt|hp|NA)$")
    expect_silent(drawn(plot(fit, kind, main = quote(beta[1]), xlab = expression(x^2))))
  }
  expect_match(printed_words(plot(fit, "fit", sub = "Below")), "Below")
  expect_no_match(printed_words(plot(fit, "zresid", ann = FALSE)), "[a-z]")
})

test_that("every page of a group carries its title once", {
  fits <- regress(mpg ~ wt + hp, mtcars, by = ~am)
  for (which in list(NULL, c("fit", "partial", "matrix", "qq"), 1:2)) {
    words <- printed_text(plot(fits, which))
    titles <- words[startsWith(words$text, "am = "), ]
    expect_equal(titles$page, seq_len(max(words$page)))
    expect_equal(titles$text, rep(c("am = 0", "am = 1"), each = max(length(which), 1)))
  }
  expect_no_match(printed_words(plot(fits[[1]])), "am = ")
})
