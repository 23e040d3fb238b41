tall <- simulate(1e6, 20)
model <- formula(terms(y ~ ., data = tall))
tall$school <- sample(2000, 1e6, replace = TRUE)
ours <- function(vcov) coef(summary(regress(model, tall), vcov = vcov))
theirs <- function(vcov) fixest::coeftable(fixest::feols(model, tall, vcov = vcov, nthreads = 2))
race("HC1 coefficients, 1e6 x 20", 10, ours("HC1"), "fixest::feols" = theirs("HC1"))
race("HC3 coefficients, 1e6 x 20", 10, ours("HC3"), "fixest::feols" = theirs("HC3"))
race("Clustered coefficients, 1e6 x 20", 10, ours(~school), "fixest::feols" = theirs(~school))

series <- simulate(1e5, 5)
series[] <- lapply(series, function(x) as.vector(filter(x, .5, "recursive")))
report_time("HAC coefficients, 1e5 x 5", summary(regress(y ~ ., series), vcov = "HAC"))

path <- regress(y ~ stepwise(.), simulate(5000, 200, active = 60))
report_time(
  "Robust summary of a stepwise path, 200 candidates", quietly(print(summary(path, vcov = "HC3"))),
  under = 1000
)
