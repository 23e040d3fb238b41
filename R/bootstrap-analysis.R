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
#'   `plot()` draws each coefficient's resamples, with its interval.
#' @examples
#' set.seed(1)
#' bootstrap_coefficients(regress(mpg ~ wt + hp, mtcars), interval = "bca")
#' @export
bootstrap_coefficients <- function(fit, samples = 2000, interval = "percentile", level = .95) {
  check_number(samples, 100, most_bootstrap_samples)
  interval <- check_choice(
    if (is.character(interval)) tolower(interval), c("percentile", "bca"),
    name = "interval"
  )
  check_level(level)
  if (inherits(fit, "plumbline_split")) {
    return(stack_results(fit, bootstrap_coefficients, samples, interval, level))
  }
  check_fit(fit)
  resamples <- resample_fits(list(fit), samples)[[1]]
  data <- bootstrap_statistics(fit, resamples, interval, level)
  estimates <- resamples$changes + rep(data$b, each = nrow(resamples$changes))
  colnames(estimates) <- data$term
  table <- bootstrap_table(new_report(fit, level = level), data, nrow(estimates), samples, interval)
  new_table_result(table, "bootstrap",
    estimates = estimates, singular = as.integer(samples) - nrow(estimates)
  )
}

#' @rawNamespace S3method(analysis_of, plumbline_bootstrap, bootstrap_methods)
bootstrap_methods <- function(x) {
  new_analysis("a bootstrap", own_table, bootstrap_apa_table, bootstrap_sentences, bootstrap_plot)
}
