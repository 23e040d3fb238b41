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
#'   [output_tables()] shows only the columns that `statistics` names. `plot()` draws each
#'   variable's histogram, or with `which` its normal `"qq"` or `"pp"` plot, or all in `"sequence"`
#'   (by their rows, or `along` a vector).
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
  source <- analysis_source(variables, data, call, environment(formula), by)
  result <- run_analysis(source, by, function(frame) {
    frame <- usable_cases(frame, if (missing == "listwise") names(frame))
    describe_variables(frame, variable_names(variables))
  })
  if (is.null(by)) result else stack_results(result, identity)
}

#' @rawNamespace S3method(analysis_of, plumbline_descriptives, descriptives_methods)
descriptives_methods <- function(x) {
  new_analysis(
    "descriptives", descriptives_tables, descriptives_apa_table, descriptives_sentences,
    descriptives_plot
  )
}
