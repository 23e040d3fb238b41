# lm's own versions of these would decompose the whole design, or count rows instead of cases.

#' @export
vcov.plumbline <- function(object, complete = TRUE, ...) {
  check_no_vcov(...)
  covariance <- residual_variance(object) * unscaled_covariance(object)
  .vcov.aliased(is.na(object$coefficients), covariance, complete)
}

#' @export
confint.plumbline <- function(object, parm, level = 0.95, ...) {
  check_level(level)
  check_no_vcov(...)
  confint.lm(object, parm, level)
}

#' @export
nobs.plumbline <- function(object, ...) object$rank + object$df.residual

#' @export
deviance.plumbline <- function(object, ...) final_sse(object)

#' @export
sigma.plumbline <- function(object, ...) sqrt(residual_variance(object))

#' @export
formula.plumbline <- function(x, ...) formula(x$terms)

#' @export
residuals.plumbline_moments <- function(object, ...) {
  check_rows(object, "Residuals")
  naresid(object$na.action, object$residuals)
}

#' @export
fitted.plumbline_moments <- function(object, ...) {
  check_rows(object, "Fitted values")
  napredict(object$na.action, object$fitted.values)
}

# lm's methods would treat each row as one complete case, so other kinds of fit have none.
#' @rawNamespace S3method(anova, plumbline_moments, refuse_lm_method)
#' @rawNamespace S3method(add1, plumbline_moments, refuse_lm_method)
#' @rawNamespace S3method(drop1, plumbline_moments, refuse_lm_method)
#' @rawNamespace S3method(extractAIC, plumbline_moments, refuse_lm_method)
#' @rawNamespace S3method(logLik, plumbline_moments, refuse_lm_method)
#' @rawNamespace S3method(model.frame, plumbline_moments, refuse_lm_method)
refuse_lm_method <- function(...) check_is_lm(..1, "fit")
