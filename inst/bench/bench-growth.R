# How the time grows with ten times the terms, groups or levels. Rows are in bench-everything.R.
grow <- function(job, sizes, prepare, run) {
  times <- vapply(sizes, function(size) {
    data <- prepare(size)
    milliseconds(quote(run(data)), environment())
  }, 0)
  cat(sprintf(
    "%-46s %6d: %8.1f ms %7d: %8.1f ms  %5.1fx\n", job, sizes[1], times[1], sizes[2], times[2],
    times[2] / times[1]
  ))
}
shown <- function(x) quietly(print(x))

with_terms <- function(count) simulate(2e4, count)
grow("Terms: fit (square)", c(30, 300), with_terms, function(data) regress(y ~ ., data))
grow(
  "Terms: printed summary", c(30, 300), with_terms,
  function(data) shown(summary(regress(y ~ ., data)))
)
grow("Terms: anova()", c(30, 300), with_terms, function(data) anova(regress(y ~ ., data)))
grow("Terms: APA report", c(30, 300), with_terms, function(data) apa_report(regress(y ~ ., data)))
grow("Terms: printed logistic regression", c(30, 300), with_terms, function(data) {
  shown(logistic_regression(I(y + 9 * rlogis(2e4) > 0) ~ ., data))
})
grow(
  "Terms: printed correlations", c(30, 300), with_terms,
  function(data) shown(correlation_table(~., data))
)

with_groups <- function(count) transform(simulate(20 * count, 3), school = rep(seq_len(count), 20))
grow("Groups: coefficients", c(1e4, 1e5), with_groups, function(data) {
  output_tables(regress(y ~ x1 + x2 + x3, data, by = ~school), "coefficients")
})
grow(
  "Groups: descriptives", c(300, 3000), with_groups,
  function(data) descriptive_table(~x1, data, by = ~school)
)
grow("Groups: case statistics", c(300, 3000), with_groups, function(data) {
  case_statistics(regress(y ~ x1, data, by = ~school), "resid")
})

with_levels <- function(count) {
  transform(simulate(1e5, 3), school = factor(sample(count, 1e5, TRUE)))
}
grow("Levels: fit (cube)", c(100, 1000), with_levels, function(data) regress(y ~ ., data))
grow("Levels: printed fit", c(100, 1000), with_levels, function(data) shown(regress(y ~ ., data)))
grow(
  "Levels: residuals", c(100, 1000), with_levels,
  function(data) sum(residuals(regress(y ~ ., data)))
)
grow(
  "Levels: printed summary", c(50, 500), with_levels,
  function(data) shown(summary(regress(y ~ ., data)))
)
grow(
  "Levels: printed one-way ANOVA", c(100, 1000), with_levels,
  function(data) shown(oneway_anova(y ~ school, data))
)
