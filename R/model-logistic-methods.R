# glm's own versions of these would decompose the whole design, count rows instead of cases, or
# take a declared missing code for a value.

#' @export
vcov.plumbline_logistic <- function(object, complete = TRUE, dispersion = NULL, ...) {
  check_no_vcov(...)
  .vcov.aliased(
    is.na(object$coefficients), (dispersion %||% 1) * logit_covariance(object), complete
  )
}

logit_covariance <- function(fit) {
  estimated <- names(estimated_coefficients(fit))
  structure(logistic_stage(fit)$solution$inverse, dimnames = list(estimated, estimated))
}

#' @export
nobs.plumbline_logistic <- function(object, ...) object$plumbline$moments$n

#' @export
logLik.plumbline_logistic <- function(object, ...) {
  structure(-object$deviance / 2, nobs = nobs(object), df = object$rank, class = "logLik")
}

#' @export
summary.plumbline_logistic <- function(object, dispersion = NULL, correlation = FALSE,
                                       symbolic.cor = FALSE, ...) {
  if (!is.null(dispersion) || correlation) {
    return(summary(as_lm(object), dispersion, correlation, symbolic.cor))
  }
  covariance <- logit_covariance(object)
  b <- estimated_coefficients(object)
  se <- sqrt(diag(covariance))
  kept <- c(
    "call", "terms", "family", "deviance", "aic", "contrasts", "df.residual", "null.deviance",
    "df.null", "iter", if (!is.null(object$na.action)) "na.action"
  )
  rows <- names(naresid(object$na.action, object$y))
  structure(class = c("plumbline_summary", "summary.glm"), c(unclass(object)[kept], list(
    deviance.resid = core_lazy_vector(
      length(rows), function() as.vector(residuals(object)), list(names = rows)
    ),
    coefficients = cbind(
      Estimate = b, `Std. Error` = se, `z value` = b / se, `Pr(>|z|)` = 2 * pnorm(-abs(b / se))
    ),
    aliased = is.na(object$coefficients), dispersion = 1,
    df = c(object$rank, object$df.residual, length(object$coefficients)),
    cov.unscaled = covariance, cov.scaled = covariance,
    plumbline = list(fit = object, arguments = list(...))
  )))
}

#' @export
predict.plumbline_logistic <- function(object, newdata = NULL, type = "link", se.fit = FALSE,
                                       ..., na.action = na.pass) {
  kinds <- c("link", "response", "terms")
  type <- check_choice(kinds[pmatch(type[1] %||% "link", kinds)], kinds, name = "type")
  if (!is.null(newdata)) check_new_cases(object, newdata)
  if (is.null(newdata) && "data" %in% ...names()) {
    refuse("The new cases go in `newdata`, not `data`.")
  }
  if (type == "terms" || "dispersion" %in% ...names()) {
    given <- if (!is.null(newdata)) list(newdata = plain_values(newdata), na.action = na.action)
    return(do.call(predict, c(list(as_lm(object), type = type, se.fit = se.fit, ...), given)))
  }
  frame <- if (is.null(newdata)) own_model_frame(object) else new_cases_frame(
    object, newdata, na.action
  )
  logits <- predicted_logits(object, frame)
  if (anyNA(logits)) logits[is.na(logits)] <- NA
  shaped <- function(x) {
    napredict(if (is.null(newdata)) object$na.action, setNames(x, row.names(frame)))
  }
  fit <- shaped(if (type == "link") logits else object$family$linkinv(logits))
  if (!se.fit) {
    return(fit)
  }
  rows <- row_set(object, frame, in_sample = FALSE, weights = NULL)
  se <- sqrt(working_pass(object, "hat", rows, nrow(frame))$hat)
  if (type == "response") se <- se * object$family$mu.eta(logits)
  list(fit = fit, se.fit = shaped(se), residual.scale = 1)
}
