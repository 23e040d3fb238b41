# lm's own versions of these would decompose the whole design, or count rows instead of cases.

unscaled_covariance <- function(fit) {
  estimated <- names(estimated_coefficients(fit))
  inverse <- fit$plumbline$solution$inverse
  dimnames(inverse) <- list(estimated, estimated)
  inverse
}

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
#' @rawNamespace S3method(logLik, plumbline_moments, refuse_lm_method)
#' @rawNamespace S3method(model.frame, plumbline_moments, refuse_lm_method)
refuse_lm_method <- function(...) check_is_lm(..1, "fit")

#' @export
update.plumbline <- function(object, formula., ...) { # nolint: object_name_linter.
  plan <- object$plumbline$plan
  if (!any(c("data", "subset") %in% ...names())) check_numbered_rows(object, parent.frame())
  if (missing(formula.) || !inherits(formula., "formula") || !keeps_blocks(plan, formula.)) {
    return(NextMethod())
  }
  formula <- plan$formula
  if (length(formula.) == 3) {
    formula[[2]] <- do.call(substitute, list(formula.[[2]], list(. = formula[[2]])))
  }
  parts <- summands(formula.[[length(formula.)]])
  parts[vapply(parts, identical, NA, quote(.))] <- list(formula[[3]])
  formula[[3]] <- signed_sum(parts)
  call <- match.call()
  call[[1]] <- quote(stats::update)
  call$formula. <- NULL
  object$call$formula <- formula
  call$object <- object
  eval(call, parent.frame())
}

# A call that holds the numbers of its rows means other cases once the data is sorted.
check_numbered_rows <- function(fit, env = environment(fit$terms)) {
  if (is.numeric(fit$call$subset) && !is.null(fit$plumbline)) {
    data <- data_of_call(fit, env) %||% data_of_call(fit)
    if (!is.null(data) && !is_fitted_data(fit, whole_frame(fit), data)) {
      refuse(
        "This fit knows its cases by their rows, and the data has been sorted or changed since.",
        "Fit the model again."
      )
    }
  }
}

keeps_blocks <- function(plan, change) {
  right <- change[[length(change)]]
  if (identical(right, quote(.))) {
    return(length(plan$blocks) > 1 && !selects(plan))
  }
  any(vapply(summands(right), is_call_to, NA, block_markers))
}

# add1() and others pass a list of our class with only a call and terms.
#' @export
model.frame.plumbline <- function(formula, ...) {
  changes <- list(...)
  changes <- changes[names(changes) %in% c("data", "na.action", "subset")]
  if (length(changes) == 0 && !is.null(formula$model)) {
    return(own_model_frame(formula))
  }
  if (is.null(changes$data) && is.null(changes$subset)) check_numbered_rows(formula)
  call <- formula$call
  call[[1]] <- regress
  call$formula <- terms(formula)
  call$method <- "model.frame"
  call[names(changes)] <- changes
  frame <- eval(call, environment(call$formula))
  for (name in intersect(names(formula$xlevels), names(frame))) {
    frame[[name]] <- with_levels(frame[[name]], formula$xlevels[[name]], name)
  }
  frame
}

frame_for_other_packages <- function(frame, settings) {
  if (settings$missing == "mean") frame <- substitute_means(frame)
  if (!identical(settings$na_action, "pass")) frame <- drop_incomplete(frame, settings$na_action)
  as_model_frame(drop_unused_levels(frame), attr(frame, "terms"))
}

with_levels <- function(values, levels, name) {
  if (identical(levels(values), levels)) {
    return(values)
  }
  unknown <- setdiff(as.character(unique(values)), c(levels, NA))
  if (length(unknown) > 0) {
    refuse(
      "The model has never seen `{name}` as {enumerate(dQuote(unknown, FALSE))}.",
      "Its levels are {enumerate(dQuote(levels, FALSE))}."
    )
  }
  factor(
    as.character(values), levels,
    exclude = if (!anyNA(levels)) NA, ordered = is.ordered(values)
  )
}
