bootstrap_apa_table <- function(x, labels = NULL) {
  x <- relabel_table(x, labels)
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

bootstrap_sentences <- function(x, labels = NULL, digits = NULL) {
  x <- relabel_table(x, labels)
  design <- bootstrap_design(x)
  slopes <- x$term != "(Intercept)" | nrow(x) == 1
  decimals <- apa_decimals(x$b, x$se, digits)
  side <- ifelse(x$lower > 0, "lay above", ifelse(x$upper < 0, "lay below", "included"))
  sentences <- sprintf(
    "The interval for the coefficient of %s %s zero, %s, %s, %s.", stub_text(x, "term"), side,
    stated("B", x$b, decimals), stated("SE", x$se, decimals),
    stated_interval(design$level, x$lower, x$upper, decimals)
  )
  list(c(resampling_sentence(design), sentences[slopes]))
}

# The design and the `rows` of the bootstrap of this very fit, which may be one group of a split.
matching_bootstrap <- function(bootstrap, fit, level, vcov) {
  if (is.null(bootstrap)) {
    return(NULL)
  }
  b <- na.omit(coef(fit))
  is_of_fit <- function(table) {
    is.data.frame(table) && !is.null(attr(table, "estimates")) &&
      isTRUE(all.equal(table$b[match(names(b), table$term)], as.vector(b)))
  }
  table <- Find(is_of_fit, attr(bootstrap, "split", exact = TRUE) %||% list(bootstrap))
  if (is.null(table)) {
    refuse("`bootstrap` must come from bootstrap_coefficients() on this same fit.")
  }
  if (!is.null(vcov)) refuse("`bootstrap` and `vcov` both give the intervals. Leave one out.")
  design <- bootstrap_design(table)
  if (!isTRUE(all.equal(level %||% design$level, design$level))) {
    refuse("`level` is {level}, but the bootstrap's is {design$level}. Bootstrap at that level.")
  }
  c(design, list(rows = as.data.frame(table)))
}

# Coefficients' `rows`, with the bootstrap's errors, limits and p for those of the final model.
with_bootstrap <- function(rows, report, bootstrap) {
  final <- which(rows$model == length(report$columns) & rows$term %in% bootstrap$rows$term)
  for (name in if (!is.null(bootstrap)) c("se", "lower", "upper", "p")) {
    rows[[name]][final] <- bootstrap$rows[[name]][match(rows$term[final], bootstrap$rows$term)]
  }
  rows
}
