#' Score a scale, and find its reliability
#'
#' `scale_score()` gives each case's mean or sum of some items. `scale_reliability()` gives what
#' SPSS's RELIABILITY does, from the cases that have every item, with Feldt's interval for alpha and
#' McDonald's omega from one factor. Both point out an item that runs against the others, and a
#' value that looks like an undeclared missing code.
#'
#' @param formula The items, as in `~ q1 + q2 + q3`.
#' @param reverse A formula of the items to reverse, which needs `range`.
#' @param range The two ends of the rating scale. A value outside them is refused.
#' @param min_valid The least number of answers that makes a score. The default is all.
#' @param method `"mean"` of the answers, or `"sum"`, which is that mean times the number of items.
#' @inheritParams descriptive_table
#' @return `scale_score()` gives a numeric vector. `scale_reliability()` gives a result with the
#'   tables `cases`, `reliability`, `items` and `item_total`, and when asked for `correlations`,
#'   `summary` and `scale`. `plot()` draws each item's correlation with the rest.
#' @examples
#' scale_reliability(~ rating + complaints + learning + raises, attitude)
#' answers <- data.frame(q1 = c(1, 4, 5), q2 = c(5, 1, NA), q3 = c(2, 4, 4))
#' scale_score(~ q1 + q2 + q3, answers, reverse = ~q2, range = c(1, 5), min_valid = 2)
#' @export
scale_reliability <- function(formula, data = NULL, reverse = NULL, range = NULL, subset,
                              frequencies, by = NULL) {
  call <- spelt_out(match.call())
  items <- scale_items(formula, data, reverse, range, named_in_call(call, by))
  source <- analysis_source(items$variables, data, call, environment(formula), by)
  run_analysis(source, by, function(frame) {
    odd <- check_item_values(frame, items)
    total <- count_cases(usable_cases(frame, NULL))
    frame <- usable_cases(frame)
    if (count_cases(frame) < 3) refuse("Reliability needs three cases that have every item.")
    x <- c(item_moments(frame, items), list(frame = secure_frame(frame), total = total, odd = odd))
    if (length(x$names) < 2) refuse("Reliability needs two items that vary.")
    new_result(x, "plumbline_reliability")
  })
}

#' @rdname scale_reliability
#' @export
scale_score <- function(formula, data = NULL, reverse = NULL, range = NULL, min_valid = NULL,
                        method = "mean") {
  check_choice(method, c("mean", "sum"))
  items <- scale_items(formula, data, reverse, range)
  count <- length(items$names)
  min_valid <- min_valid %||% count
  check_count(min_valid, 1, count)
  frame <- source_frame(analysis_source(items$variables, data, NULL, environment(formula)))
  check_item_values(frame, items)
  if (sum(do.call(complete.cases, unname(.subset(frame, items$names)))) >= 20) {
    opposed <- opposed_items(item_moments(usable_cases(frame), items))
    if (length(opposed) > 0) caution("{opposed_sentence(opposed)}")
  }
  values <- do.call(cbind, lapply(.subset(frame, items$names), as.double))
  values[, items$reversed] <- sum(range) - values[, items$reversed]
  answered <- rowSums(!is.na(values))
  scores <- rowSums(values, na.rm = TRUE) * (if (method == "sum") count else 1) / answered
  replace(scores, answered < min_valid, NA)
}

#' @rawNamespace S3method(analysis_of, plumbline_reliability, reliability_methods)
reliability_methods <- function(x) {
  new_analysis(
    "a reliability analysis", reliability_tables, reliability_apa_table, reliability_sentences,
    reliability_plot, "item_total"
  )
}
