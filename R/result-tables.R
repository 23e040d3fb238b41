#' The tables of an analysis
#'
#' Each table is a data frame of unrounded numbers that prints in SPSS's layout. A table that SPSS
#' shows as a matrix is long here, with one row for each cell. `term` is the coefficient's name in
#' R; labels and "(Constant)" appear only in print. Taking rows or columns with `[` gives a plain
#' data frame.
#'
#' # Regression
#'
#' `statistics` takes `"all"`, `"default"`, the names of whole tables, or the keywords of SPSS's
#' `/STATISTICS`. Only what is asked for is computed.
#'
#' | Table | Keywords, and the columns that they give |
#' |---|---|
#' | `descriptives`, `correlations` | `"descriptives"` |
#' | `variables_entered` | `"default"` |
#' | `model_summary` | `"r"`; `"change"`; `"selection"` (aic, apc, cp, sbc); `"durbin"` |
#' | `anova`, `subset_tests` | `"anova"`; the second only with a `test()` block |
#' | `coefficients` | `"coeff"`; `"ci"`; `"zpp"` (zero-order, partial and part); `"tol"` |
#' | both of those | `"sizes"`: Cohen's f squared, and intervals for R squared and beta |
#' | `effects` | `"effects"`: each term's test, and its partial eta squared |
#' | `excluded_variables` | `"outs"`; `"tol"` (vif, min_tolerance); only if some term is out |
#' | `coefficient_correlations` | `"bcov"` |
#' | `collinearity` | `"collin"` |
#' | `casewise` | `"casewise"` |
#' | `residual_statistics` | `"residuals"` |
#'
#' `"default"` adds `"r"`, `"anova"`, `"coeff"` and `"outs"`. Under `"all"`, what needs single cases
#' is left out if the fit has none.
#'
#' `effects` has Type III tests whatever the contrasts: each level of a factor counts alike, and a
#' factor that interacts with a covariate is tested where that is zero. The interval for R squared
#' is from the noncentral F, and that for beta is B's, rescaled; both take the predictors as fixed.
#'
#' The definitions are SPSS's. AIC and SBC are those of [extractAIC()], not of [AIC()]. Mallows' Cp
#' takes the model with every candidate as the full one. The beta of an interaction standardises the
#' product itself, and `beta_z` is what z-scored variables would give, with dummies as they are.
#' When a step removes terms, its F change is tested on the earlier, larger model.
#'
#' @param x A result of [regress()] or of another analysis in this package.
#' @param statistics A character vector that picks tables and columns.
#' @param level The confidence level, between 0 and 1.
#' @param outliers A number: Casewise Diagnostics lists standardized residuals beyond it.
#' @param vcov Another covariance for the standard errors, t, p, intervals and F tests, which become
#'   Wald tests: a type as in sandwich (`"HC0"` to `"HC5"`, or `"HAC"`); the clusters, as
#'   in `~ school`, with HC1's correction, of which there should be 30 or more;
#'   a function of an `lm`; or a matrix for the final model.
#' @param models The numbers of the models, or `"last"`, for the tables that have several rows for
#'   each. The default is all.
#' @param worst For a regression, some of `"zresid"`, `"sresid"`, `"sdresid"`, `"resid"`,
#'   `"dresid"`, `"lever"`, `"mahal"` and `"cook"`. The table `outlier_statistics` then has the ten
#'   worst cases by each.
#' @param id A vector with a name for each row of the data, for the tables that list cases.
#' @param type The sums of squares in `effects`: 3, 2, or 1 for sequential ones.
#' @param power For a [factorial_anova()], `TRUE` adds each test's observed power.
#' @param ... Not used. An argument that the analysis does not take is an error.
#' @return A named list of tables.
#' @examples
#' fit <- regress(mpg ~ enter(wt) + enter(hp + qsec), mtcars)
#' tables <- output_tables(fit, c("change", "ci"))
#' tables
#' tables$model_summary$f_change
#' @export
output_tables <- function(x, statistics = "all", level = .95, outliers = 3, vcov = NULL, ...,
                          models = NULL, worst = NULL, id = NULL, type = 3, power = FALSE) {
  result_tables(x, given_arguments(...))
}

result_tables <- function(x, arguments = list(), view = "data") {
  tables <- ask_result(x, "tables", arguments, view)
  # A result of syntax keeps what its command asked for.
  asked <- if (length(arguments) == 0 && view == "data") attr(x, "asked", exact = TRUE)
  tables[names(asked)] <- asked
  new_table_list(tables)
}
