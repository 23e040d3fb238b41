#' Print or summarise a regression
#'
#' Printing a fit shows SPSS's default tables, with the change statistics if there is more than one
#' model. Printing its summary shows every table of [output_tables()], and ends with the
#' [assumptions()] that are not met.
#'
#' To stay readable, a path of more than 12 models shows the coefficients and excluded variables of
#' its last model only, and the matrix tables are left out past 20 predictors. A note says so, and
#' [output_tables()] always has everything.
#'
#' @param object A result of [regress()].
#' @param correlation,symbolic.cor Logical, as in [summary.lm()].
#' @param ... For `summary()`, the `level`, `outliers` and `vcov` of [output_tables()].
#' @return `summary()` gives an object with every field of [summary.lm()]. Its tables are computed
#'   only when it is printed. With an offset, R squared is that of the outcome less the offset.
#' @examples
#' fit <- regress(mpg ~ enter(wt) + enter(hp), mtcars)
#' summary(fit)
#' summary(fit)$adj.r.squared
#' @export
summary.plumbline <- function(object, correlation = FALSE,
                              symbolic.cor = FALSE, ...) {
  fit <- unclass(object)
  rank <- fit$rank
  df <- fit$df.residual
  constant <- attr(fit$terms, "intercept")
  variance <- residual_variance(fit)
  aliased <- is.na(fit$coefficients)
  b <- fit$coefficients[!aliased]
  unscaled <- unscaled_covariance(fit)
  se <- sqrt(fit$plumbline$solution$inverse_diagonal * variance)
  estimates <- c(b, se, b / se, 2 * pt(-abs(b / se), if (df > 0) df else NaN))
  explained <- final_explained(fit)
  unexplained <- final_sse(fit) / (explained + final_sse(fit))

  summary <- list(
    call = fit$call, terms = fit$terms, weights = fit$weights, residuals = weighted_residuals(fit),
    coefficients = array(
      estimates, c(rank, 4), list(names(b), c("Estimate", "Std. Error", "t value", "Pr(>|t|)"))
    ),
    aliased = aliased, sigma = sqrt(variance), df = c(rank, df, length(aliased)),
    r.squared = explained / (explained + final_sse(fit)),
    adj.r.squared = 1 - unexplained * (rank + df - constant) / df,
    fstatistic = if (rank > constant) {
      c(value = explained / (rank - constant) / variance, numdf = rank - constant, dendf = df)
    },
    cov.unscaled = unscaled, correlation = if (correlation) cov2cor(unscaled),
    symbolic.cor = if (correlation) symbolic.cor, na.action = fit$na.action,
    plumbline = list(fit = object, arguments = list(...))
  )
  summary <- summary[!vapply(summary, is.null, NA)]
  class(summary) <- c("plumbline_summary", "summary.lm")
  vcov <- summary$plumbline$arguments$vcov
  if (is.null(vcov)) summary else with_robust_tests(summary, vcov)
}

# The `fit` that was summarised, and the `arguments` for its tables.
summarised <- function(summary) summary$plumbline

with_robust_tests <- function(summary, vcov) {
  report <- new_report(summarised(summary)$fit, vcov = vcov, models = "last")
  rows <- coefficient_statistics(report)
  order <- match(rownames(summary$coefficients), rows$term)
  summary$coefficients[] <- do.call(cbind, rows[c("b", "se", "t", "p")])[order, ]
  if (!is.null(summary$fstatistic)) summary$fstatistic[["value"]] <- model_tests(report)$f
  summary
}

weighted_residuals <- function(fit) {
  if (is.null(fit$weights) || !has_rows(fit)) {
    return(fit$residuals)
  }
  fill <- function() sample_statistics(fit, "wresid")[[1]]
  core_lazy_vector(length(fit$residuals), fill, list(names = names(fit$residuals)))
}
