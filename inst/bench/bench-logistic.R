data <- simulate(1e6, 20)
data$y <- as.integer(data$y + rlogis(1e6) > 1)
model <- formula(terms(y ~ ., data = data))
race("Logistic regression and summary, 1e6 x 20", 10, summary(logistic_regression(model, data)),
  "stats::glm" = glm(model, binomial, data),
  "speedglm::speedglm" = speedglm::speedglm(model, data, family = binomial()),
  "fastglm::fastglm (Cholesky)" =
    fastglm::fastglm(model.matrix(model, data), data$y, family = binomial(), method = 2),
  "fixest::feglm" = fixest::feglm(model, data, family = "binomial", nthreads = 2)
)
# The core's own two vectors, which R's heap does not show, are a tenth of the data.
cat(sprintf(
  "  adds %.0f MB to R's heap and 16 MB outside it, for %.0f MB of data\n",
  peak_megabytes(logistic_regression(model, data)), as.numeric(object.size(data)) / 2^20
))
