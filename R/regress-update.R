# The methods that run regress() or logistic_regression() again.

#' @rawNamespace S3method(update, plumbline_logistic, update.plumbline)
#' @export
update.plumbline <- function(object, formula., ...) { # nolint: object_name_linter.
  plan <- model_plan(object)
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

keeps_blocks <- function(plan, change) {
  right <- change[[length(change)]]
  if (identical(right, quote(.))) {
    return(length(plan$blocks) > 1 && !selects(plan))
  }
  any(vapply(summands(right), is_call_to, NA, block_markers))
}

# add1() and others pass a list of our class with only a call and terms.
#' @rawNamespace S3method(model.frame, plumbline_logistic, model.frame.plumbline)
#' @export
model.frame.plumbline <- function(formula, ...) {
  changes <- list(...)
  changes <- changes[names(changes) %in% c("data", "na.action", "subset")]
  if (length(changes) == 0 && !is.null(formula$model)) {
    return(own_model_frame(formula))
  }
  if (is.null(changes$data) && is.null(changes$subset)) check_numbered_rows(formula)
  call <- formula$call
  call[[1]] <- if (is_logistic(formula)) logistic_regression else regress
  call$formula <- terms(formula)
  call$method <- "model.frame"
  call[names(changes)] <- changes
  frame <- eval(call, environment(call$formula))
  for (name in intersect(names(formula$xlevels), names(frame))) {
    frame[[name]] <- with_levels(frame[[name]], formula$xlevels[[name]], name)
  }
  frame
}
