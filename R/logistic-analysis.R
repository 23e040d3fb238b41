#' Logistic regression with SPSS's tables
#'
#' Predicts the odds of an outcome that has two values. The result is a real `glm` of the final
#' model, and prints the tables that SPSS would.
#'
#' # The outcome
#'
#' It may be numbers, logical, a factor or text. The *event*, whose odds are modelled, is the higher
#' number, `TRUE`, the later level, or the text that sorts last. The output names it. For the other
#' value, write a condition as the outcome, as in `I(status == "alive") ~ age`.
#'
#' # Blocks and selection
#'
#' The formula's blocks are those of [regress()]. A term enters by its score test, and leaves by the
#' test that `removal` names. As in SPSS, selection looks both ways: `forward()`, like `stepwise()`,
#' removes a term that has become weak, and `backward()` lets one return. Terms move whole. With an
#' information criterion, every move is judged by a refit.
#'
#' # Categories
#'
#' A factor is compared with its first level, as in R. `contrasts` also takes SPSS's names:
#' `"indicator"`, `"simple"`, `"deviation"`, `"difference"`, `"helmert"`, `"repeated"` and
#' `"polynomial"`. The first three leave out the last level, or the one that is numbered, as in
#' `list(group = "indicator_2")`.
#'
#' # Separation
#'
#' If predictors tell the outcome without error for some cases, the likelihood has no maximum and
#' some coefficients are infinite. A warning names the variable. The tables, the write-up and
#' `broom::tidy()` leave those coefficients blank, and the others stand. [coef()] has the large
#' numbers at which Newton's method stopped, as for [glm()], so that predictions work. Selection
#' removes terms from such a model by the likelihood ratio.
#'
#' # Tables
#'
#' [output_tables()] takes these names as `statistics`, and `level`, `models`, `outliers` and `id`.
#' A `model` is a step, counted through all blocks.
#'
#' | Table | What it holds |
#' |---|---|
#' | `cases`, `encoding`, `codings` | Who was analysed, the event, and each factor's columns |
#' | `null_classification`, `null_coefficients`, `null_excluded` | Block 0: the constant alone |
#' | `omnibus` | Likelihood-ratio tests of each step, block and model |
#' | `model_summary` | -2 log likelihood; Cox and Snell's and Nagelkerke's R squared |
#' | `hosmer_lemeshow`, `hosmer_lemeshow_groups` | The test of fit, and its contingency table |
#' | `classification`, `roc` | Cases predicted rightly; the area under the ROC curve |
#' | `coefficients` | B, Wald tests and odds ratios. A factor's own row is its joint test. |
#' | `coefficient_correlations` | The correlations of the estimates |
#' | `term_removed`, `excluded_variables` | The tests of selection |
#' | `casewise` | Cases whose studentized residual is beyond `outliers`, by default 2 |
#'
#' Intervals are Wald's, as in SPSS; [confint()] profiles the likelihood, as for any `glm`.
#' Estimates are iterated to about twelve digits, so the count of iterations is not SPSS's.
#'
#' # Plots
#'
#' `plot(fit)` shows the first four on one page.
#'
#' | `which` | Plot |
#' |---|---|
#' | `"curve"` | The predicted probability along each predictor, or those in `terms`. Other scores |
#' | | are at their means, and other factors' levels count alike. A moderator gets several lines. |
#' | `"odds"` | The odds ratios and their intervals, on a log scale |
#' | `"roc"` | The ROC curve, with its area |
#' | `"calibration"` | Observed against predicted shares, in Hosmer and Lemeshow's groups |
#' | `"influence"` | Leverage against the studentized residual, with Cook's influence as area |
#' | `"classification"` | The predicted probabilities of each observed group |
#'
#' @inheritParams regress
#' @param formula A formula as for [regress()].
#' @param data A data frame. Labels and declared missing codes are honoured.
#' @param ... `contrasts` and `offset`, as in [glm()].
#' @param frequencies How many cases each row stands for (SPSS's `WEIGHT BY`). They are the `glm`'s
#'   prior weights, so other packages count rows where [nobs()] counts cases.
#' @param criteria A result of [step_criteria()], by p or by an information criterion.
#' @param removal The test by which selection removes a term: `"lr"` refits without it, `"wald"`
#'   uses its coefficients, and `"conditional"` is SPSS's short cut to the first.
#' @param cut A case is classed as an event if its probability is above this number.
#' @return An object of class `c("plumbline_logistic", "glm", "lm")`, or with `by` a list of them.
#'   One saved with [saveRDS()] is a whole `glm` even without this package.
#' @seealso [assumptions()], [case_statistics()], [apa_report()], and [as_lm()] for a plain `glm`.
#' @examples
#' fit <- logistic_regression(case ~ enter(age + parity) + enter(spontaneous + induced), infert)
#' fit
#' apa_report(fit)
#' plot(fit)
#' @export
logistic_regression <- function(formula, data = NULL, subset, na.action = getOption("na.action"),
                                ..., frequencies, by = NULL, criteria = step_criteria(),
                                removal = "lr", cut = .5, complete, group, center = FALSE) {
  call <- spelt_out(match.call())
  formula <- model_formula(formula, call, "logistic_regression", parent.frame())
  check_cases(data)
  if ("weights" %in% ...names()) {
    refuse(
      "A logistic regression takes no `weights`. If they count cases, give them as `frequencies`."
    )
  }
  settings <- c(
    list(
      missing = "listwise", na_action = as_na_action(na.action),
      removal = check_choice(removal, c("lr", "wald", "conditional")),
      cut = check_number(cut, 0, 1, open = TRUE), center = check_centring(center, data, "listwise")
    ),
    if (...length() > 0) lm_settings(names(formals(logistic_regression)), ...)
  )
  check_by(by)
  plan <- plan_of_call(formula, names(data), call, by)
  if (selects(plan)) settings$criteria <- check_logistic_criteria(criteria)
  fit <- fit_data_frame(data, plan, settings, call, by, function(...) {
    # A saved split would hold the data once for each group.
    fit <- fit_logistic_frame(..., data = if (is.null(by)) data)
    caution_about_estimates(fit)
    fit
  })
  if (is.data.frame(fit)) as_glm_frame(with_binary_outcome(fit)) else fit
}

check_logistic_criteria <- function(criteria) {
  check_criteria(criteria)
  if (any(limits_are_f(criteria))) {
    refuse("A logistic regression has no F. Give `criteria` as probabilities, or as `information`.")
  }
  check_cannot_cycle(criteria)
}

caution_about_estimates <- function(fit) {
  stages <- lapply(seq_len(count_models(fit)), logistic_stage, fit = fit)
  separated <- which(lengths(lapply(stages, `[[`, "unbounded")) > 0)
  if (length(separated) > 0) {
    problem <- separation_sentences(new_report(fit), max(separated))
    where <- if (max(separated) < length(stages)) sprintf("In step %d: ", max(separated)) else ""
    caution(
      "{where}{paste(problem, collapse = ' ')} {separation_remedy}", class = "plumbline_separation"
    )
  } else if (!all(vapply(stages, `[[`, NA, "converged"))) {
    caution("{unconverged_sentence} Centre the predictors, or leave out some that overlap.")
  }
}

#' @rawNamespace S3method(analysis_of, plumbline_logistic, logistic_methods)
logistic_methods <- function(x) {
  new_analysis(
    "a logistic regression", logistic_tables, logistic_apa_table, logistic_sentences, logistic_plot,
    "coefficients"
  )
}

#' @export
plot.plumbline_logistic <- function(x, which = NULL, ...) {
  if (is.numeric(which)) {
    return(invisible(plot(as_lm(x), which, ...)))
  }
  invisible(ask_result(x, "plot", given_arguments(...)))
}
