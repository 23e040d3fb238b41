#' A plain lm
#'
#' A fit is an `lm` already, but a few functions look at the first class or the call, and so do not
#' see that: `stargazer::stargazer()`, `sandwich::vcovCL()`, `mice::pool.r.squared()`, and Tukey's
#' test in `car::residualPlots()`.
#'
#' `sandwich::vcovCL()` takes HC1 for a plain `lm` and HC0 for any other class, so on the fit itself
#' it gives slightly smaller clustered errors, as do the packages that call it. Give them
#' `as_lm(fit)`. The `vcov = ~ cluster` of [output_tables()] uses HC1.
#'
#' @param fit A result of [regress()] that inherits from `lm`, or of [logistic_regression()].
#' @return The final model with class `"lm"`, and a call to [lm()] that uses the same cases.
#'   A logistic regression gives a plain `glm`.
#' @examples
#' summary(as_lm(regress(mpg ~ stepwise(.), mtcars)))
#' @export
as_lm <- function(fit) {
  check_is_lm(fit)
  frame <- fit$plumbline$frame
  class <- if (is_logistic(fit)) c("glm", "lm") else "lm"
  fit$call$weights <- fit$call$weights %||% fit$call$frequencies
  call <- fit$call[names(fit$call) %in% c("", names(formals(lm)))]
  call[[1]] <- as.symbol(class[1])
  call$formula <- call("~", fit$terms[[2]], fit$terms[[3]])
  if (is_logistic(fit)) {
    call$family <- quote(binomial)
    recoded <- is.factor(fit$model[[1]]) && fit$plumbline$logistic$type != "factor"
    if (recoded) call$formula[[2]] <- call("factor", fit$terms[[2]])
  }
  # lm() knows neither `complete`, `group` nor declared missing codes, so `subset` must say them.
  declares <- any(vapply(attr(frame, "dictionary"), function(entry) entry$declares_missing, NA))
  if (!is.null(fit$na.action) && (declares || !is.null(fit$call$complete))) {
    call$subset <- sample_condition(fit) %||% attr(frame, "cases")
    fit$na.action <- attr(fit$model, "na.action") <- NULL
  } else if (!is.null(fit$call$group) && !is_numbered(call$subset)) {
    call$subset <- all_of(unique(c(conjuncts(call$subset), conjuncts(fit$call$group))))
  }
  if (length(attr(frame, "substituted")) > 0) {
    call$data <- list2env(fit$model, parent = environment(fit$terms))
    call$subset <- NULL
    if (!is.null(fit$weights)) call$weights <- quote(`(weights)`)
  }
  fit$call <- call
  fit$plumbline <- attr(fit, "factorial") <- attr(fit, "asked") <- NULL
  class(fit) <- class
  fit
}

# A condition that picks the fit's cases however the data is sorted, or NULL if none is known.
sample_condition <- function(fit) {
  frame <- fit$plumbline$frame
  declared <- Filter(function(entry) entry$declares_missing, attr(frame, "dictionary"))
  codes <- Map(function(name, entry) {
    any_of(c(
      if (!is.null(entry$missing_codes)) call("%in%", as.symbol(name), entry$missing_codes),
      if (!is.null(entry$missing_range)) within_range(as.symbol(name), entry$missing_range)
    ))
  }, names(declared), declared)
  # The codes of a variable that only chooses the cases need not cost a case.
  modelled <- names(declared) %in% unlist(lapply(attr(frame, "expressions"), all.vars))
  if (is_numbered(fit$call$subset) || any(lengths(codes) == 0) || !all(modelled)) {
    return(NULL)
  }
  complete <- as.call(c(quote(stats::complete.cases), term_variables(fit$terms), fit$call$weights))
  all_of(unique(c(
    conjuncts(fit$call$subset), conjuncts(fit$call$group), fit$call$complete, complete,
    lapply(unname(codes), function(code) call("!", call("(", code)))
  )))
}

# Whether a `subset` might pick rows by their numbers or names, and not by a condition.
is_numbered <- function(subset) {
  conditions <- c("==", "!=", "<", "<=", ">", ">=", "&", "|", "!", "%in%", "is.na")
  !is.null(subset) && !is_call_to(subset, conditions)
}
