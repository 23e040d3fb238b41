#' Missing values
#'
#' Shows how much of each variable is missing, and in which patterns. Little's (1988) test asks
#' whether the means of the numeric variables differ among those patterns. A significant result
#' says that values are not missing completely at random; another does not show that they are. It
#' uses the maximum likelihood covariance of up to 50 variables.
#'
#' @param formula The variables, as in `~ a + b`, or `~ .` for all.
#' @inheritParams descriptive_table
#' @return A result with the tables `counts`, `patterns` (the 20 most frequent) and `little`.
#'   `plot()` draws the share that each variable lacks.
#' @examples
#' missing_table(~., airquality)
#' @export
missing_table <- function(formula, data = NULL, subset, frequencies, by = NULL) {
  call <- spelt_out(match.call())
  check_data(data)
  variables <- listed_variables(formula, data, named_in_call(call, by))
  source <- analysis_source(variables, data, call, environment(formula), by)
  run_analysis(source, by, function(frame) {
    frame <- usable_cases(frame, NULL)
    names <- variable_names(variables)
    check_single_columns(frame, names)
    gaps <- lapply(.subset(frame, names), is.na)
    ids <- combination_ids(Filter(any, gaps), nrow(frame))
    new_result(class = "plumbline_missing", list(
      frame = secure_frame(frame), names = names, n = count_by(ids, max(ids), row_counts(frame)),
      patterns = do.call(cbind, lapply(gaps, `[`, which(!duplicated(ids)))),
      little = little_test(frame, names)
    ))
  })
}

most_little_variables <- 50

# The test and the `names` that it is of, or else the `reason` that there is none.
little_test <- function(frame, names) {
  columns <- Filter(is.numeric, .subset(frame, names))
  summary <- if (length(columns) > 0) summarise_columns(columns, row_counts(frame))
  varies <- which(summary$sd > 0)
  reason <- if (!anyNA(columns[varies], recursive = TRUE)) {
    "no numeric variable that varies has a gap"
  } else if (!length(varies) %in% 2:most_little_variables) {
    sprintf("it takes from 2 to %d numeric variables", most_little_variables)
  }
  test <- if (is.null(reason)) {
    scores <- Map(
      function(x, mean, sd) (x - mean) / sd, columns[varies], summary$mean[varies],
      summary$sd[varies]
    )
    core_little_test(scores, row_counts(frame))
  }
  if (!isTRUE(test$df > 0)) {
    return(
      list(reason = reason %||% "the variables overlap too little, or one is made from others")
    )
  }
  c(
    test,
    list(p = pchisq(test$chi_squared, test$df, lower.tail = FALSE), names = names(columns)[varies])
  )
}

#' @rawNamespace S3method(analysis_of, plumbline_missing, missing_methods)
missing_methods <- function(x) {
  new_analysis("missing values", missing_tables, missing_apa_table, missing_sentences, missing_plot)
}
