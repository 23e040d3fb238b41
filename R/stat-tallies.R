# Counting cases by their values.

# How many cases have each of `size` ids. Each row counts `counts` times.
count_by <- function(ids, size, counts = NULL) {
  if (is.null(counts)) {
    return(as.double(tabulate(ids, size)))
  }
  known <- !is.na(ids)
  replace(double(size), sort(unique(ids[known])), rowsum(counts[known], ids[known]))
}

# The distinct `values` in order, with each one's `n`. It serves as sorted_values() does.
tally <- function(values, counts = NULL) {
  coded <- if (is.numeric(values) && !anyDuplicated(utils::head(values, 100))) {
    codes_by_sorting(values)
  } else {
    sorted_codes(values)
  }
  n <- count_by(coded$codes, length(coded$values), counts[coded$order %||% TRUE])
  list(values = coded$values[n > 0], n = n[n > 0], reached = cumsum(n[n > 0]))
}

# Where nearly all values differ, sorting is quicker than looking each up. The codes are in `order`.
codes_by_sorting <- function(values) {
  order <- order(values, method = "radix", na.last = NA)
  sorted <- values[order]
  first <- c(TRUE, sorted[-1] != sorted[-length(sorted)])[seq_along(sorted)]
  list(values = sorted[first], codes = cumsum(first), order = order)
}

# What can be said of a tally of numbers. Of several modes it gives the smallest.
describe_tally <- function(tallied) {
  summary <- summarise_vector(as.double(tallied$values), tallied$n)
  c(summary[c("n", "mean", "sd", "minimum", "maximum")], list(
    se = summary$sd / sqrt(summary$n), variance = summary$sd^2,
    median = percentiles_of(tallied, 50), mode = tallied$values[which.max(tallied$n)][1],
    range = summary$maximum - summary$minimum, sum = summary$mean * summary$n
  ), summary[c("skewness", "se_skewness", "kurtosis", "se_kurtosis")])
}

percentiles_of <- function(tallied, percents) {
  if (length(tallied$n) == 0) percents * NA else quantiles_of(tallied, percents / 100)
}

# Tukey's lower hinge, the median, and his upper hinge.
hinges_of <- function(tallied) {
  n <- sum(tallied$n)
  depth <- floor((n + 3) / 2) / 2
  percentiles_of(tallied, 100 * c(depth, (n + 1) / 2, n + 1 - depth) / (n + 1))
}

# Robust means with SPSS's constants and its rule for stopping, which is short of convergence.
m_estimates <- function(tallied) {
  median <- percentiles_of(tallied, 50)
  scale <- percentiles_of(tally(abs(tallied$values - median), tallied$n), 50)
  weighers <- list(
    huber = function(u) pmin(1, 1.339 / u), tukey = function(u) pmax(1 - (u / 4.685)^2, 0)^2,
    hampel = function(u) pmax(pmin(1, 1.7 / u, 1.7 * (8.5 - u) / (5.1 * u)), 0),
    andrews = function(u) ifelse(u == 0, 1, sin(pmin(u / 1.34, pi)) / (u / 1.34))
  )
  lapply(weighers, function(weigh) {
    centre <- if (isTRUE(scale > 0)) median else NA
    for (step in seq_len(30 * !is.na(centre))) {
      last <- centre
      centre <- weighted.mean(tallied$values, tallied$n * weigh(abs(tallied$values - last) / scale))
      if (abs(centre - last) <= .005 * abs(centre + last) / 2) break
    }
    centre
  })
}
