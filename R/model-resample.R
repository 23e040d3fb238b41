# Resamples of the cases, each of which may serve several equations.

cases_to_resample <- function(fit) {
  check_rows(fit, "Resamples")
  if (model_source(fit) == "pairwise") {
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

# Fits to the same cases are refitted to the same resamples. For each fit this gives its `changes`
# in the coefficients and their `se`, with a row for each resample in which every fit could be
# estimated. set.seed() decides the resamples.
resample_fits <- function(fits, samples, with_errors = TRUE) {
  frames <- lapply(fits, cases_to_resample)
  equations <- Map(function(fit, frame) {
    c(row_set(fit, frame), fit$plumbline[c("moments", "solution")])
  }, fits, frames)
  seed <- sum(floor(runif(2) * 2^26) * c(2^26, 1))
  resamples <- core_bootstrap(equations, samples, seed, with_errors)
  usable <- Reduce(`&`, lapply(resamples, function(own) !is.na(own$changes[, 1])))
  if (sum(usable) < 50) {
    refuse(
      "Only {sum(usable)} of {samples} resamples could estimate every coefficient.",
      "Merge rare categories, or use fewer terms."
    )
  }
  lapply(resamples, function(own) {
    lapply(Filter(length, own), function(values) values[usable, , drop = FALSE])
  })
}

# For each coefficient, how much each of the resampled cases adds to it.
jackknife_changes <- function(fit) {
  frame <- cases_to_resample(fit)
  case_pass(fit, "dfbeta", list(row_set(fit, frame)), nrow(frame))
}

# The bias, standard error, p and limits of each coefficient, from a fit's own `resamples`.
bootstrap_statistics <- function(fit, resamples, interval, level) {
  b <- estimated_coefficients(fit)
  changes <- resamples$changes
  t <- b / sqrt(fit$plumbline$solution$inverse_diagonal * residual_variance(fit))
  as_far <- abs(changes) >= resamples$se * rep(abs(t), each = nrow(changes))
  limits <- bootstrap_limits(changes, level, if (interval == "bca") jackknife_changes(fit))
  list(
    term = names(b), b = b, bias = colMeans(changes), se = apply(changes, 2, sd),
    p = (colSums(as_far) + 1) / (nrow(changes) + 1), lower = b + limits[1, ],
    upper = b + limits[2, ]
  )
}
