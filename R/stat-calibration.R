# How well predicted probabilities match what happened.

# The distinct probabilities `p` in order, with the `n` of cases and of `events` up to each.
tally_predictions <- function(p, events, counts = NULL) {
  order <- order(p, method = "radix")
  p <- p[order]
  counts <- counts[order] %||% rep(1, length(p))
  last <- c(p[-1] != p[-length(p)], TRUE)
  tally <- list(
    p = p[last], n = cumsum(counts)[last], events = cumsum(counts * events[order])[last],
    expected = cumsum(counts * p)[last]
  )
  empty <- tally$n == c(0, tally$n[-length(tally$n)])
  if (any(empty)) lapply(tally, `[`, !empty) else tally
}

# A row for each observed outcome, and a column for each predicted one.
classification_counts <- function(p, events, counts, cut) {
  matrix(count_by(1L + events + 2L * (p > cut), 4, counts), 2)
}

# SPSS's groups: it aims at a tenth of the cases, and never parts cases with one prediction. A
# block of those joins a group if at least half of it fits.
hosmer_lemeshow_groups <- function(tally) {
  blocks <- length(tally$n)
  size <- floor(tally$n[blocks] / 10 + .5)
  middles <- (tally$n + c(0, tally$n[-blocks])) / 2
  ends <- 0
  while (max(ends) < blocks) {
    fitting <- findInterval(sum(tally$n[max(ends)]) + size, middles)
    ends <- c(ends, if (length(ends) == 10) blocks else max(fitting, max(ends) + 1))
  }
  lapply(tally[c("n", "events", "expected")], function(sums) diff(c(0, sums[ends])))
}

hosmer_lemeshow_test <- function(groups) {
  variances <- groups$expected * (1 - groups$expected / groups$n)
  terms <- (groups$events - groups$expected)^2 / variances
  value <- sum(terms[variances > 1e-8])
  df <- max(length(groups$n) - 2, 0)
  list(chi_squared = value, df = df, p = chi_squared_p(value, df))
}

# The rates of false and true positives, as the cut rises past each prediction.
roc_curve <- function(tally) {
  above <- function(sums) 1 - c(0, sums) / sums[length(sums)]
  list(false = above(tally$n - tally$events), true = above(tally$events))
}

# The area under that curve, with the standard error of DeLong, DeLong and Clarke-Pearson (1988).
roc_area <- function(tally, level) {
  curve <- roc_curve(tally)
  shares <- lapply(curve, function(rates) -diff(rates))
  middles <- lapply(curve, function(rates) (rates[-1] + rates[-length(rates)]) / 2)
  area <- sum(shares$false * middles$true)
  events <- max(tally$events)
  se <- sqrt(
    sum(shares$false * (middles$true - area)^2) / (max(tally$n) - events - 1) +
      sum(shares$true * (1 - middles$false - area)^2) / (events - 1)
  )
  margin <- critical_z(level) * se
  list(area = area, se = se, lower = max(area - margin, 0), upper = min(area + margin, 1))
}

pseudo_r_squared <- function(deviance, null_deviance, n) {
  cox_snell <- -expm1((deviance - null_deviance) / n)
  list(cox_snell = cox_snell, nagelkerke = cox_snell / -expm1(-null_deviance / n))
}

# plogis() takes five times as long.
inverse_logit <- function(x) 1 / (1 + exp(-x))

# p (1 - p), with no loss where p is near 1.
logit_weight <- function(x) 1 / (2 + 2 * cosh(x))
