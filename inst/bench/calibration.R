# Usage: Rscript inst/bench/calibration.R
# How often assumptions() says "violated", on clean data and on data with one plain fault.
library(plumbline)
set.seed(1)

simulate <- function(n, fault) {
  x <- matrix(rnorm(3 * n), n) * sqrt(0.7) + rnorm(n) * sqrt(0.3)
  e <- rnorm(n)
  if (fault == "collinearity") x[, 2] <- x[, 1] + 0.2 * rnorm(n)
  y <- drop(x %*% c(0.5, 0.3, 0.2)) + switch(fault,
    funnel = e * exp(0.5 * x[, 1]),
    curve = e + 0.5 * x[, 1]^2,
    skew = rexp(n),
    serial = c(stats::filter(e, 0.6, "recursive")),
    trivial = e * (1 + 0.03 * x[, 1]) + 0.04 * x[, 1]^2 + 0.02 * e^2,
    e
  )
  if (fault == "influence") {
    x[1, 1] <- sqrt(n) + 3
    y[1] <- -x[1, 1]
  }
  data.frame(y, x)
}

checks <- c(
  clean = ".", trivial = ".", funnel = "equal variance", curve = "^linearity",
  skew = "normal errors",
  serial = "independence", collinearity = "collinearity", influence = "Cook|influence"
)
runs <- c("30" = 4000, "100" = 1000, "300" = 1000, "30000" = 200)
shares <- sapply(names(runs), function(n) {
  sapply(names(checks), function(fault) {
    mean(replicate(if (fault == "clean") runs[[n]] else 200, {
      table <- assumptions(regress(y ~ ., simulate(as.numeric(n), fault)), order = TRUE)
      "violated" %in% table$verdict[grepl(checks[[fault]], table$check)]
    }))
  })
})
print(round(100 * shares, 1))
