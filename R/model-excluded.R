# What each term outside a model would do if it alone were entered next.

# A row for each model and candidate, with the terms in the same order under every model.
excluded_candidates <- function(report) {
  rows <- bind_fields(lapply(report$descriptions, function(description) {
    sets <- description$sets
    c(description$candidates, list(
      model = rep(description$model, length(sets)), column = vapply(sets, `[`, 0L, 1),
      several = lengths(sets) > 1
    ))
  }))
  if (length(rows$model) == 0) {
    return(NULL)
  }
  rows$term <- report$design$assign[rows$column]
  lapply(rows, `[`, order(rows$model, match(rows$term, rows$term)))
}

excluded_statistics <- function(report, rows) {
  df2 <- report$df[rows$model] - rows$df
  has_error <- !is.na(report$error[rows$model])
  testable <- has_error & df2 > 0 & rows$sse > 1e-24 * report$total
  test <- f_test(rows$ss, rows$df, ifelse(testable, rows$sse / df2, NA), df2)
  direction <- sign(rows$b)
  term_names <- attr(report$plan$terms, "term.labels")[rows$term]
  list(
    model = rows$model, term = ifelse(rows$several, term_names, column_names(report, rows$column)),
    beta_in = rows$b * sqrt(report$squares[rows$column] / report$total),
    t = direction * sqrt(test$f), f = ifelse(rows$several, test$f, NA),
    df = ifelse(rows$several, rows$df, NA), p = test$p,
    partial = ifelse(has_error, direction * sqrt(rows$ss / (rows$ss + rows$sse)), NA),
    tolerance = rows$tolerance, vif = ifelse(rows$tolerance > 0, 1 / rows$tolerance, NA),
    min_tolerance = rows$min_tolerance
  )
}
