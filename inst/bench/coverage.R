# How often mediation()'s 95% intervals hold the true indirect effect, in percent.
library(plumbline)
set.seed(1)

covers <- function(n, a, b, interval) {
  data <- data.frame(x = rnorm(n))
  data$m <- a * data$x + rnorm(n)
  data$y <- b * data$m + 0.2 * data$x + rnorm(n)
  result <- mediation(y ~ x, data, ~m, samples = 1000, interval = interval)
  effect <- output_tables(result, "effects")$effects[3, ]
  effect$lower <= a * b && a * b <= effect$upper
}

designs <- expand.grid(n = c(50, 200), a = c(0, 0.39), b = 0.39)
for (interval in c("percentile", "bc", "bca")) {
  designs[[interval]] <- 100 * with(designs, mapply(function(n, a, b, interval) {
    mean(replicate(400, covers(n, a, b, interval)))
  }, n, a, b, interval))
}
print(designs)
