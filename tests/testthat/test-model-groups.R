grouped_data <- function(seed) {
  data <- mixed_data(seed, 600, missing = 12)
  data$school <- rep_len(c(1:14, NA), 600)
  # One group lacks a level, one has a constant predictor, and one a constant outcome.
  data$g[data$school %in% 3] <- "p"
  data$b[data$school %in% 5] <- 2
  data$y[data$school %in% 9] <- 1
  data
}

test_that("groups that are fitted together are what each would be alone", {
  formulas <- list(
    y ~ a + b, y ~ log(b) + g * a + offset(off), y ~ enter(a) + stepwise(b + s + i), y ~ 0 + s + a
  )
  for (seed in seq_along(formulas)) {
    data <- grouped_data(seed)
    formula <- formulas[[seed]]
    fits <- suppressWarnings(regress(formula, data, weights = w, subset = i > 1, by = ~school))
    expect_length(fits, if (seed %in% c(1, 3)) 14 else 15)
    for (fit in fits) {
      alone <- suppressWarnings(eval(fit$call))
      fields <- setdiff(names(alone), c("call", "plumbline", "terms", "model"))
      expect_equal(names(fit), names(alone))
      expect_equal(unclass(fit)[fields], unclass(alone)[fields])
      expect_equal(fit$model, alone$model, ignore_attr = "terms")
      expect_equal(
        case_statistics(fit, c("pred", "cook")), case_statistics(alone, c("pred", "cook"))
      )
    }
  }
})

test_that("their tables, made together, are each group's own", {
  data <- grouped_data(1)
  for (own in list(data, na.omit(data))) {
    fits <- suppressWarnings(regress(y ~ a + b + s, own, by = ~school))
    together <- output_tables(fits, c("default", "ci", "zpp", "tol"), level = .9)
    apart <- lapply(fits, output_tables, c("default", "ci", "zpp", "tol"), level = .9)
    for (name in c("variables_entered", "model_summary", "anova", "coefficients")) {
      expected <- do.call(rbind, lapply(apart, function(tables) tables[[name]][]))
      expect_equal(together[[name]][-1], expected, ignore_attr = "row.names")
      expect_equal(
        together[[name]]$school,
        rep(attr(fits, "groups")$school, vapply(apart, function(x) nrow(x[[name]]), 0))
      )
    }
  }
})

test_that("thousands of groups are taken, and a measurement is not", {
  data <- transform(numeric_data(1, 12000, 1), store = rep(1:1500, 8))
  data$y[data$store <= 30] <- 0
  warnings <- capture_warnings(fits <- regress(y ~ x1, data, by = ~store))
  expect_length(warnings, 10)
  expect_match(warnings[10], "Nor could 21 other groups: store = 10,")
  expect_equal(coef(fits)["1500", ], coef(lm(y ~ x1, data, subset = store == 1500)))
  expect_equal(nrow(table_of(fits, "coefficients")), 2 * 1470)
  expect_shows(fits, "470 more groups are not shown")
  expect_refused(regress(y ~ x1, data, by = ~x1), "12,000 groups of 12,000 cases")
})

test_that("a group whose tables fail is named, and the others are shown", {
  data <- transform(mixed_data(1), lone = seq_along(y) %in% c(1, which(s != s[1])[1:3]))
  fits <- regress(y ~ a + lone, data, by = ~s)
  table <- expect_cautioned(
    table_of(fits, "coefficients", vcov = "HC3"), paste0("s = ", data$s[1], " could not.*leverage")
  )
  expect_equal(unique(table$s), setdiff(data$s, data$s[1]))
  expect_refused(output_tables(fits, vcov = ~s), "two or more clusters")
  notes <- lay_out(apa_table(regress(Ozone ~ Wind, airquality, by = ~Month)))$notes
  expect_match(plain_text(notes[1]), "^Note. CI = confidence interval")
  expect_match(plain_text(notes[2]), "^a[.] N = 26[^*]*[*]{3}p < .001.$")
})
