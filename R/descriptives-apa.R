descriptives_apa_table <- function(x, labels = NULL) {
  x <- relabel_table(x, labels)
  decimals <- apa_decimals(x$sd, x$sd)
  layout <- attr(x, "layout")
  layout$columns <- c(describing_columns(decimals), list(
    minimum = measure_column("Minimum", decimals), maximum = measure_column("Maximum", decimals),
    skewness = measure_column("Skewness", 2), kurtosis = measure_column("Kurtosis", 2)
  ))
  structure(x, layout = layout)
}

descriptives_sentences <- function(x, labels = NULL, digits = NULL) {
  x <- relabel_table(x, labels)
  decimals <- apa_decimals(x$sd, x$sd, digits)
  shown <- function(values, decimals) format_numbers(values, decimals, leading_zero = TRUE)
  whole <- x$minimum %% 1 == 0 & x$maximum %% 1 == 0
  extremes <- lapply(x[c("minimum", "maximum")], shown, ifelse(whole, 0, decimals))
  labels <- capitalise(stub_text(x, "term"))
  n <- paste(italic("n"), "=", format_count(x$n))
  spread <- sprintf(
    "%s ranged from %s to %s (%s, %s, %s).", labels, extremes$minimum, extremes$maximum,
    stated("M", x$mean, decimals), stated("SD", x$sd, decimals), n
  )
  flat <- sprintf("%s was %s in every case (%s).", labels, extremes$minimum, n)
  sentences <- ifelse(x$n == 0, paste(labels, "had no values."), ifelse(x$range > 0, spread, flat))
  frame <- attr(x, "frame")
  list(c(sentences, if (!is.null(frame)) sample_sentences(frame, count_cases(frame))))
}
