# The columns that tables of single variables share.

statistic_columns <- function(decimals) {
  own <- function(header, more = 0) column(header, "estimate", decimals + more)
  list(
    mean = own("Mean", 2), se = own("Std. Error of Mean", 3), median = own("Median", 2),
    mode = own("Mode"), sd = own("Std. Deviation", 3), variance = column("Variance", "estimate"),
    skewness = column("Skewness"), se_skewness = column("Std. Error of Skewness"),
    kurtosis = column("Kurtosis"), se_kurtosis = column("Std. Error of Kurtosis"),
    range = own("Range"), minimum = own("Minimum"), maximum = own("Maximum"), sum = own("Sum")
  )
}

percent_column <- function(header = "Percent", ...) column(header, decimals = 1, ...)

percentile_columns <- function(percents, decimals, spanner = "") {
  headers <- paste0(if (spanner == "") "Percentile ", signif(percents, 4))
  columns <- lapply(headers, column, "estimate", decimals + 2, spanner)
  setNames(columns, sprintf("percentile_%g", percents))
}

check_percentiles <- function(percentiles) {
  if (length(percentiles) > 100) refuse("`percentiles` takes up to 100 numbers.")
  for (own in percentiles) check_number(own, 0, 100, name = "percentiles")
  sort(unique(percentiles))
}

# SPSS's Case Processing Summary. `keys` and `stubs` say what each row is of.
case_summary_table <- function(valid, total, keys = list(), stubs = list()) {
  counts <- list(valid = valid, missing = total - valid, total = total)
  shares <- lapply(counts, function(n) 100 * n / total)
  names(shares) <- paste0(names(counts), "_percent")
  columns <- unlist(recursive = FALSE, lapply(names(counts), function(name) {
    both <- list(count_column("N"), percent_column())
    setNames(lapply(both, replace, "spanner", capitalise(name)), paste0(name, c("", "_percent")))
  }))
  new_table(c(keys, counts, shares), "Case Processing Summary", stubs, columns)
}

stated_count <- function(n, total) {
  sprintf("%s, %.1f%%", paste(italic("n"), "=", format_count(n)), 100 * n / total)
}

stated_chi_squared <- function(value, df, p, n = NULL) {
  sample <- if (is.null(n)) "" else sprintf(", %s = %s", italic("N"), format_count(n))
  sprintf(
    "%s(%d%s) = %s, %s", squared(sign_of("chi")), df, sample,
    format_numbers(value, 2, leading_zero = TRUE), p_phrase(p, italic)
  )
}
