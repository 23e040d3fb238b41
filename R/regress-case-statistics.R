case_statistic_labels <- c(
  pred = "Predicted Value", zpred = "Std. Predicted Value", adjpred = "Adjusted Predicted Value",
  sepred = "Standard Error of Predicted Value", resid = "Residual", zresid = "Std. Residual",
  sresid = "Stud. Residual", dresid = "Deleted Residual", sdresid = "Stud. Deleted Residual",
  mahal = "Mahal. Distance", mahal_p = "Sig. of Mahal. Distance", cook = "Cook's Distance",
  lever = "Centered Leverage Value", dffit = "DFFIT", sdfit = "Standardized DFFIT",
  covratio = "COVRATIO", lmci = "Lower Bound for the Mean", umci = "Upper Bound for the Mean",
  lici = "Lower Bound for a Case", uici = "Upper Bound for a Case", dfbeta = "DFBETA",
  sdbeta = "Standardized DFBETA"
)

#' Statistics of each case, under SPSS's names
#'
#' The variables that SPSS's Save dialog adds to the data, for the final model. They come from one
#' pass over the rows, with no refitting, and only those asked for are computed.
#'
#' # Definitions
#'
#' With n cases and p coefficients, e is the residual, s the standard error of the estimate, s(i)
#' the same without the case, and h the case's hat value.
#'
#' | Column | Definition | In R |
#' |---|---|---|
#' | `pred` | The predicted value | [fitted()] |
#' | `zpred` | `pred` standardized | `scale(fitted(fit))` |
#' | `adjpred` | y - `dresid`: the prediction from the other cases | |
#' | `sepred` | s sqrt(h) | `se.fit` of [predict()] |
#' | `resid` | e | [residuals()] |
#' | `zresid` | e / s | **not** [rstandard()] |
#' | `sresid` | e / (s sqrt(1 - h)) | [rstandard()] |
#' | `dresid` | e / (1 - h) | `rstandard(type = "predictive")` |
#' | `sdresid` | e / (s(i) sqrt(1 - h)) | [rstudent()] |
#' | `lever` | h - 1 / n | [hatvalues()] less 1 / n |
#' | `mahal` | (n - 1) `lever` | [mahalanobis()] |
#' | `mahal_p` | Its upper tail in chi-square on p - 1 df | [pchisq()] |
#' | `cook` | `sresid`^2 h / (p (1 - h)) | [cooks.distance()] |
#' | `dffit` | h `dresid` | **not** [dffits()] |
#' | `sdfit` | `dffit` / (s(i) sqrt(h)) | [dffits()] |
#' | `covratio` | (s(i) / s)^(2p) / (1 - h) | [covratio()] |
#' | `lmci`, `umci` | `pred` -/+ t `sepred` | `predict(interval = "confidence")` |
#' | `lici`, `uici` | `pred` -/+ t s sqrt(1 + h) | `predict(interval = "prediction")` |
#' | `dfbeta_<term>` | The coefficient, less its value without the case | [dfbeta()] |
#' | `sdbeta_<term>` | The same, over its standard error with s(i) | [dfbetas()] |
#'
#' # Special cases
#'
#' * A row that lacks only the outcome gets its prediction and intervals. As in SPSS, its `lever`
#'   and `mahal` are those that it would have if it were added to the sample.
#' * With `weights`, the standardized and influence statistics use sqrt(w) e, as R does. SPSS leaves
#'   them out. A row with a frequency is described as one of its copies.
#' * With no constant, `lever` is h, and `mahal` is n h on p df.
#' * With pairwise deletion, leverage comes from the pairwise means and correlations.
#' * A case with a leverage of 1 cannot be left out, so its deleted statistics are `NA`. If the
#'   other cases fit perfectly, s(i) is zero, and what divides by it is `NA`.
#'
#' # Logistic regression
#'
#' With y as 0 or 1, p its predicted probability, and h the hat value:
#'
#' | Column | Definition | In R |
#' |---|---|---|
#' | `pred`, `pgroup` | p, and the outcome that it predicts | [fitted()] |
#' | `resid` | y - p | `residuals(type = "response")` |
#' | `lresid` | `resid` / (p (1 - p)) | `residuals(type = "working")` |
#' | `zresid` | `resid` / sqrt(p (1 - p)) | `residuals(type = "pearson")` |
#' | `dev` | The deviance residual | [residuals()] |
#' | `sresid` | `dev` / sqrt(1 - h) | [rstandard()] |
#' | `lever` | h, not centred | [hatvalues()] |
#' | `cook` | `zresid`^2 h / (1 - h), SPSS's analog | **not** [cooks.distance()] |
#' | `dfbeta_<term>` | The change in one Newton step without the case | near to [dfbeta()] |
#'
#' @param fit A result of [regress()] on a data frame, or of [logistic_regression()].
#' @param which A character vector of columns, or `NULL` for all. `"dfbeta"` and `"sdbeta"` each
#'   pick their whole family.
#' @param level The confidence level of the intervals, between 0 and 1.
#' @return A data frame with one row for each row of the data as it was supplied, so that it can be
#'   bound to it. `case` is the row's position. Rows that the fit did not use have `NA`.
#' @examples
#' fit <- regress(Ozone ~ Wind + Temp, airquality)
#' head(cbind(airquality, case_statistics(fit, c("pred", "zresid", "cook"))))
#' @export
case_statistics <- function(fit, which = NULL, level = .95) {
  if (inherits(fit, "plumbline_split")) {
    return(merge_case_statistics(fit, which, level))
  }
  check_fit(fit, logistic = TRUE)
  rows <- seq_len(attr(whole_frame(fit), "n_supplied") %||% 0)
  values <- placed_statistics(fit, which, level, length(rows), offered_cases(fit))
  list2DF(c(list(case = rows), values))
}

# The rows in the data of the fit's cases, and then of those that were left out.
offered_cases <- function(fit) {
  left_out <- attr(attr(whole_frame(fit), "left_out"), "cases")
  if (is.null(left_out)) model_cases(fit) else c(model_cases(fit), left_out)
}

# Vectors of `length`, with those cases' statistics at these `places`.
placed_statistics <- function(fit, which, level, length, places) {
  check_rows(fit, "Case statistics")
  check_level(level)
  estimated <- names(estimated_coefficients(fit))
  members <- sprintf("%s_%s", rep(c("dfbeta", "sdbeta"), each = length(estimated)), estimated)
  known <- if (is_logistic(fit)) logistic_statistics else names(case_statistic_labels)
  which <- unique(which %||% known)
  families <- unique(ifelse(which %in% members, substring(which, 1, nchar("dfbeta")), which))
  check_choice(families, known, several = TRUE, name = "which")
  used <- seq_len(nrow(fit$model))
  places <- if (length(used) < length || is.unsorted(places)) {
    list(used = places[used], left_out = places[-used])
  }
  values <- if (is_logistic(fit)) {
    logistic_data_values(fit, families, length, places)
  } else {
    data_values(fit, families, level, length, places)
  }
  values[unique(unlist(lapply(which, function(name) {
    if (name %in% c("dfbeta", "sdbeta")) members[startsWith(members, name)] else name
  })))]
}

data_values <- function(fit, statistics, level, length, places) {
  left_out <- attr(whole_frame(fit), "left_out")
  row_sets <- list(row_set(fit, positions = places$used))
  if (!is.null(left_out)) row_sets[[2]] <- row_set(fit, left_out, FALSE, places$left_out)
  with_zpred(
    fit, statistics, function(statistics) case_pass(fit, statistics, row_sets, length, level)
  )
}

merge_case_statistics <- function(fits, which, level) {
  check_fit(fits[[1]], "fit", logistic = TRUE)
  cases <- lapply(fits, offered_cases)
  values <- map_with_progress(seq_along(fits), "Groups", function(i) {
    list2DF(placed_statistics(fits[[i]], which, level, length(cases[[i]]), seq_along(cases[[i]])))
  })
  rows <- seq_len(attr(whole_frame(fits[[1]]), "n_supplied"))
  list2DF(c(list(case = rows), lapply(stack_data(values), `[`, match(rows, unlist(cases)))))
}
