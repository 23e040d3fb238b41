test_that("the tables look as they did when they were last checked", {
  local_reproducible_output(width = 110, unicode = TRUE)
  skip_if_not(l10n_info()[["UTF-8"]])
  for (name in c("regression", "split", "oneway", "correlations", "partial", "descriptives")) {
    expect_snapshot_output(print(apa_table(analysed(name))))
  }
})

test_that("stars are those of the p value", {
  seen <- integer()
  for (seed in 1:40) {
    data <- numeric_data(seed, 40, 1, slopes = seed / 60)
    p <- cor.test(data$y, data$x1)$p.value
    stars <- function(x) {
      cell <- regmatches(printed(apa_table(x)), regexpr("[.][0-9]+[*]+", printed(apa_table(x))))
      sum(nchar(gsub("[^*]", "", cell)))
    }
    expect_equal(stars(regress(y ~ x1, data)), sum(p < c(.05, .01, .001)))
    expect_equal(stars(correlation_table(~ y + x1, data)), sum(p < c(.05, .01)))
    seen <- union(seen, sum(p < c(.05, .01, .001)))
  }
  expect_setequal(seen, 0:3)
})

test_that("correlations and groups have their tables", {
  table <- apa_table(correlation_table(~ y + a + b, ten))
  expect_numbers(table[c("r_1", "r_2")], replace(cor(ten[1:3]), !lower.tri(diag(3)), NA)[, 1:2])
  expect_shows(table, "2. a 5.50 3.03 .92**", "**p < .01.")
  expect_shows(
    apa_table(oneway_anova(weight ~ group, PlantGrowth)), "F df1 df2",
    "ctrl 10 5.03 0.58 4.61 5.45 4.85 2 27 .016 .26"
  )
  expect_shows(apa_table(regress(mpg ~ wt, mtcars, by = ~am)), "am Predictor")
  expect_refused(apa_table(lm(y ~ a, ten)), "must come from")
})

test_that("each step has its t, F and adjusted R squared", {
  table <- apa_table(regress(mpg ~ enter(wt) + enter(hp), mtcars))
  steps <- lapply(c(mpg ~ wt, mpg ~ wt + hp), function(formula) summary(lm(formula, mtcars)))
  expect_equal(table$t, unname(unlist(lapply(steps, function(step) coef(step)[, 3]))))
  expect_equal(table$f[c(1, 3)], vapply(steps, function(step) step$fstatistic[[1]], 0))
  expect_equal(table$adj_r_squared[c(1, 3)], vapply(steps, `[[`, 0, "adj.r.squared"))
})

test_that("any data frame or table becomes an APA table", {
  shown <- function(...) paste(capture.output(print(apa_table(...))), collapse = "\n")
  expect_match(shown(table(cyl = mtcars$cyl, am = mtcars$am)), "\n8 +12 +2")
  expect_match(shown(data.frame(x = pi), labels = c(x = "Ratio"), digits = 4), "Ratio.*3.1416")
})
