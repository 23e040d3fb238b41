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
#' | `excluded_variables` | `"outs"`; `"tol"` (vif, min_tolerance); only if some term is out |
#' | `coefficient_correlations` | `"bcov"` |
#' | `collinearity` | `"collin"` |
#' | `casewise` | `"casewise"` |
#' | `residual_statistics` | `"residuals"` |
#'
#' `"default"` adds `"r"`, `"anova"`, `"coeff"` and `"outs"`. Under `"all"`, what needs single cases
#' is left out if the fit has none.
#'
#' The definitions are SPSS's. AIC and SBC are those of [extractAIC()], not of [AIC()]. Mallows' Cp
#' takes the model with every candidate as the full one. The beta of an interaction standardises the
#' product itself. When a step removes terms, its F change is tested on the earlier, larger model.
#'
#' @param x A result of [regress()] or of another analysis in this package.
#' @param statistics A character vector that picks tables and columns.
#' @param level The confidence level, between 0 and 1.
#' @param outliers A number: Casewise Diagnostics lists standardized residuals beyond it.
#' @param vcov Another covariance for the standard errors, t, p, intervals and F tests, which become
#'   Wald tests: a type of the sandwich package (`"HC0"` to `"HC5"`, or `"HAC"`); the clusters, as
#'   in `~ school`, with HC1's correction; a function of an `lm`; or a matrix for the final model.
#' @param models The numbers of the models, or `"last"`, for the tables that have several rows for
#'   each. The default is all.
#' @param ... Passed between methods.
#' @return A named list of tables.
#' @examples
#' fit <- regress(mpg ~ enter(wt) + enter(hp + qsec), mtcars)
#' tables <- output_tables(fit, c("change", "ci"))
#' tables
#' tables$model_summary$f_change
#' @export
output_tables <- function(x, statistics = "all", level = .95, outliers = 3, vcov = NULL, ...) {
  UseMethod("output_tables")
}

#' @export
output_tables.default <- function(x, ...) {
  refuse("There are no tables for {describe_value(x)}. Give a result of regress(), for example.")
}

#' @export
output_tables.plumbline_summary <- function(x, statistics = "all", ...) {
  arguments <- utils::modifyList(x$plumbline$arguments, list(...))
  do.call(output_tables, c(list(x$plumbline$fit, statistics), arguments))
}

#' @export
output_tables.plumbline_split <- function(x, ...) new_tables(split_tables(x, ...))

#' @export
output_tables.plumbline_table <- function(x, ...) {
  new_tables(setNames(list(x), attr(x, "name", exact = TRUE) %||% "table"))
}

#' @export
output_tables.plumbline_tables <- function(x, ...) x

#' @export
output_tables.plumbline_oneway <- function(x, statistics = "all", level = .95, ...) {
  check_level(level)
  check_no_vcov(...)
  new_tables(oneway_tables(x, statistics, level))
}

#' @export
output_tables.plumbline_correlations <- function(x, statistics = "all", ...) {
  new_tables(correlation_tables(x, statistics))
}

#' @export
output_tables.plumbline_refit <- function(x, statistics = "all", ...) {
  new_tables(choose_tables(refit_tables(x), statistics))
}

#' @export
output_tables.plumbline_bulge <- function(x, ...) new_tables(list(ladder = x$ladder))

choose_tables <- function(tables, statistics) {
  check_choice(statistics, c("all", "default", names(tables)), several = TRUE)
  tables[names(tables) %in% statistics | any(c("all", "default") %in% statistics)]
}

# For each table, the keywords that ask for it. Its name asks for the same, and for "tol".
regression_tables <- list(
  descriptives = "descriptives", correlations = "descriptives", variables_entered = "default",
  model_summary = c("r", "change", "selection", "durbin"), anova = "anova", subset_tests = "anova",
  coefficients = c("coeff", "ci", "zpp", "tol"), excluded_variables = "outs",
  coefficient_correlations = "bcov", collinearity = "collin", casewise = "casewise",
  residual_statistics = "residuals"
)

#' @rdname output_tables
#' @export
output_tables.plumbline <- function(x, statistics = "all", level = .95, outliers = 3, vcov = NULL,
                                    ..., models = NULL) {
  check_fit(x)
  check_dots(...names(), ...length(), others = names(formals(output_tables.plumbline)))
  check_level(level)
  check_number(outliers, 0)
  check_vcov(vcov, x)
  choice <- choose_statistics(x, statistics)
  report <- new_report(x, choice$keywords, level, outliers, vcov, models)
  new_tables(lapply(setNames(nm = choice$tables), function(name) {
    get(paste0(name, "_table"), mode = "function")(report)
  }))
}

choose_statistics <- function(fit, statistics) {
  keywords <- unique(unlist(regression_tables))
  if (is.character(statistics)) statistics <- tolower(statistics)
  check_choice(statistics, unique(c("all", keywords, names(regression_tables))), several = TRUE)
  of_cases <- c("durbin", "casewise", "residuals")
  if (any(c(of_cases, "residual_statistics") %in% statistics)) check_rows(fit, "Residuals")
  if ("all" %in% statistics) statistics <- keywords
  if ("default" %in% statistics) statistics <- c(statistics, "r", "anova", "coeff", "outs")
  if (!has_rows(fit)) statistics <- setdiff(statistics, of_cases)
  named <- names(regression_tables) %in% statistics
  asked <- vapply(regression_tables, function(own) any(own %in% statistics), NA)
  keywords <- c(
    statistics, unlist(regression_tables[named]), if ("excluded_variables" %in% statistics) "tol"
  )
  list(
    tables = names(regression_tables)[named | asked],
    keywords = if (has_rows(fit)) keywords else setdiff(keywords, of_cases)
  )
}
