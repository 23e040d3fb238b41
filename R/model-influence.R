# R's influence functions, with R's definitions and shapes, from the core's pass.

# One statistic, or a matrix of a family, for the cases with a positive weight. With na.exclude,
# the dropped cases are put back as `filler`.
influence_values <- function(model, statistic, filler = NA) {
  values <- sample_statistics(model, statistic, undefined = NaN)
  names <- as.character(attr(model$model, "row.names"))
  if (statistic %in% c("dfbeta", "sdbeta")) {
    values <- do.call(cbind, values)
    dimnames(values) <- list(names, names(estimated_coefficients(model)))
    # Leaving out a case of leverage 1 loses a coefficient, and R reports no change.
    if (anyNA(values) && final_sse(model) > 0 && model$df.residual > 1) values[is.na(values)] <- 0
  } else {
    values <- setNames(values[[1]], names)
  }
  dropped <- model$na.action
  values <- naresid(dropped, values)
  if (inherits(dropped, "exclude")) {
    if (is.matrix(values)) values[dropped, ] <- filler else values[dropped] <- filler
  }
  if (is.null(model$weights) || min(model$weights) > 0) {
    return(values)
  }
  kept <- !naresid(dropped, model$weights) %in% 0
  if (is.matrix(values)) values[kept, , drop = FALSE] else values[kept]
}

# A caller that passes its own `infl` or `sd` gets lm's method.
influence_method <- function(statistic, filler = NA) {
  function(model, ...) {
    check_rows(model, "Influence statistics")
    if (identical(list(...), list(type = "predictive")) && !inherits(model, "lm")) {
      return(influence_values(model, "dresid"))
    }
    if (...length() == 0) {
      return(influence_values(model, statistic, filler))
    }
    check_is_lm(model)
    NextMethod()
  }
}

#' @export
hatvalues.plumbline <- influence_method("hat", filler = 0)

#' @export
rstandard.plumbline <- influence_method("sresid")

#' @export
rstudent.plumbline <- influence_method("sdresid")

#' @export
cooks.distance.plumbline <- influence_method("cook")

#' @export
dfbeta.plumbline <- influence_method("dfbeta", filler = 0)

#' @export
dfbetas.plumbline <- influence_method("sdbeta", filler = 0)

#' @export
influence.plumbline <- function(model, do.coef = TRUE, ...) {
  check_is_lm(model)
  is_padded <- inherits(model$na.action, "exclude") || any(model$weights == 0)
  if (do.coef || is_padded || model$rank == 0) {
    return(NextMethod())
  }
  values <- sample_statistics(model, c("hat", "wresid"), undefined = NaN)
  lost <- ifelse(values$hat < 1, values$wresid^2 / (1 - values$hat), 0)
  sigma <- sqrt(pmax(final_sse(model) - lost, 0) / (model$df.residual - 1))
  lapply(
    list(hat = values$hat, sigma = sigma, wt.res = values$wresid), setNames, names(model$residuals)
  )
}
