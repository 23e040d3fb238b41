#' Mediation, and moderated mediation
#'
#' Splits the association of a predictor with an outcome into a direct part and the parts that go
#' through mediators. Every equation is fitted to the same complete cases. The data cannot show
#' that one variable causes another; that must come from the design or from theory.
#'
#' An indirect effect is the product of the coefficients along its path. Its standard error and
#' interval are from resamples of the cases, which [set.seed()] fixes for any number of threads. A
#' resample in which some coefficient cannot be estimated is left out, and counted in a note. The
#' total and direct effects have their usual t tests. Sobel's test uses the second-order standard
#' error.
#'
#' A categorical predictor has a relative effect for each of its contrasts. With moderators,
#' `effects` holds at their means, and `conditional` at the values of `at`. The index of moderated
#' mediation is the change in an indirect effect for one unit of a moderator, or from its first
#' category to each other. It is given where that change is constant, or the moderator has
#' categories or two values.
#'
#' The equations are those of Hayes (2022). This package is not affiliated with Hayes's PROCESS
#' macro, though [run_syntax()] runs its calls.
#'
#' @param formula `y ~ x`, and then any covariates, as in `y ~ x + age`.
#' @param through The mediators, as in `~ m1 + m2`.
#' @param serial `TRUE` lets each mediator depend on those before it.
#' @param moderators A list with a formula for any of `a` (the paths from the predictor to the
#'   mediators), `b` (from the mediators to the outcome) and `direct`, as in `list(a = ~ w)`.
#' @param samples The number of resamples, from 100 to a million.
#' @param interval `"percentile"`, `"bc"` for bias-corrected, or `"bca"` for accelerated too.
#' @param center,contrasts As in [regress()], for every equation.
#' @param vcov `"HC0"` to `"HC5"`, for the t and z tests. Clusters are refused, because single
#'   cases are resampled.
#' @param data A data frame. Labels and declared missing codes are honoured.
#' @inheritParams regress
#' @inheritParams simple_slopes
#' @return A result whose `fits` are the equations, named by their outcomes, with `"(total)"` for
#'   the one without mediators. Its tables are `models`, `paths` and `effects`, and where they apply
#'   `tests` of a categorical predictor, `contrasts` between indirect effects, `sobel`,
#'   `interactions`, `conditional` and `index`. In `effects`, `standardized` is in SDs of both the
#'   predictor and the outcome, and `partially_standardized` in those of the outcome. `plot()` draws
#'   the path diagram.
#' @examples
#' set.seed(1)
#' result <- mediation(mpg ~ disp, mtcars, through = ~ wt + hp)
#' result
#' plot(result)
#' assumptions(result$fits$mpg)
#' @export
mediation <- function(formula, data = NULL, through, serial = FALSE, moderators = list(),
                      samples = 5000, interval = "percentile", subset, frequencies, by = NULL,
                      at = "sd", level = .95, vcov = NULL, center = FALSE, contrasts = NULL) {
  call <- spelt_out(match.call())
  if (is.null(call$through)) refuse("`through` must name the mediators, as in through = ~ m.")
  check_cases(data)
  check_flag(serial)
  check_number(samples, 100, most_bootstrap_samples)
  interval <- check_choice(tolower(interval), names(interval_methods), name = "interval")
  check_level(level)
  check_by(by)
  check_unclustered(vcov)
  if (!is.character(center)) check_flag(center)
  model <- new_path_model(formula, through, serial, moderators, data)
  if (is.list(at) || length(model$moderators) > 0) check_probing(at, names(model$moderators))
  named <- variable_names(model$variables)
  if (is.character(center)) check_choice(center, named, several = TRUE)
  if (length(contrasts) > 0) {
    choices <- union(named, unlist(lapply(model$variables, all.vars)))
    check_choice(names(contrasts), choices, several = TRUE, name = "names(contrasts)")
  }
  settings <- list(at = at, level = level, vcov = vcov, interval = interval, samples = samples)
  fits <- fit_equations(model, data, call, by, center, contrasts)
  finish <- function(fits) new_mediation(model, fits, settings)
  if (is.null(by)) finish(fits) else map_groups(fits_by_group(fits), finish)
}

# Each equation's call is one of regress() that would fit it again, to the same cases.
fit_equations <- function(model, data, call, by, center, contrasts) {
  shared <- as.list(call)[intersect(c("data", "subset", "frequencies", "by"), names(call))]
  complete <- as.call(c(quote(stats::complete.cases), model$variables))
  lapply(path_formulas(model), function(formula) {
    plan <- plan_of_formula(formula, names(data), list())
    own <- variable_names(term_variables(plan$terms))
    multiplied <- own[unlist(term_members(plan$terms)[attr(plan$terms, "order") > 1])]
    given <- Filter(length, list(
      center = if (is.character(center)) intersect(center, multiplied) else if (center) TRUE,
      contrasts = contrasts[names(contrasts) %in% c(own, all.vars(formula[[3]]))]
    ))
    settings <- c(list(missing = "listwise", na_action = "omit", typed_contrasts = TRUE), given)
    call <- call_with("regress", list(formula = formula), shared, given, list(complete = complete))
    fit_data_frame(data, plan, settings, call, by)
  })
}

new_mediation <- function(model, fits, settings) {
  paths <- fits[names(fits) != total_equation]
  for (fit in paths) {
    if (!is.null(two_values(fit$model[[1]]))) {
      refuse(
        "`{names(fit$model)[1]}` has only two values. A mediator or an outcome like that needs",
        "logistic regression, whose coefficients cannot be multiplied into an indirect effect."
      )
    }
    redundant <- names(which(is.na(fit$coefficients)))
    if (length(redundant) > 0) {
      refuse("In the equation of `{names(fit$model)[1]}`, {redundant[1]} is redundant. Drop it.")
    }
    check_vcov(settings$vcov, fit)
  }
  changes <- lapply(resample_fits(paths, settings$samples, with_errors = FALSE), `[[`, "changes")
  fields <- list(fits = fits, model = model, changes = changes)
  new_result(c(fields, settings), "plumbline_mediation")
}

#' @rawNamespace S3method(analysis_of, plumbline_mediation, mediation_methods)
mediation_methods <- function(x) {
  new_analysis(
    "a mediation", mediation_tables, mediation_apa_table, mediation_sentences, mediation_plot,
    "effects"
  )
}
