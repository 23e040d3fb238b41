explore_apa_table <- function(x, labels = NULL) {
  x$frame <- in_words(x$frame, labels)
  rows <- explored_rows(x, explored_samples(x), explored_statistics)
  decimals <- apa_decimals(rows$data$sd, rows$data$sd)
  rows$stubs$term$header <- "Variable"
  columns <- c(describing_columns(decimals), list(
    median = measure_column(italic("Mdn"), decimals), iqr = measure_column("IQR", decimals),
    skewness = measure_column("Skewness", 2), kurtosis = measure_column("Kurtosis", 2)
  ))
  notes <- c(
    list(remark(paste(c("IQR = interquartile range.", unused_cases_sentence(x)), collapse = " "))),
    sample_notes(x$frame, count_cases(x$frame))
  )
  new_table(rows$data, "Descriptive Statistics", rows$stubs, columns, notes)
}

unused_cases_sentence <- function(x) {
  needed <- c(x$factors, if (x$missing == "listwise") x$outcomes)
  lacking <- Reduce(`|`, lapply(.subset(x$frame, needed), is.na), FALSE)
  count <- sum(row_counts(x$frame)[lacking] %||% lacking)
  if (count > 0) {
    sprintf(
      "Of %s cases, %s were left out for missing values.", format_count(count_cases(x$frame)),
      format_count(count)
    )
  }
}

most_worded_samples <- 12

explore_sentences <- function(x, level = usual_level, labels = NULL, digits = NULL) {
  x$frame <- in_words(x$frame, labels)
  rows <- explored_rows(x, explored_samples(x), function(own) {
    c(explored_statistics(own), normality_tests(own$tally))
  })
  own <- rows$data
  departs <- is_significant(own$w_p, level)
  closing <- c(
    unused_cases_sentence(x), sample_sentences(x$frame, count_cases(x$frame)),
    alpha_sentence(level),
    if (any(own$n > most_shapiro_cases)) "Samples of over 5,000 have no Shapiro-Wilk test."
  )
  if (length(departs) > most_worded_samples) {
    return(list(c(sprintf(
      "Of the %d distributions that the Shapiro-Wilk test could judge, %d departed %s.",
      sum(!is.na(departs)), sum(departs, na.rm = TRUE), "significantly from normal"
    ), closing)))
  }
  decimals <- apa_decimals(own$sd, own$sd, digits)
  where <- if (length(x$factors) > 0) sprintf(
    " where %s was %s", rows$stubs$group$header, rows$labels
  )
  subjects <- paste0("The distribution of ", rows$stubs$term$text, where)
  described <- sprintf(
    "%s (%s) had %s, %s and %s.", subjects, paste(italic("n"), "=", format_count(own$n)),
    stated("M", own$mean, decimals),
    stated("SD", own$sd, decimals), stated("Mdn", own$median, decimals)
  )
  tested <- sprintf(
    " It %s significantly from normal, %s, %s.", ifelse(departs, "departed", "did not depart"),
    stated("W", own$w, 2, leading_zero = FALSE), p_phrase(own$w_p, italic)
  )
  sentences <- paste0(described, ifelse(is.na(departs), "", tested))
  list(c(ifelse(own$n > 1, sentences, paste(subjects, "had too few values to describe.")), closing))
}
