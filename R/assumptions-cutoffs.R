cutoff_sets <- list(
  standard = list(tolerance = .2, vif = 10, cook = 1),
  strict = list(tolerance = .3, vif = 3, cook = "4/n"),
  lenient = list(tolerance = .1, vif = 10, cook = 1)
)

#' Cut-offs for collinearity, outliers and influence
#'
#' Courses disagree on these, so pick your course's set, and override any single value.
#'
#' | | `"standard"` | `"strict"` | `"lenient"` |
#' |---|---|---|---|
#' | Tolerance above | .2 (Menard, 1995) | .3 | .1 |
#' | VIF below | 10 (Myers, 1990) | 3 | 10 |
#' | Cook's distance below | 1 (Weisberg, 1982) | 4 / N | 1 |
#'
#' Tolerance is 1 / VIF, so the two get one verdict: doubtful past the tolerance, and violated past
#' the VIF. If you give only a `tolerance`, it is violated past that.
#'
#' @param set `"standard"`, `"strict"` or `"lenient"`.
#' @param tolerance,vif Numbers that override the set's.
#' @param cook A number, or `"4/n"`.
#' @param outlier The size of standardized residual that marks a likely outlier: a number.
#' @param mahalanobis The probability under which a Mahalanobis distance is extreme: a number.
#' @param leverage How many times the mean hat value is high: a number.
#' @return An object of class `plumbline_cutoffs`, for the `rules` of [assumptions()],
#'   [refit_without()] and [plot()][plot.plumbline()].
#' @examples
#' cutoffs("strict")
#' cutoffs(vif = 5)
#' @export
cutoffs <- function(set = "standard", tolerance = NULL, vif = NULL, cook = NULL, outlier = 3,
                    mahalanobis = .001, leverage = 3) {
  check_choice(set, names(cutoff_sets))
  if (!is.null(tolerance)) check_number(tolerance, 0, 1)
  if (!is.null(vif)) check_number(vif, 1)
  if (!is.null(cook) && !identical(cook, "4/n")) check_number(cook, 0, open = TRUE)
  chosen <- Filter(Negate(is.null), list(tolerance = tolerance, vif = vif, cook = cook))
  structure(
    c(utils::modifyList(cutoff_sets[[set]], chosen), list(
      outlier = check_number(outlier, 0, open = TRUE),
      mahalanobis = check_number(mahalanobis, 0, 1, open = TRUE),
      leverage = check_number(leverage, 1), set = set, overridden = names(chosen)
    )),
    class = "plumbline_cutoffs"
  )
}

as_cutoffs <- function(rules) {
  if (is.character(rules)) rules <- cutoffs(rules)
  if (!inherits(rules, "plumbline_cutoffs")) {
    refuse("`rules` must come from cutoffs(), as in cutoffs(\"strict\").")
  }
  rules
}

cook_limit <- function(rules, n) if (identical(rules$cook, "4/n")) 4 / n else rules$cook

#' @export
print.plumbline_cutoffs <- function(x, ...) {
  cat(sep = "", "Cut-offs: ", x$set, "\n", sprintf("  %s\n", c(
    paste("Tolerance above", x$tolerance), paste("VIF below", x$vif),
    paste("Cook's distance below", x$cook), paste("Standardized residuals within", x$outlier),
    paste("Mahalanobis distance with p above", x$mahalanobis),
    paste("Hat values below", x$leverage, "times their mean")
  )))
  invisible(x)
}
