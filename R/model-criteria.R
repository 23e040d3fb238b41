#' Criteria for stepwise, forward and backward selection
#'
#' Give probabilities of F, or values of F, or an information criterion. A term enters when its p is
#' at most `p_in` (its F at least `f_in`), and leaves when its p is at least `p_out` (its F at most
#' `f_out`). Stepwise selection first removes the weakest term if it can, and otherwise enters the
#' strongest. With `information`, each step makes the move that lowers the criterion most, as
#' [step()] does.
#'
#' Criteria under which a term could enter and leave for ever are refused. That cannot be told where
#' one limit is a p and the other an F, so a block then stops after twice as many steps as there are
#' terms, as in SPSS.
#'
#' @param p_in,p_out Probabilities of F to enter and to remove. `p_in` must be the smaller.
#' @param f_in,f_out Values of F to enter and to remove. `f_in` must be the larger. Giving either
#'   selects by F, with SPSS's 3.84 or 2.71 for the other unless that is given as a p.
#' @param max_steps The most steps that one block may take: a number.
#' @param information `"aic"` or `"bic"`, to select by that criterion.
#' @return An object of class `plumbline_criteria`, for the `criteria` of [regress()].
#' @examples
#' regress(mpg ~ stepwise(.), mtcars, criteria = step_criteria(information = "bic"))
#' @export
step_criteria <- function(p_in = .05, p_out = .10, f_in = NULL, f_out = NULL, max_steps = Inf,
                          information = NULL) {
  by_p <- c(!missing(p_in), !missing(p_out))
  by_f <- c(!is.null(f_in), !is.null(f_out))
  if (any(by_p & by_f) || !is.null(information) && any(by_p, by_f)) {
    refuse("Select by p, by F or by `information`, not by two of them.")
  }
  check_number(max_steps, 0)
  if (by_f[1]) check_number(f_in, 0)
  if (by_f[2]) check_number(f_out, 0)
  if (!is.null(information)) check_choice(information, c("aic", "bic"))
  on_f <- by_f | !by_p & any(by_f)
  scale <- toString(unique(ifelse(on_f, "f", "probability")))
  criteria <- structure(class = "plumbline_criteria", list(
    scale = if (is.null(information)) scale else "information",
    to_enter = if (on_f[1]) f_in %||% 3.84 else check_number(p_in, 0, 1),
    to_remove = if (on_f[2]) f_out %||% 2.71 else check_number(p_out, 0, 1),
    max_steps = max_steps, information = information
  ))
  # One limit alone may be meant for forward() or backward(), which cannot cycle.
  if (all(by_p | by_f)) check_cannot_cycle(criteria) else criteria
}

# Whether the limits to enter and to remove are values of F.
limits_are_f <- function(criteria) rep_len(strsplit(criteria$scale, ", ")[[1]] == "f", 2)

is_mixed <- function(criteria) sum(limits_are_f(criteria)) == 1

check_cannot_cycle <- function(criteria, methods = "stepwise") {
  by_f <- criteria$scale == "f"
  gap <- (criteria$to_remove - criteria$to_enter) * if (by_f) -1 else 1
  if (gap <= 0 && !is_mixed(criteria) && "stepwise" %in% methods) {
    refuse(
      "With {criteria$to_enter} to enter and {criteria$to_remove} to remove,",
      "a term could enter and",
      "leave for ever.",
      if (by_f) "Make `f_in` larger than `f_out`." else "Make `p_in` smaller than `p_out`."
    )
  }
  criteria
}

check_criteria <- function(criteria) {
  if (!inherits(criteria, "plumbline_criteria")) {
    refuse("`criteria` must come from step_criteria(), as in step_criteria(p_in = .01).")
  }
}
