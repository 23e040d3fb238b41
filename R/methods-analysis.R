#' Selection methods side by side
#'
#' Runs forward, backward and stepwise selection by p, and stepwise selection by AIC and by BIC, on
#' the same cases. Where they disagree, the data do not settle which terms belong.
#'
#' The predicted R squared is 1 - PRESS / total sum of squares, where PRESS adds up the squared
#' deleted residuals. It keeps each method's terms fixed, so it still flatters the selection.
#'
#' @param formula A formula. Its terms are the candidates. If it has blocks, `enter()` blocks are
#'   forced into every model, and each selection block takes each method in turn.
#' @param data A data frame, or a result of [summary_data()].
#' @param criteria A result of [step_criteria()], for the three methods that go by p or F.
#' @param ... Other arguments of [regress()], such as `subset` and `weights`.
#' @return A table with one row for each `method`: the `terms` that it keeps and their number
#'   `n_terms`, `r_squared`, `adj_r_squared`, `predicted_r_squared`, `aic` and `bic`. The fits are
#'   in its attribute `"fits"`.
#' @examples
#' compare_methods(mpg ~ ., mtcars)
#' compare_methods(mpg ~ enter(wt) + stepwise(hp + qsec + drat), mtcars)
#' @export
compare_methods <- function(formula, data, criteria = step_criteria(), ...) {
  check_formula(formula, 2, "y ~ a + b")
  check_criteria(criteria)
  call <- spelt_out(match.call())
  call[[1]] <- quote(plumbline::regress)
  if (!is.null(call$by)) refuse("compare_methods() takes one sample. Use `subset` instead of `by`.")
  env <- parent.frame()
  by_information <- function(name) bquote(plumbline::step_criteria(information = .(name)))
  runs <- list(
    forward = list(method = "forward", criteria = call$criteria),
    backward = list(method = "backward", criteria = call$criteria),
    stepwise = list(method = "stepwise", criteria = call$criteria),
    aic = list(method = "stepwise", criteria = by_information("aic")),
    bic = list(method = "stepwise", criteria = by_information("bic"))
  )
  fits <- lapply(runs, function(run) {
    call$formula <- with_method(formula, run$method)
    call$criteria <- run$criteria
    evaluated <- call
    evaluated$data <- data
    fit <- tryCatch(eval(evaluated, env), plumbline_error = function(error) {
      # Backward selection starts from every term, so it alone may have too few cases.
      if (run$method == "backward") error else stop(error)
    })
    if (!inherits(fit, "error")) fit$call$data <- call$data
    fit
  })
  failed <- vapply(fits, inherits, NA, "error")
  table <- methods_table(fits[!failed], lapply(fits[failed], conditionMessage))
  structure(table, name = "methods", fits = fits[!failed])
}

with_method <- function(formula, method) {
  parts <- summands(formula[[3]])
  selecting <- vapply(parts, is_call_to, NA, selection_methods)
  if (!any(vapply(parts, is_call_to, NA, block_markers))) {
    formula[[3]] <- call(method, formula[[3]])
    return(formula)
  }
  if (!any(selecting)) refuse("There is nothing to select. Put the candidates in stepwise().")
  parts[selecting] <- lapply(parts[selecting], function(block) call(method, block[[2]]))
  formula[[3]] <- signed_sum(parts)
  formula
}
