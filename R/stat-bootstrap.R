# Limits from resamples.

# Efron's adjustment of the tail areas, with the acceleration from the jackknife.
bca_tails <- function(tails, changes, jackknife) {
  below <- pmin(pmax(colSums(changes < 0), 0.5), nrow(changes) - 0.5)
  bias <- rep(qnorm(below / nrow(changes)), each = 2)
  influence <- summarise_columns(jackknife)
  acceleration <- rep(influence$cubes / (6 * influence$squares^1.5), each = 2)
  z <- bias + qnorm(tails)
  pnorm(bias + z / (1 - replace(acceleration, is.na(acceleration), 0) * z))
}

# The lower and upper limit of each column of `changes`: percentiles, or with a `jackknife` BCa.
bootstrap_limits <- function(changes, level, jackknife = NULL) {
  tails <- matrix(c(1 - level, 1 + level) / 2, 2, ncol(changes))
  if (!is.null(jackknife)) tails <- bca_tails(tails, changes, jackknife)
  limits_of <- function(j) quantile(changes[, j], tails[, j], type = 6, names = FALSE)
  vapply(seq_len(ncol(changes)), limits_of, double(2))
}

interval_methods <- c(
  percentile = "percentile", bc = "bias-corrected", bca = "bias-corrected and accelerated"
)
