race_formula_peers <- function(job, data) {
  model <- formula(terms(y ~ ., data = data))
  race(job, 10, summary(regress(model, data)),
    "stats::lm" = lm(model, data),
    "fixest::feols" = fixest::feols(model, data, nthreads = 2),
    "speedglm::speedlm" = speedglm::speedlm(model, data),
    "RcppEigen::fastLm" = RcppEigen::fastLm(model, data, method = 2)
  )
}

tall <- simulate(1e6, 20)
race_formula_peers("Fit and summary, 1e6 x 20", tall)

for (width in c(2, 4)) {
  previous <- options(plumbline.vector_width = width)
  report_time(paste("The same, at a vector width of at most", width), summary(regress(y ~ ., tall)))
  options(previous)
}

ready <- model.matrix(y ~ ., tall)
race("The same, against a bare solver given a ready matrix", 2, summary(regress(y ~ ., tall)),
  "collapse::flm (Cholesky)" = collapse::flm(tall$y, ready, method = "chol")
)
rm(ready)
race("The same, with the residuals read too", NA, sum(residuals(regress(y ~ ., tall))),
  "stats::lm" = lm(y ~ ., tall)
)

size <- as.numeric(object.size(tall)) / 2^20
cat(sprintf(
  "\nPeak memory added to %.0f MB of data (target: a quarter)\n  plumbline %.1f MB, lm %.0f MB\n",
  size, peak_megabytes(summary(regress(y ~ ., tall))), peak_megabytes(summary(lm(y ~ ., tall)))
))

collinear <- transform(tall, x2 = x1 + 1e-4 * x2)
race("Ill-conditioned, so passed over twice, 1e6 x 20", NA, summary(regress(y ~ ., collinear)),
  "stats::lm" = lm(y ~ ., collinear)
)

untidy <- tall
untidy[2:6] <- lapply(untidy[2:6], function(x) as.integer(round(10 * x)))
untidy[5:9] <- lapply(untidy[5:9], function(x) replace(x, sample(1e6, 1e4), NA))
untidy$x20 <- factor(sample(letters[1:5], 1e6, replace = TRUE))
w <- runif(1e6, 0.5, 2)
race("Missing values, integers, a factor and weights, 1e6 x 20", 4,
  summary(regress(y ~ ., untidy, weights = w)),
  "stats::lm" = lm(y ~ ., untidy, weights = w)
)
rm(tall, collinear, untidy)

race_formula_peers("Fit and summary, 1e5 x 200", simulate(1e5, 200))

small <- simulate(200, 3)
race("Fit and summary, 200 x 3", 1, summary(regress(y ~ x1 + x2 + x3, small)),
  "stats::lm and summary" = summary(lm(y ~ x1 + x2 + x3, small))
)
report_time("Printing that fit", quietly(print(regress(y ~ x1 + x2 + x3, small))))
report_time("Printing its summary", quietly(print(summary(regress(y ~ x1 + x2 + x3, small)))))
