#' Weights from the variance of each cluster
#'
#' Where some clusters of cases scatter more than others, weighting each case by 1 over the variance
#' of its cluster's residuals restores equal variance.
#'
#' @param fit A result of [regress()] on a data frame.
#' @param by The clusters: a formula such as `~ school`, or a vector with one value for each row.
#' @param data The data frame that the model was fitted to, if `by` names a variable outside the
#'   model. By default it is looked up from the fit's call.
#' @return A numeric vector with one weight for each row of the data, and `NA` for rows that the fit
#'   did not use.
#' @examples
#' fit <- regress(mpg ~ wt, mtcars)
#' regress(mpg ~ wt, mtcars, weights = variance_weights(fit, ~cyl))
#' @export
variance_weights <- function(fit, by, data = NULL) {
  check_fit(fit)
  check_rows(fit, "Residual variances")
  check_by(by)
  frame <- whole_frame(fit)
  clusters <- if (inherits(by, "formula")) {
    case_clusters(fit, by, "by", data)
  } else if (is.atomic(by) && length(by) == attr(frame, "n_supplied")) {
    check_clusters(fit, list(plain_values(by)[attr(frame, "cases")]), "by")
  } else {
    refuse("`by` must be a formula such as ~ group, or have one value for each row of the data.")
  }
  cluster <- interaction(clusters, drop = TRUE, sep = " ")
  sds <- summarise_columns(list(fit$residuals), row_counts(frame), cluster)$sd
  flat <- is.na(sds) | sds <= 1e-10 * max(0, sds, na.rm = TRUE) | final_sse(fit) == 0
  if (any(flat)) {
    refuse(
      "A cluster needs two cases with different residuals,",
      "which {enumerate(levels(cluster)[flat])}",
      "{cli::qty(sum(flat))}{?does/do} not have. Merge small clusters."
    )
  }
  replace(rep(NA_real_, attr(frame, "n_supplied")), attr(frame, "cases"), 1 / sds[cluster]^2)
}
