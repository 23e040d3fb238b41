test_that("the tests equal base R's on random groups", {
  for (seed in 1:5) {
    data <- transform(mixed_data(seed, missing = 2), code = i %% 4)
    tables <- output_tables(
      oneway_anova(y ~ code, data, c("tukey", "bonferroni", "lsd", "scheffe", "games_howell")),
      level = .9
    )
    model <- aov(y ~ factor(code), data)
    expect_numbers(tables$anova[1:2, c("df", "ss", "ms", "f", "p")], anova(model))
    expect_numbers(tables$robust_tests[1, -1], oneway.test(y ~ code, data)[1:3])
    expect_numbers(
      tables$descriptives[5, c("lower", "upper")], t.test(data$y, conf.level = .9)$conf.int
    )
    pairs <- split(tables$comparisons[], tables$comparisons$method)
    pairs <- lapply(pairs, function(rows) rows[rows$i > rows$j, ][order(rows$j[rows$i > rows$j]), ])
    expect_numbers(
      pairs$tukey[c("difference", "lower", "upper", "p")], TukeyHSD(model, conf.level = .9),
      tolerance = 1e-4
    )
    expect_numbers(pairs$lsd$p, na.omit(c(pairwise.t.test(data$y, data$code, "none")$p.value)))
    expect_numbers(
      pairs$bonferroni$p, na.omit(c(pairwise.t.test(data$y, data$code, "bonferroni")$p.value))
    )
    welch <- t.test(y ~ code, data, code < 2)
    expect_numbers(
      pairs$games_howell$p[1],
      ptukey(sqrt(2) * abs(welch$statistic), 4, welch$parameter, lower.tail = FALSE)
    )
    t <- coef(summary.lm(model))[2, 3]
    expect_equal(pairs$scheffe$p[1], pf(t^2 / 3, 3, model$df.residual, lower.tail = FALSE))
  }
})

test_that("contrasts equal the t tests, and subsets follow Tukey's test", {
  result <- oneway_anova(
    weight ~ group, PlantGrowth, "tukey", list(c(trt1 = 1, ctrl = -1, trt2 = 0))
  )
  tests <- table_of(result, "contrasts")
  expect_equal(tests$t[1], coef(summary(lm(weight ~ group, PlantGrowth)))[2, 3])
  welch <- t.test(weight ~ group, PlantGrowth[1:20, ])
  expect_numbers(tests[2, c("df", "p")], welch[c("parameter", "p.value")])
  subsets <- table_of(result, "homogeneous_subsets")
  tukey <- TukeyHSD(aov(weight ~ group, PlantGrowth))$group[, "p adj"]
  expect_numbers(subsets[3:4], c(4.661, 5.032, NA, tukey[1], NA, 5.032, 5.526, tukey[2]))
  expect_refused(
    oneway_anova(weight ~ group, PlantGrowth, contrasts = c(1, -1)), "each of the 3 groups"
  )
})

test_that("frequencies, groups, labels and missing codes work as in regress()", {
  data <- transform(mixed_data(1), f = i %% 4)
  plain <- function(result) lapply(output_tables(result), as.data.frame)
  expect_equal(
    plain(oneway_anova(y ~ g, data, "tukey", frequencies = f)),
    plain(oneway_anova(y ~ g, data[rep(1:60, data$f), ], "tukey"))
  )
  split <- table_of(oneway_anova(y ~ g, data, by = ~s), "anova")
  expect_equal(split$f[4:6], table_of(oneway_anova(y ~ g, data, subset = s == "v"), "anova")$f)
  data$f <- labelled_spss(data$f, "Dose", labels = c(None = 0, Low = 1), na_values = 3)
  expect_equal(table_of(oneway_anova(y ~ f, data), "descriptives")$group, c("0", "1", "2", "Total"))
  expect_shows(
    oneway_anova(y ~ f, data, "lsd"), "(I) Dose", "None", "within the rule of at most twice"
  )
})

test_that("a group of one, or with no variance, gets a note", {
  data <- data.frame(y = c(1, 2, 4, 5, 5, 5, 9), g = rep(c("a", "b", "c"), c(3, 3, 1)))
  result <- expect_silent(oneway_anova(y ~ g, data, c("tukey", "games_howell"), c(1, 0, -1)))
  expect_equal(table_of(result, "anova")$f[1], anova(lm(y ~ g, data))$F[1])
  expect_no_warning(expect_shows(result, "Only one case in c. No variance in b."))
  expect_no_warning(expect_shows(oneway_anova(y ~ g, data[4:7, ], "tukey"), "Nothing varies"))
  withr::local_pdf(NULL)
  expect_equal(plot(result)$median, c(2, 5, 9))
  expect_refused(oneway_anova(y ~ g, data[1:3, ]), "only one group")
  expect_refused(oneway_anova(y ~ a, ten), "10 groups for 10 cases")
  expect_refused(oneway_anova(y ~ g, transform(ten, y = 1 / (a - 1))), "Inf for case 1")
})

test_that("a huge mean costs no accuracy", {
  expected <- anova(lm(y ~ g, ten))$F[1]
  expect_equal(
    table_of(oneway_anova(I(y + 1e14) ~ g, ten), "anova")$f[1], expected,
    tolerance = 1e-14
  )
})

test_that("a group that varies only by rounding is as the rounded data", {
  withr::local_seed(1)
  for (size in c(10, 1000, 1e5)) {
    for (gain in c(.3, -12.7)) {
      pre <- round(runif(18, 0, size), 1)
      post <- round(pre + c(rep(gain, 6), rnorm(12)), 1)
      data <- data.frame(y = post - pre, g = gl(3, 6))
      tables <- lapply(list(data, transform(data, y = round(y, 1))), function(data) {
        lapply(output_tables(oneway_anova(y ~ g, data, "games_howell")), as.data.frame)
      })
      expect_identical(tables[[1]]$descriptives$sd[1], 0)
      expect_equal(tables[[1]], tables[[2]])
    }
  }
  zero <- data.frame(y = c(.1 + .2 - .3, 0, .7 - .4 - .3, 1, 2, 4), g = gl(2, 3))
  expect_identical(table_of(oneway_anova(y ~ g, zero), "descriptives")$sd[1], 0)
})
