data <- simulate(3e5, 3)
for (groups in c(1e3, 1e4)) {
  data$school <- sample(groups, 3e5, replace = TRUE)
  race(sprintf("Coefficients for %d groups, 3e5 x 3", groups), 10,
    output_tables(regress(y ~ x1 + x2 + x3, data, by = ~school), "coefficients"),
    "stats::lm in a loop" =
      lapply(split(data, data$school), function(own) coef(summary(lm(y ~ x1 + x2 + x3, own))))
  )
}

data$school <- factor(sample(500, 3e5, replace = TRUE))
race("A factor of 500 levels, 3e5 x 3", 1 / 2, summary(regress(y ~ x1 + x2 + x3 + school, data)),
  "fixest::feols" = fixest::feols(y ~ x1 + x2 + x3 | school, data, vcov = "iid", nthreads = 2)
)

eight <- simulate(3e5, 7)
race("Descriptives, 3e5 x 8", 2, descriptive_table(~., eight),
  "collapse::qsu" = collapse::qsu(eight, higher = TRUE)
)

unequal <- data.frame(g = factor(sample(100, 5000, replace = TRUE)))
unequal$y <- rnorm(5000, sd = as.integer(unequal$g))
report_time(
  "Games-Howell, 100 groups",
  output_tables(oneway_anova(y ~ g, unequal, "games_howell"), "comparisons"), under = 500
)

data <- data.frame(y = rnorm(1e6), g = factor(sample(10, 1e6, replace = TRUE)))
race("ANOVA table, 1e6 rows in 10 groups", 2, output_tables(oneway_anova(y ~ g, data), "anova"),
  "stats::oneway.test" = oneway.test(y ~ g, data, var.equal = TRUE)
)
report_time(
  "Printing every table, with Tukey's tests", quietly(print(oneway_anova(y ~ g, data, "tukey")))
)

wide <- simulate(1e5, 99)
wide[] <- lapply(wide, function(x) replace(x, sample(1e5, 5000), NA))
race("Pairwise correlations, 1e5 x 100, 5% missing", 5,
  output_tables(correlation_table(~., wide), "correlations"),
  "stats::cor" = cor(wide, use = "pairwise")
)
report_time("Descriptives of the same", descriptive_table(~., wide))
