#' Frequencies
#'
#' Counts the cases at each value, as SPSS's FREQUENCIES does. `percent` is of all cases, and
#' `valid_percent` of those that are not missing. Each declared missing code has its own
#' row, if [read_data()] was told to `keep_codes`. A
#' variable with over 200 values has only its totals and its statistics.
#'
#' @param formula The variables, as in `~ a + b`.
#' @param percentiles Numbers from 0 to 100. Each is taken at position p (n + 1).
#' @inheritParams descriptive_table
#' @return A result with the tables `statistics` and `frequencies`. [output_tables()] also takes the
#'   names of the first's columns, such as `"median"`. `plot()` draws a `"bar"` chart, or for many
#'   numbers a `"histogram"`.
#' @examples
#' frequency_table(~ cyl + gear, mtcars)
#' output_tables(frequency_table(~Ozone, airquality), c("median", "percentiles"))
#' @export
frequency_table <- function(formula, data = NULL, percentiles = c(25, 50, 75), subset, frequencies,
                            by = NULL) {
  fields <- list(percentiles = check_percentiles(percentiles))
  tally_variables(formula, data, spelt_out(match.call()), by, fields, "plumbline_frequencies")
}

# A result with the `tallies` of some variables, and those of their declared missing `codes`.
tally_variables <- function(formula, data, call, by, fields, class) {
  check_data(data)
  variables <- listed_variables(formula, data, named_in_call(call, by))
  names <- setNames(nm = variable_names(variables))
  source <- analysis_source(variables, data, call, environment(formula), by)
  fields$measured <- vapply(names, is_measurement, NA, frame = source$frame)
  run_analysis(source, by, function(frame) {
    frame <- usable_cases(frame, NULL)
    check_single_columns(frame, names)
    counts <- row_counts(frame)
    codes <- lapply(names, function(name) {
      gaps <- which(is.na(frame[[name]]))
      stored <- if (name %in% names(data)) unclass(data[[name]])[attr(frame, "cases")[gaps]]
      if (isTRUE(look_up_variable(frame, name)$declares_missing)) tally(stored, counts[gaps])
    })
    new_result(class = class, c(fields, list(
      frame = secure_frame(frame), tallies = lapply(.subset(frame, names), tally, counts),
      codes = codes, n = count_cases(frame)
    )))
  })
}

is_measurement <- function(name, frame) {
  values <- frame[[name]]
  is.numeric(values) && is.null(two_values(na.omit(values))) &&
    !all(values %in% c(NA, look_up_variable(frame, name)$values))
}

#' @rawNamespace S3method(analysis_of, plumbline_frequencies, frequencies_methods)
frequencies_methods <- function(x) {
  new_analysis(
    "frequencies", frequencies_tables, frequencies_apa_table, frequencies_sentences,
    frequencies_plot, "frequencies"
  )
}
