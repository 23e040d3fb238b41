describe_variables <- function(frame, names) {
  summary <- summarise_columns(numeric_columns(frame, names), row_counts(frame))
  if (!all(is.finite(summary$fourths))) check_magnitudes(frame)
  missing <- pmax(round(count_cases(frame) - summary$n, 8), 0)
  valid_n <- count_cases(frame)
  if (any(summary$n < valid_n)) {
    incomplete <- incomplete_rows(.subset(frame, names))
    valid_n <- sum((row_counts(frame) %||% rep(1, nrow(frame)))[other_rows(frame, incomplete)])
  }
  data <- c(
    list(
      term = names, n = summary$n, missing = missing, mean = summary$mean,
      se = summary$sd / sqrt(summary$n), sd = summary$sd, variance = summary$sd^2,
      minimum = summary$minimum, maximum = summary$maximum,
      range = summary$maximum - summary$minimum
    ),
    summary[c("skewness", "se_skewness", "kurtosis", "se_kurtosis")],
    list(sum = summary$mean * summary$n, valid_n = rep(valid_n, length(names)))
  )
  decimals <- vapply(names, variable_decimals, 0, frame = frame)
  table <- new_table(data, "Descriptive Statistics",
    stubs = list(term = stub(text = variable_labels(frame, names))),
    columns = list(
      n = count_column("N"), missing = count_column("Missing"),
      sum = column("Sum", "estimate", decimals), mean = column("Mean", "estimate", decimals + 2),
      se = column("Std. Error of Mean", "estimate", decimals + 3),
      sd = column("Std. Deviation", "estimate", decimals + 3),
      variance = column("Variance", "estimate"), minimum = column("Minimum", "estimate", decimals),
      maximum = column("Maximum", "estimate", decimals),
      range = column("Range", "estimate", decimals),
      skewness = column("Statistic", spanner = "Skewness"),
      se_skewness = column("Std. Error", spanner = "Skewness"),
      kurtosis = column("Statistic", spanner = "Kurtosis"),
      se_kurtosis = column("Std. Error", spanner = "Kurtosis")
    ),
    notes = c(
      list(remark(sprintf("Valid N (listwise) = %s.", format_numbers(valid_n, 2, "df")))),
      sample_notes(frame, count_cases(frame))
    )
  )
  new_table_result(table, "descriptives", frame = secure_frame(frame))
}

descriptives_tables <- function(x, statistics) {
  columns <- attr(x, "layout")$columns
  if (!is.character(statistics) || !any(statistics %in% names(columns))) {
    return(own_table(x, statistics))
  }
  check_choice(statistics, names(columns), several = TRUE)
  shown <- c("n", statistics, paste0("se_", statistics))
  attr(x, "layout")$columns <- columns[names(columns) %in% shown]
  own_table(x, "all")
}
