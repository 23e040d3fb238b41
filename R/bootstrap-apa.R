bootstrap_apa_table <- function(x) {
  decimals <- apa_decimals(x$b, x$se)
  design <- bootstrap_design(x)
  layout <- attr(x, "layout")
  layout$stubs$term <- stub("Predictor", sub("^[(]Constant[)]$", "Constant", stub_text(x, "term")))
  layout$columns <- c(
    list(
      b = measure_column(italic("B"), decimals), bias = measure_column("Bias", decimals),
      se = measure_column(italic("SE"), decimals)
    ),
    interval_columns(design$level, decimals), list(p = p_column(italic("p")))
  )
  legend <- sprintf("%s. The intervals are %s.", interval_legend(), design$method)
  layout$notes <- c(lapply(note_texts(layout$notes), remark), list(remark(legend)))
  structure(x, layout = layout)
}

resampling_sentence <- function(design) {
  sprintf(
    "Confidence intervals are %s bootstrap intervals from %s resamples of the cases.",
    design$method, format_count(design$samples)
  )
}

bootstrap_sentences <- function(x) {
  design <- bootstrap_design(x)
  slopes <- x$term != "(Intercept)" | nrow(x) == 1
  decimals <- apa_decimals(x$b, x$se)
  side <- ifelse(x$lower > 0, "lay above", ifelse(x$upper < 0, "lay below", "included"))
  sentences <- sprintf(
    "The interval for the coefficient of %s %s zero, %s, %s, %s.", stub_text(x, "term"), side,
    stated("B", x$b, decimals), stated("SE", x$se, decimals),
    stated_interval(design$level, x$lower, x$upper, decimals)
  )
  list(c(resampling_sentence(design), sentences[slopes]))
}
