data <- simulate(1e6, 4)
ranked <- function(data, method) {
  output_tables(correlation_table(~., data, method = method), "correlations")
}
race(
  "Spearman, 1e6 x 5", 4, ranked(data, "spearman"), "stats::cor" = cor(data, method = "spearman")
)
pair <- data[1:1e4, 1:2]
race("Kendall, 1e4 x 2", 100, ranked(pair, "kendall"), "stats::cor" = cor(pair, method = "kendall"))

items <- as.data.frame(pmin(pmax(round(3 + rnorm(1e5) + matrix(rnorm(2e6), 1e5)), 1), 5))
race("Reliability, 1e5 x 20", 50, output_tables(scale_reliability(~., items)),
  "psych::alpha" = psych::alpha(items)
)

data[c("a", "b")] <- lapply(3:4, function(levels) factor(sample(levels, 1e6, TRUE)))
ours <- function() {
  fit <- factorial_anova(y ~ a * b + x1, data)
  list(output_tables(fit, "effects"), output_tables(adjusted_means(fit, ~ a | b)))
}
theirs <- function() {
  fit <- lm(y ~ a * b + x1, data, contrasts = list(a = "contr.sum", b = "contr.sum"))
  list(car::Anova(fit, type = 3), summary(pairs(emmeans::emmeans(fit, ~ a | b))))
}
race("ANCOVA with tests and means, 1e6 rows", 20, ours(), "emmeans with lm and car" = theirs())

report_time("Frequencies, 1e6 x 2, printed", quietly(print(frequency_table(~ a + y, data))))
report_time("Explore, 1e6 rows, printed", quietly(print(explore(y ~ a, data))))
report_time("Crosstab, 1e6 rows, printed", quietly(print(cross_table(~ a + b, data))))
report_time("Ten folds, 1e6 rows", cross_validate(regress(y ~ x1 + x2 + a, data)))

cases <- simulate(500, 5)
indirect <- function(values, rows) {
  own <- values[rows, ]
  a <- .lm.fit(cbind(1, own[, c("x1", "x4", "x5")]), own[, c("x2", "x3")])$coefficients[2, ]
  a * .lm.fit(cbind(1, own[, -1]), own[, "y"])$coefficients[3:4]
}
race("Mediation, 2 mediators, 2 covariates, N = 500, 5,000 resamples", 20,
  mediation(y ~ x1 + x4 + x5, cases, ~ x2 + x3),
  "boot::boot" = boot::boot(as.matrix(cases), indirect, 5000)
)
