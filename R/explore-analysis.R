#' Explore distributions, overall or in groups
#'
#' Gives what SPSS's EXAMINE and MEANS do. Percentiles are at position p (n + 1), and the boxplot
#' uses Tukey's hinges. Kolmogorov-Smirnov has Lilliefors's correction, whose p stops at .200;
#' from .100 to there it has been checked against SPSS only for 16 to 47 cases.
#' Shapiro-Wilk takes from 3 to 5,000 cases.
#'
#' @param formula `~ y`, or `y ~ group`. Several outcomes, as in `y1 + y2 ~ a + b`, are each
#'   described in every cell of the factors. There may be up to 1,000 cells.
#' @param missing `"listwise"` uses the cases that have every outcome, and `"variable"` each one's
#'   own.
#' @inheritParams frequency_table
#' @return A result with the tables `cases`, `descriptives`, `percentiles`, `extremes` and
#'   `normality`, and when asked for `m_estimators` and `report`, which has every margin's means.
#'   `plot()` draws the `"boxplot"`, `"histogram"` or `"qq"` plot, or the means with their 95%
#'   intervals as a `"bar"` or `"line"` chart.
#' @examples
#' result <- explore(len ~ supp, ToothGrowth)
#' result
#' plot(result)
#' @export
explore <- function(formula, data = NULL, percentiles = c(5, 10, 25, 50, 75, 90, 95),
                    missing = "listwise", subset, frequencies, by = NULL) {
  call <- spelt_out(match.call())
  check_formula(formula, if (length(formula) == 2) 1 else 2, "y ~ group")
  check_data(data)
  check_choice(missing, c("listwise", "variable"))
  percentiles <- check_percentiles(percentiles)
  named <- named_in_call(call, by)
  factors <- if (length(formula) == 3) listed_variables(formula[-2], data, named)
  outcomes <- listed_variables(formula[1:2], data, c(named, all.vars(formula[-2])), numeric = TRUE)
  if (anyDuplicated(c(outcomes, factors))) refuse("An outcome cannot also make the groups.")
  source <- analysis_source(c(outcomes, factors), data, call, environment(formula), by)
  run_analysis(source, by, function(frame) {
    frame <- usable_cases(frame, NULL)
    x <- list(outcomes = variable_names(outcomes), factors = variable_names(factors))
    numeric_columns(frame, x$outcomes)
    check_not_times(frame, x$outcomes)
    check_magnitudes(frame)
    check_single_columns(frame, x$factors)
    check_few_cells(frame, x$factors, most_explored_cells)
    new_result(class = "plumbline_explore", c(x, list(
      frame = secure_frame(frame), percentiles = percentiles, missing = missing
    )))
  })
}

most_explored_cells <- 1000

#' @rawNamespace S3method(analysis_of, plumbline_explore, explore_methods)
explore_methods <- function(x) {
  new_analysis(
    "an exploration", explore_tables, explore_apa_table, explore_sentences, explore_plot,
    "descriptives"
  )
}
