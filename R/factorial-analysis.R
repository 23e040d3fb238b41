#' Factorial ANOVA and ANCOVA
#'
#' Fits between-subjects factors and covariates as SPSS's UNIANOVA does. The result is a real `lm`,
#' with each factor's last level as its reference.
#'
#' A factor, text, a logical, and numbers that all have value labels are factors. Other numbers are
#' covariates, so write `factor(dose)` for one that is not. For estimated marginal means and
#' simple effects, use [adjusted_means()]. With covariates, [assumptions()] also checks
#' that their slopes are the same in every group, and Levene's test is of the residuals.
#'
#' @param formula As in `y ~ a * b + covariate`.
#' @param post_hoc Methods as in [oneway_anova()], for every factor of three or more levels; or a
#'   list of them by factor. As in SPSS they compare the observed means, so they take no covariates,
#'   weights or `vcov`.
#' @param contrasts A list by factor of planned contrasts of its adjusted means: weights as in
#'   [oneway_anova()], or `"simple"` or `"deviation"` (which leave the last level out, or as
#'   `"simple_1"` another), `"difference"`, `"helmert"`, `"repeated"` or `"polynomial"`.
#' @param data A data frame. Labels and declared missing codes are honoured.
#' @inheritParams regress
#' @inheritParams output_tables
#' @return A fit of [regress()] with the tables `factors`, `descriptives`, `homogeneity`, `effects`
#'   and `coefficients`, and when asked for `contrasts`, `contrast_tests`, `comparisons` and
#'   `homogeneous_subsets`. `plot()` draws the adjusted means, or any plot of a regression by name.
#'   [update()] gives a regression.
#' @examples
#' fit <- factorial_anova(len ~ supp * factor(dose), ToothGrowth, post_hoc = "tukey")
#' fit
#' plot(fit)
#' apa_report(factorial_anova(mpg ~ factor(cyl) + wt, mtcars))
#' @export
factorial_anova <- function(formula, data = NULL, post_hoc = NULL, contrasts = NULL, subset,
                            weights, frequencies, by = NULL, type = 3, power = FALSE, vcov = NULL) {
  call <- spelt_out(match.call())
  check_formula(formula, 2, "y ~ a * b + covariate")
  check_cases(data)
  check_by(by)
  check_flag(power)
  check_choice(as.character(type), c("1", "2", "3"), name = "type")
  call <- call[names(call) %in% c("", "formula", "data", "subset", "weights", "frequencies", "by")]
  call[[1]] <- quote(regress)
  others <- c(call_extras(call), group_expressions(by))
  plan <- plan_of_formula(formula, names(data), others)
  if (length(plan$blocks) > 1 || selects(plan)) refuse("Blocks work in regress(), not here.")
  call$formula <- with_coded_factors(plan$formula, data)
  plan <- plan_of_formula(call$formula, names(data), others)
  coding <- list()
  coding[variable_names(term_variables(plan$terms))] <- "contr.SAS"
  settings <- list(missing = "listwise", na_action = "omit", contrasts = coding)
  # The tables say which cells are empty.
  fits <- suppressWarnings(fit_data_frame(data, plan, settings, call, by), "plumbline_redundant")
  asked <- list(post_hoc = post_hoc, contrasts = contrasts, type = type, power = power, vcov = vcov)
  if (is.null(by)) new_factorial(fits, asked) else map_groups(fits, new_factorial, asked)
}

with_coded_factors <- function(formula, data) {
  is_coded <- function(name) {
    values <- if (is.list(data)) data[[name]]
    codes <- attr(values, "labels", exact = TRUE)
    is.numeric(codes) && all(unique(plain_values(values)) %in% c(codes, NA))
  }
  bare <- as.character(Filter(is.symbol, term_variables(terms_of_formula(formula))[-1]))
  wrap <- function(code) {
    if (is.symbol(code) && as.character(code) %in% Filter(is_coded, bare)) {
      return(call("factor", code))
    }
    if (is_call_to(code, c("+", "-", "*", ":", "/", "^", "("))) code[-1] <- lapply(code[-1], wrap)
    code
  }
  formula[[3]] <- wrap(formula[[3]])
  formula
}

most_factor_levels <- 200

new_factorial <- function(fit, asked) {
  factors <- factor_names(fit)
  levels <- lengths(new_report(fit)$design$levels)
  if (any(levels < 2)) {
    refuse("`{names(which(levels < 2))[1]}` has only one level among these cases. Leave it out.")
  }
  wide <- names(which(levels > min(most_factor_levels, nobs(fit) / 2)))
  if (length(wide) > 0) {
    refuse(
      "`{wide[1]}` has {levels[[wide[1]]]} levels in {nobs(fit)} cases. If it is a measurement,",
      "give it as a number, which makes it a covariate."
    )
  }
  if (fit$df.residual < 1) {
    refuse("There are too few cases: none is left over for the error. Drop an interaction.")
  }
  has_few <- function(name) {
    length(unique(utils::head(fit$model[[name]], 1000))) <= min(7, nobs(fit) / 3)
  }
  few <- Filter(has_few, covariate_names(fit))
  if (length(factors) == 0 && length(few) > 0) {
    refuse("The model has no factor. If `{few[1]}` is one, write factor({few[1]}).")
  }
  if (length(few) > 0) {
    mention("`{few[1]}` is taken as a covariate. For groups, use factor({few[1]}).")
  }
  check_vcov(asked$vcov, fit)
  fit$call$contrasts <- fit$contrasts
  asked$post_hoc <- post_hoc_by_factor(asked$post_hoc, fit, levels)
  asked$contrasts <- by_factor(asked$contrasts, factors, "contrasts")
  fit <- structure(fit, factorial = asked, class = c("plumbline_factorial", class(fit)))
  study <- study_factorial(fit)
  planned_weights(study)
  if (length(asked$post_hoc) > 0) check_usual_errors(study$report)
  fit
}

# A list whose names may be the factors' own, or those of the variables that they are made from.
by_factor <- function(given, factors, argument) {
  if (length(given) > 0 && (!is.list(given) || is.null(names(given)))) {
    refuse("`{argument}` must be a list, named by some of {enumerate(factors)}.")
  }
  bare <- sub("^[a-z._]+[(]`?(.*?)`?[)]$", "\\1", factors)
  for (own in names(given)) check_choice(own, union(bare, factors), name = argument)
  setNames(as.list(given), rep(factors, 2)[match(names(given), c(factors, bare))])
}

post_hoc_by_factor <- function(post_hoc, fit, levels) {
  if (length(post_hoc) == 0) {
    return(list())
  }
  if (length(covariate_names(fit)) > 0 || !is.null(fit$weights)) {
    refuse(
      "Post hoc tests compare the observed means, which ignore covariates and weights.",
      "Compare the adjusted ones with adjusted_means()."
    )
  }
  if (!is.list(post_hoc)) {
    compared <- names(which(levels > 2 | all(levels == 2)))
    post_hoc <- lapply(setNames(nm = compared), function(name) post_hoc)
  }
  for (own in post_hoc) {
    check_choice(own, names(post_hoc_methods), several = TRUE, name = "post_hoc")
  }
  post_hoc <- by_factor(post_hoc, names(levels), "post_hoc")
  if (any(levels[names(post_hoc)] > most_post_hoc_groups)) {
    refuse("Post hoc tests take up to {most_post_hoc_groups} levels.")
  }
  post_hoc
}

#' @rawNamespace S3method(analysis_of, plumbline_factorial, factorial_methods)
factorial_methods <- function(x) {
  new_analysis(
    "a factorial ANOVA", factorial_tables, factorial_apa_table, factorial_sentences, factorial_plot,
    "effects"
  )
}
