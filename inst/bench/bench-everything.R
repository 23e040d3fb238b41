# Every exported function and verb, on a small study, a large one, and one ten times as large. The
# last column is how the time grew between those two, so about 10 is linear.
study <- function(rows) {
  data <- simulate(rows, 6)
  data[paste0("item", 1:6)] <- lapply(
    data[2:7], function(x) pmin(pmax(round(3 + x / 2 + data$y / 2), 1), 5)
  )
  data$arm <- factor(sample(c("a", "b", "c"), rows, replace = TRUE))
  data$sex <- sample(c("f", "m"), rows, replace = TRUE)
  data$passed <- data$y + rlogis(rows) > 0
  data$positive <- exp(data$x1 / 3)
  data$gappy <- replace(data$x2, sample(rows, rows / 20), NA)
  data
}

items <- ~ item1 + item2 + item3 + item4 + item5 + item6
syntax <- c(
  "COMPUTE z = x1 + x2.", "RECODE item1 (1 THRU 2 = 0) (ELSE = 1) INTO high.",
  "REGRESSION /DEPENDENT y /METHOD=ENTER z high /SAVE ZRESID."
)
analyses <- alist(
  regress = regress(y ~ x1 + x2 + x3 + arm, data), by = regress(y ~ x1 + x2, data, by = ~arm),
  logistic_regression = logistic_regression(passed ~ x1 + x2 + x3 + arm, data),
  oneway_anova = oneway_anova(y ~ arm, data, "tukey"),
  factorial_anova = factorial_anova(y ~ arm * sex + x1, data),
  adjusted_means = adjusted_means(fit, ~arm), t_test = t_test(y ~ sex, data),
  simple_slopes = simple_slopes(regress(y ~ x1 * x2, data), ~ x1 | x2),
  mediation = mediation(y ~ x1, data, ~item1, samples = 200),
  bootstrap_coefficients = bootstrap_coefficients(fit, 200),
  refit_without = refit_without(fit, 1:3),
  bulge = bulge(y ~ positive, data), curve_fit = curve_fit(y ~ positive, data),
  cross_validate = cross_validate(fit),
  correlation_table = correlation_table(~ y + x1 + gappy, data),
  descriptive_table = descriptive_table(~ y + x1 + gappy, data),
  frequency_table = frequency_table(~ item1 + sex, data), explore = explore(y ~ arm, data),
  cross_table = cross_table(~ arm + sex, data), sample_table = sample_table(~ x1 + sex + arm, data),
  scale_reliability = scale_reliability(items, data),
  missing_table = missing_table(~ y + x1 + gappy, data), power_analysis = power_analysis(fit)
)
verbs <- list(
  print = function(x) quietly(print(x)), summary = function(x) quietly(print(summary(x))),
  apa_table = apa_table, apa_report = apa_report, plot = plot
)
others <- alist(
  output_tables = output_tables(fit), assumptions = assumptions(fit, cutoffs()),
  case_statistics = case_statistics(fit), as_lm = as_lm(fit), model_equation = model_equation(fit),
  compare_methods = compare_methods(y ~ x1 + x2 + x3 + x4 + x5 + x6, data),
  step_criteria = regress(y ~ stepwise(x1 + x2 + x3), data, criteria = step_criteria(.01, .02)),
  variance_weights = variance_weights(fit, ~arm), reverse_code = reverse_code(data$item1, 1, 5),
  scale_score = scale_score(items, data), predict = predict(fit, data),
  summary_data = regress(y ~ x1, summary_data(nrow(data), c(y = 0, x1 = 0), c(1, 1), diag(2))),
  write_output = write_output(fit, tempfile(fileext = ".docx")), read_data = read_data(path),
  run_syntax = run_syntax(text = syntax, data = data, quiet = TRUE),
  check_syntax = check_syntax(text = syntax)
)
uncovered <- setdiff(
  getNamespaceExports("plumbline"), c(unlist(lapply(c(analyses, others), all.names)), names(verbs))
)
if (length(uncovered) > 0) stop("Not timed: ", toString(uncovered))

# The lesser of two runs, which keeps the whole to a few minutes.
quickest <- function(call, env) {
  once <- function() as.double(bench::system_time(suppressMessages(eval(call, env)))[["real"]])
  1000 * min(once(), once())
}

time_everything <- function(rows) {
  data <- study(rows)
  fit <- regress(y ~ x1 + x2 + x3 + arm, data)
  path <- tempfile(fileext = ".csv")
  data.table::fwrite(data, path)
  env <- environment()
  times <- lapply(analyses, function(call) {
    result <- suppressMessages(eval(call, env))
    c(
      quickest(call, env),
      vapply(verbs, function(verb) quickest(quote(verb(result)), environment()), 0)
    )
  })
  c(unlist(times), vapply(others, quickest, 0, env))
}

grDevices::png(tempfile(fileext = "%d.png"), 800, 600)
times <- sapply(c(`200` = 200, `1e5` = 1e5, `1e6` = 1e6), time_everything)
invisible(grDevices::dev.off())
cat("\nMilliseconds by the number of rows\n")
print(round(cbind(times, growth = times[, 3] / times[, 2]), 1))
