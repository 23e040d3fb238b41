widths <- c(2, 4, 8)[c(2, 4, 8) <= core_widest_vector()]

test_that("every vector width and precision gives base R's moments", {
  for (width in widths) {
    withr::local_options(plumbline.vector_width = width)
    for (shape in list(c(3, 1), c(511, 2), c(513, 5), c(9001, 17), c(2100, 135))) {
      data <- numeric_data(1, shape[1], shape[2], .5) + 100
      w <- abs(data$y - 100)
      expected <- cov.wt(data, w, method = "ML")
      for (precise in c(FALSE, TRUE)) {
        moments <- core_moments(data, w, precise)
        expect_numbers(moments$means, expected$center, tolerance = 1e-13)
        expect_numbers(moments$products / sum(w), expected$cov, tolerance = 1e-12)
      }
    }
  }
})

test_that("every vector width gives lm's fit and influence", {
  data <- numeric_data(2, 20011, 13, .3)
  expected <- lm(y ~ ., data)
  for (width in widths) {
    withr::local_options(plumbline.vector_width = width)
    fit <- regress(y ~ ., data)
    expect_false(fit$plumbline$moments$precise)
    expect_equal(vcov(fit), vcov(expected), tolerance = 1e-11)
    expect_equal(residuals(fit), residuals(expected), tolerance = 1e-11)
    expect_equal(dfbetas(fit), dfbetas(expected), tolerance = 1e-9)
  }
})

test_that("results do not depend on the number of threads", {
  data <- numeric_data(3, 70001, 12, .3)
  results <- lapply(1:2, function(threads) {
    withr::local_options(plumbline.threads = threads)
    fit <- regress(y ~ ., data)
    list(fit$plumbline$moments, core_moments(data, NULL, TRUE), case_statistics(fit, "cook"))
  })
  expect_identical(results[[1]], results[[2]])
})

test_that("a forked process can use threads after its parent has", {
  skip_on_os("windows")
  data <- numeric_data(3, 70001, 12)
  expected <- coef(regress(y ~ ., data))
  forked <- parallel::mclapply(1:2, function(i) coef(regress(y ~ ., data)), mc.cores = 2)
  expect_identical(forked, list(expected, expected))
})

test_that("a large ill-conditioned problem is solved exactly", {
  # Each x has residuals of +1 and -1, so the least-squares polynomial is the true one.
  x <- rep(1000:1030, each = 4000)
  data <- data.frame(y = 1 + x + x^2 + x^3 + c(1, -1), x1 = x, x2 = x^2, x3 = x^3)
  for (width in widths) {
    withr::local_options(plumbline.vector_width = width)
    fit <- regress(y ~ ., data)
    expect_numbers(coef(fit), rep(1, 4), tolerance = 1e-9)
    expect_numbers(residuals(fit), rep(c(1, -1), length(x) / 2), tolerance = 1e-12)
  }
})

test_that("a huge mean costs no accuracy, where lm() drops the variable", {
  for (n in c(100, 2e5)) {
    data <- round(8 * numeric_data(4, n, 3))
    shifted <- transform(data, x1 = x1 + 1e12, y = y + 1e11)
    expected <- lm(y ~ ., data)
    expect_equal(coef(regress(y ~ ., shifted))[-1], coef(expected)[-1], tolerance = 1e-12)
    expect_equal(hatvalues(regress(y ~ ., shifted)), hatvalues(expected), tolerance = 1e-10)
  }
})

test_that("a few rows that carry all the weight are not lost to cancellation", {
  data <- numeric_data(5, 3e5, 2)
  data$w <- replace(numeric(3e5), 2:41, 1)
  data[2:41, 1:3] <- round(8 * data[2:41, 1:3]) + 1e7
  expected <- coef(lm(y ~ x1 + x2, data[2:41, ] - 1e7))[-1]
  expect_equal(coef(regress(y ~ x1 + x2, data, weights = w))[-1], expected, tolerance = 1e-12)
})

test_that("frequencies equal repeated rows", {
  data <- transform(mixed_data(1), f = i %% 4)
  fit <- regress(y ~ enter(a) + enter(g), data, frequencies = f, weights = w)
  repeated <- regress(y ~ enter(a) + enter(g), data[rep(1:60, data$f), ], weights = w)
  expect_false(inherits(fit, "lm"))
  expect_equal(nobs(fit), sum(data$f))
  expect_equal(confint(fit), confint(lm(y ~ a + g, data[rep(1:60, data$f), ], weights = w)))
  for (name in setdiff(names(output_tables(fit)), "casewise")) {
    expect_equal(table_of(fit, name)[], table_of(repeated, name)[], label = name)
  }
  expect_numbers(case_statistics(fit)[rep(1:60, data$f), -1], case_statistics(repeated)[-1])
  expect_refused(as_lm(fit), "No lm can stand")
  expect_refused(regress(y ~ a, data, frequencies = w / sum(w)), "add up to only 1")
})

test_that("mean substitution fills the gaps and says so", {
  data <- transform(ten, a = replace(a, 2, NA), y = replace(y, 5, NA))
  filled <- lapply(data[1:3], function(x) replace(x, is.na(x), mean(x, na.rm = TRUE)))
  fit <- regress(y ~ a + b, data, missing = "mean")
  expect_equal(vcov(fit), vcov(lm(y ~ a + b, filled)))
  expect_equal(
    add1(regress(y ~ a, data, missing = "mean"), ~ . + b), add1(lm(y ~ a, filled), ~ . + b)
  )
  expect_shows(fit, "replaced by their variable's mean: 2")
  expect_refused(regress(y ~ g, mixed_data(1, missing = 2), missing = "mean"), "`g` has missing")
})

test_that("no digit depends on the C library's fma(), which on Windows rounds twice", {
  skip_if_not(Sys.info()[["sysname"]] == "Linux")
  skip_on_cran()
  withr::local_dir(withr::local_tempdir())
  writeLines(
    "double fma(double a, double b, double c) { volatile double p = a * b; return p + c; }", "fma.c"
  )
  system2(file.path(R.home("bin"), "R"), c("CMD", "SHLIB", "fma.c"), stdout = FALSE)
  withr::local_envvar(LD_PRELOAD = normalizePath("fma.so", mustWork = TRUE))
  output <- in_fresh_r(c(
    "options(plumbline.vector_width = 2)",
    "powers <- data.frame(x = outer(0:20, 1:7, '^'))",
    "fit <- plumbline::regress(1 + rowSums(powers) ~ ., powers, tolerance = 0)",
    "cat(max(abs(coef(fit) - 1)) < 1e-12, sigma(fit) == 0, '')",
    "set.seed(1)",
    "perfect <- function(a = rnorm(20), b = rnorm(20)) plumbline::regress(a / 3 - b / 7 ~ a + b)",
    "cat(all(replicate(50, sigma(perfect())) == 0), '\\n')"
  ))
  expect_equal(trimws(output), "TRUE TRUE TRUE")
})

test_that("a variable that varies only by rounding is constant in every analysis", {
  data <- transform(ten, gain = round(97.7 * a + .3, 1) - round(97.7 * a, 1))
  expect_gt(sd(data$gain), 0)
  expect_refused(regress(gain ~ a, data), "the same in all 10 cases")
  fit <- expect_cautioned(regress(y ~ a + gain, data), "gain is left out as constant")
  expect_equal(coef(fit)[1:2], coef(lm(y ~ a, data)))
  expect_true(is.na(table_of(correlation_table(~ y + gain, data), "correlations")$r[2]))
  expect_equal(descriptive_table(~gain, data)$skewness, NA_real_)
  expect_identical(sigma(regress(gain + c ~ c, data)), 0)
})

test_that("real variation is kept, however small or far from zero", {
  for (x in list(ten$b * 1e-20, 1 + ten$b * 1e-11, 1e12 + ten$b / 7)) {
    expect_equal(descriptive_table(~x)$sd / sd(x), 1)
    expect_equal(summary(regress(ten$y ~ x))$r.squared, cor(ten$y, x - x[1])^2)
  }
})
