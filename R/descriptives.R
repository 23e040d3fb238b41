#' Descriptive statistics
#'
#' Describes each variable on its own cases. Skewness and kurtosis are SPSS's (G1 and G2), which are
#' zero for a normal distribution; they need three and four cases.
#'
#' @param formula The variables, as in `~ a + b + c`, or `~ .` for all that are numeric.
#' @param data A data frame. Labels and declared missing codes are honoured.
#' @param missing `"variable"` uses each variable's own cases, and `"listwise"` those that have all.
#' @inheritParams regress
#' @return A table with a row for each `term`: `n`, `missing`, `mean` and its `se`, `sd`,
#'   `variance`, `minimum`, `maximum`, `range`, `skewness`, `se_skewness`, `kurtosis`,
#'   `se_kurtosis` and `sum`. `valid_n` is the number of cases that have every variable.
#' @examples
#' descriptive_table(~ Ozone + Wind + Temp, airquality)
#' descriptive_table(~Sepal.Length, iris, by = ~Species)
#' @export
descriptive_table <- function(formula, data = NULL, subset, frequencies, by = NULL,
                              missing = "variable") {
  call <- spelt_out(match.call())
  check_data(data)
  check_choice(missing, c("variable", "listwise"))
  named <- named_in_call(call, by)
  variables <- listed_variables(formula, data, named, numeric = TRUE)
  source <- read_analysis(variables, data, call, environment(formula), by)
  result <- run_analysis(source, by, function(frame) {
    frame <- usable_cases(frame, if (missing == "listwise") names(frame))
    describe_variables(frame, variable_names(variables))
  })
  if (is.null(by)) result else stack_results(result, identity)
}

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
  structure(table, name = "descriptives")
}
