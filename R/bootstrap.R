most_bootstrap_samples <- 1e6

#' Bootstrap the coefficients
#'
#' Resamples the cases and refits the final model. The results do not assume normal errors or equal
#' variance, though they do assume independent cases. [set.seed()] fixes them, for any number of
#' threads.
#'
#' The p value is the share of resamples whose (B* - B) / SE* is as far from zero as B / SE is,
#' counting the sample itself, so it is never under 1 / (`samples` + 1). A resample in which some
#' coefficient cannot be estimated, as when it misses a rare category, is left out and counted in a
#' footnote. After selection the chosen terms are held fixed, so the intervals do not allow for it.
#'
#' @param fit A result of [regress()] on complete rows. Frequencies must be whole, and add up to at
#'   most 10 million.
#' @param samples The number of resamples, from 100 to a million.
#' @param interval `"percentile"`, or `"bca"` for bias-corrected and accelerated.
#' @param level The confidence level, between 0 and 1.
#' @return A table with `term`, `b`, `bias`, `se`, `p`, `lower` and `upper`. Its attribute
#'   `"estimates"` holds each resample's coefficients, and `"singular"` the number left out.
#' @examples
#' set.seed(1)
#' bootstrap_coefficients(regress(mpg ~ wt + hp, mtcars), interval = "bca")
#' @export
bootstrap_coefficients <- function(fit, samples = 2000, interval = "percentile", level = .95) {
  if (inherits(fit, "plumbline_split")) {
    return(stack_results(fit, bootstrap_coefficients, samples, interval, level))
  }
  check_fit(fit)
  check_number(samples, 100, most_bootstrap_samples)
  interval <- check_choice(
    if (is.character(interval)) tolower(interval), c("percentile", "bca"),
    name = "interval"
  )
  check_level(level)
  frame <- cases_to_resample(fit)
  seed <- sum(floor(runif(2) * 2^26) * c(2^26, 1))
  resamples <- core_bootstrap(row_set(fit, frame), fit$plumbline, samples, seed)
  usable <- !is.na(resamples$changes[, 1])
  if (sum(usable) < 50) {
    refuse(
      "Only {sum(usable)} of {samples} resamples could estimate every coefficient.",
      "Merge rare categories, or use fewer terms."
    )
  }

  b <- estimated_coefficients(fit)
  changes <- resamples$changes[usable, , drop = FALSE]
  t <- b / sqrt(fit$plumbline$solution$inverse_diagonal * residual_variance(fit))
  as_far <- abs(changes) >= resamples$se[usable, , drop = FALSE] * rep(abs(t), each = sum(usable))
  limits <- bootstrap_limits(fit, frame, changes, interval, level)
  data <- list(
    term = names(b), b = b, bias = colMeans(changes), se = apply(changes, 2, sd),
    p = (colSums(as_far) + 1) / (sum(usable) + 1), lower = b + limits[1, ], upper = b + limits[2, ]
  )
  estimates <- changes + rep(b, each = nrow(changes))
  colnames(estimates) <- names(b)
  table <- bootstrap_table(new_report(fit, level = level), data, usable, interval)
  structure(table, name = "bootstrap", estimates = estimates, singular = sum(!usable))
}

cases_to_resample <- function(fit) {
  check_rows(fit, "Resamples")
  if (fit$plumbline$source == "pairwise") {
    refuse("The bootstrap needs complete cases. Fit the model with missing = \"listwise\".")
  }
  if (fit$rank == 0 || final_sse(fit) == 0) {
    refuse("The model has no coefficients or fits perfectly, so resampling would change nothing.")
  }
  counts <- row_counts(own_model_frame(fit))
  if (is.null(counts)) {
    return(fit$model)
  }
  if (any(counts != round(counts)) || sum(counts) > most_repeated_rows) {
    refuse(
      "To resample cases, `frequencies` must be whole and add up to at most",
      "{format_count(most_repeated_rows)}. If they are not counts, give them as `weights`."
    )
  }
  rows <- rep(seq_along(counts), counts)
  as_model_frame(take_rows(whole_frame(fit), rows), fit$terms)
}

# The lower and upper limits of each coefficient's change, a column for each coefficient.
bootstrap_limits <- function(fit, frame, changes, interval, level) {
  tails <- matrix(c(1 - level, 1 + level) / 2, 2, ncol(changes))
  if (interval == "bca") {
    jackknife <- case_pass(fit, "dfbeta", list(row_set(fit, frame)), nrow(frame))
    tails <- bca_tails(tails, changes, jackknife)
  }
  limits_of <- function(j) quantile(changes[, j], tails[, j], type = 6, names = FALSE)
  vapply(seq_len(ncol(changes)), limits_of, double(2))
}

# Efron's adjustment of the tail areas, with the acceleration from the jackknife.
bca_tails <- function(tails, changes, jackknife) {
  below <- pmin(pmax(colSums(changes < 0), 0.5), nrow(changes) - 0.5)
  bias <- rep(qnorm(below / nrow(changes)), each = 2)
  influence <- summarise_columns(jackknife)
  acceleration <- rep(influence$cubes / (6 * influence$squares^1.5), each = 2)
  z <- bias + qnorm(tails)
  pnorm(bias + z / (1 - replace(acceleration, is.na(acceleration), 0) * z))
}
