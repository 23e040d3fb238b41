test_that("the paragraphs read as they did when they were last checked", {
  local_reproducible_output(unicode = TRUE)
  skip_if_not(l10n_info()[["UTF-8"]])
  for (name in c("regression", "stepwise", "counted", "split", "oneway")) {
    expect_snapshot_output(print(apa_report(analysed(name))))
  }
})

sentences_of <- function(text) {
  unlist(strsplit(as.vector(text), "(?<=[.])\\s+(?=[A-Z])", perl = TRUE))
}

test_that("a slope's direction and significance are those of lm's numbers", {
  seen <- character()
  for (seed in 1:40) {
    data <- numeric_data(seed, 40, 2, .3, slopes = withr::with_seed(seed, rnorm(2, 0, .3)))
    expected <- summary(lm(y ~ x1 + x2, data))
    sentences <- sentences_of(apa_report(regress(y ~ x1 + x2, data)))
    for (term in c("x1", "x2")) {
      sentence <- grep(paste0(term, ".*B = "), sentences, value = TRUE)
      b <- coef(expected)[term, ]
      word <- if (b[[4]] >= .05) "not significant" else if (b[[1]] > 0) "higher" else "lower"
      expect_equal(
        regmatches(sentence, gregexpr("not significant|higher|lower", sentence))[[1]], word
      )
      seen <- union(seen, word)
    }
    p <- pf(expected$fstatistic[[1]], 2, 37, lower.tail = FALSE)
    model <- grep("F(2, 37)", sentences, fixed = TRUE, value = TRUE)[1]
    expect_match(model, "significant")
    expect_equal(grepl("not significant", model), p >= .05)
  }
  expect_length(seen, 3)
})

test_that("the groups that are called higher are those of Tukey's test", {
  for (seed in 1:25) {
    data <- transform(numeric_data(seed, 36, 1), g = gl(3, 12, labels = c("A", "B", "C")))
    data$y <- data$y + withr::with_seed(seed, rnorm(3, 0, .6))[data$g]
    tukey <- TukeyHSD(aov(y ~ g, data))$g
    pairs <- do.call(rbind, strsplit(rownames(tukey), "-"))
    pairs[tukey[, "diff"] < 0, ] <- pairs[tukey[, "diff"] < 0, 2:1]
    report <- apa_report(oneway_anova(y ~ g, data, "tukey"))
    expect_setequal(
      regmatches(report, gregexpr("[ABC] was higher than [ABC]", report))[[1]],
      paste(pairs[, 1], "was higher than", pairs[, 2])[tukey[, "p adj"] < .05]
    )
    significant <- anova(lm(y ~ g, data))$`Pr(>F)`[1] < .05
    expect_match(report, paste0("the means was ", if (!significant) "not ", "significant"))
  }
})

test_that("one alpha serves the words and the intervals", {
  result <- oneway_anova(weight ~ group, PlantGrowth, post_hoc = "tukey")
  expect_no_match(apa_report(result, level = .99), "higher|means was significant")
  # The slope of hp has p = .0015.
  fit <- regress(mpg ~ wt + hp, mtcars)
  expect_match(apa_report(fit, level = .999), "hp was not significant")
})

test_that("a p value stays on its side of alpha, and never shows as 1", {
  expect_equal(p_phrase(c(.0497, .049996, .0503, .9999)), c(
    "p = .0497", "p = .049996", "p = .0503", "p > .999"
  ))
  flat <- regress(y ~ x, data.frame(x = 1:4, y = c(1, 2, 2, 1)))
  expect_match(capture.output(print(apa_table(flat))), ">.999", fixed = TRUE, all = FALSE)
})

test_that("a report has one decimal mark", {
  result <- oneway_anova(weight ~ group, PlantGrowth, contrasts = c(1, -.5, -.5))
  expect_equal(withr::with_options(list(OutDec = ","), apa_report(result)), apa_report(result))
})

test_that("every report and APA table says who was left out", {
  results <- list(
    regress(mpg ~ wt, mtcars, subset = hp > 60 & qsec > 15, by = ~ am + vs),
    oneway_anova(mpg ~ cyl, mtcars, subset = hp > 60 & qsec > 15),
    correlation_table(~ mpg + wt, mtcars, subset = hp > 60 & qsec > 15, by = ~am),
    descriptive_table(~ mpg + wt, mtcars, subset = hp > 60 & qsec > 15)
  )
  for (result in results) {
    for (shown in list(apa_report(result), apa_table(result), result)) {
      text <- paste(capture.output(print(shown)), collapse = " ")
      expect_match(gsub(" +", " ", text), "cases for which hp > 60 and qsec > 15")
    }
  }
})
