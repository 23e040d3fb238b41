#' Linear regression with SPSS's tables
#'
#' Fits a forced, hierarchical or stepwise regression. The result is a real `lm` of the final model,
#' and prints the tables that SPSS would.
#'
#' # Blocks
#'
#' Markers in the formula say how its terms go in. Blocks run from left to right, each moves only
#' its own terms, and terms outside any marker form a first `enter()` block.
#'
#' | Marker | What it does |
#' |---|---|
#' | `enter(a + b)` | Forces the terms in, as one model. |
#' | `forward(a + b)` | Enters the strongest term while one meets the `criteria`. |
#' | `backward(a + b)` | Enters all, then removes the weakest while one meets the `criteria`. |
#' | `stepwise(a + b)` | As `forward()`, but a term that has become weak is removed. |
#' | `remove(a + b)` | Forces the terms out, as one model. |
#' | `test(a + b, c)` | Enters all, and tests dropping each subset: here `a + b`, and `c`. |
#'
#' In a block, `.` is every column that is not named elsewhere in the call. In a formula with no
#' markers it is as in [lm()], but without a column that is the `weights`, `frequencies` or `by`.
#'
#' Selection moves a factor, a polynomial or an interaction as a whole, with its own degrees of
#' freedom. An interaction enters only after the terms that it contains, and they leave only after
#' it. Selection stops while one residual degree of freedom is left. Its p values are too small,
#' because the same data chose the terms; use it to explore.
#'
#' [update()] changes the final model, as it does an `lm`. It keeps the blocks if the new formula
#' adds one, as `. ~ . + enter(c)` does, or changes only the outcome of a fit with no selection.
#'
#' A term such as `scale(x)`, `poly(x, 2)` or `I(x - mean(x))` is computed within each group of
#' `by`, and counts each row by its `frequencies`. As in [lm()], that is before `subset` and missing
#' values are considered. [predict()] uses the same centre and scale for new cases.
#'
#' # Redundant predictors
#'
#' By default, forced entry keeps every term that can be estimated. A redundant one has the
#' coefficient `NA`, as in [lm()], and is named in a warning and a footnote. It is redundant if
#' `lm()` would drop it and its tolerance is under 1e-12. Where SPSS would have dropped a term that
#' is kept, a footnote says so. Selection uses SPSS's limit of .0001.
#'
#' A number as `tolerance` applies SPSS's rule to every block: columns enter in order of tolerance,
#' and one that would bring any tolerance under the limit is left out of the model. `0` keeps all
#' that is more than rounding error.
#'
#' # Databases
#'
#' With a lazy table as `data`, its engine computes the means and centred cross-products in five
#' queries (six in SQLite), and no rows come to R. Blocks, selection, weights, frequencies, factors
#' and interactions all work. Deletion is listwise, and `by` is not available. The fit keeps no
#' connection.
#'
#' Terms and `subset` may use arithmetic, comparisons, `&`, `|`, `!`, `%in%`, `is.na()`, `ifelse()`,
#' `pmin()`, `pmax()`, `abs()`, `sign()`, `sqrt()`, `exp()`, logs, trigonometry, rounding to whole
#' numbers, and `%%` or `%/%` by a fixed whole number, all with R's meanings. Make anything else
#' that dbplyr translates, such as `x - mean(x)` or a function of text, with `dplyr::mutate()`
#' first.
#'
#' SQLite, DuckDB, PostgreSQL and Spark have been tried; see `vignette("validation")`.
#' An engine adds in double precision, so a model is refused if fewer than six digits could be
#' trusted: where a tolerance, or 1 - R squared, is under 2e-10 times the root of N. It may have up
#' to 60 columns in SQLite, 55 in PostgreSQL and 99 elsewhere.
#'
#' # Limits
#'
#' A model may have up to 4,000 columns, and `by` up to 500,000 groups. Values must lie between
#' 1e-100 and 1e100 in size, or be zero.
#'
#' Groups are fitted together, and so much faster, unless a term is computed from a group's own
#' cases or the group lacks a level of some factor.
#'
#' @section Imputed data:
#' With the imputations of [mice::mice()] as `data`, each is fitted, and the result is no `lm` but
#' holds their `fits`. Coefficients are pooled by Rubin's rules with Barnard and Rubin's degrees of
#' freedom, R squared through Fisher's z, and beta by its mean. Each model and block has the pooled
#' Wald test, D1. Selection is refused, since it may choose other terms in each imputation.
#'
#' @param formula A formula as for [lm()], with blocks if wanted.
#' @param data A data frame, a result of [summary_data()], or a lazy table of dbplyr. Variable
#'   labels, value labels and declared missing codes from the haven package are honoured.
#' @param subset A condition on the rows, a filter variable of 0 and 1, or the rows' numbers.
#' @param weights Numeric weights for weighted least squares (SPSS's `REGWGT`).
#' @param na.action A function or its name, as in [lm()].
#' @param ... The other arguments of [lm()]: `offset`, `contrasts`, `singular.ok`, `x`, `y` and
#'   `method`. `model` and `qr` are accepted, but those fields cost nothing and are always there.
#'   `contrasts` also takes SPSS's names, as [logistic_regression()] describes.
#' @param frequencies How many cases each row stands for, whole or not (SPSS's `WEIGHT BY`).
#' @param by A formula such as `~ group`, to analyse each group apart (SPSS's `SPLIT FILE`).
#' @param missing `"listwise"` uses the cases that have every variable of every block.
#'   `"pairwise"` takes each correlation from the cases that have that pair, with the smallest such
#'   number as N. `"mean"` fills each gap with its variable's mean; a term such as `log(x)` is a
#'   variable of its own here, as it would be in SPSS.
#' @param criteria A result of [step_criteria()].
#' @param tolerance `NULL`, or a number from 0 to 1. See "Redundant predictors".
#' @param complete A condition. Listwise deletion also drops the rows where it is false. After
#'   selection the fit's call holds one, so that [update()] and [step()] keep the same cases.
#' @param group A condition. The analysis sees only the rows where it is true, as each group of `by`
#'   does. A group's call holds one, so that [update()] keeps the group however the data is sorted.
#' @param center `TRUE` centres the numeric variables of products and powers on the analysed cases,
#'   or names some of them. Each keeps its name, and [predict()] takes raw values. A variable's own
#'   coefficient is then its slope where its moderators are at their means.
#' @return An object of class `c("plumbline", "lm")`. Its residuals and QR decomposition are
#'   computed when first used, and a fit saved with [saveRDS()] is a whole `lm` even without this
#'   package.
#'
#'   With `frequencies`, pairwise deletion, summary data or a database, `lm`'s methods would be
#'   wrong, so the fit does not inherit from `lm`.
#'   It still has [coef()], [vcov()], [confint()], [predict()],
#'   [nobs()], [summary()] and its tables.
#'
#'   With `by`, a named list of fits of class `plumbline_split`, whose tables stack the groups. A
#'   group that cannot be fitted is named in a warning and a footnote.
#' @seealso [output_tables()] for the tables, [simple_slopes()] for an interaction, and
#'   [as_lm()] for a plain `lm`.
#' @examples
#' regress(mpg ~ wt + hp, mtcars)
#' summary(regress(mpg ~ enter(wt) + enter(hp + factor(cyl)), mtcars))
#' regress(Fertility ~ enter(Education) + stepwise(.), swiss)
#' regress(Sepal.Length ~ Petal.Length, iris, by = ~Species)
#' @export
regress <- function(formula, data = NULL, subset, weights,
                    na.action = getOption("na.action"),
                    ..., frequencies, by = NULL, missing = "listwise",
                    criteria = step_criteria(), tolerance = NULL, complete, group,
                    center = FALSE) {
  call <- spelt_out(match.call())
  formula <- model_formula(formula, call, "regress", parent.frame())
  imputations <- if (inherits(data, "mids")) data
  if (!is.null(imputations)) data <- imputations$data
  check_data(data)
  check_choice(missing, c("listwise", "pairwise", "mean"))
  if (!is.null(tolerance)) check_number(tolerance, 0, 1)
  if (!is.null(call$criteria)) check_criteria(criteria)
  settings <- c(
    list(missing = missing, tolerance = tolerance, na_action = as_na_action(na.action)),
    if (...length() > 0) lm_settings(names(formals(regress)), ...)
  )

  settings$center <- check_centring(center, data, missing)
  check_by(by)
  if (missing != "listwise") call$complete <- NULL
  summarised <- inherits(data, "plumbline_summary_data")
  lazy <- inherits(data, "tbl_lazy")
  columns <- if (summarised) {
    names(data$means)
  } else if (lazy) {
    database_columns(data)
  } else {
    names(data)
  }
  plan <- plan_of_call(formula, columns, call, by)
  if (selects(plan)) settings$criteria <- check_cannot_cycle(criteria, block_methods(plan))
  if (summarised) {
    check_needs_no_rows(call, settings)
    return(fit_sample(summary_sample(plan$terms, data), plan, settings, call))
  }
  if (lazy) {
    return(fit_database(data, plan, settings, call))
  }
  fit_to <- function(data) fit_data_frame(data, plan, settings, call, by)
  if (is.null(imputations)) fit_to(data) else fit_imputations(imputations, plan, fit_to)
}

check_needs_no_rows <- function(call, settings) {
  of_rows <- c("subset", "weights", "frequencies", "by", "offset", "complete", "group")
  given <- intersect(names(call), of_rows)
  if (settings$missing != "listwise") given <- c(given, "missing")
  if (length(given) > 0) {
    refuse("`{given[1]}` needs the cases, and summary data has none. Leave it out.")
  }
}

#' @rawNamespace S3method(analysis_of, plumbline, regression_methods)
regression_methods <- function(x) {
  new_analysis(
    "a regression", regression_tables, regression_apa_table, regression_sentences, regression_plot,
    runs = regression_runs
  )
}

# A summary is its fit, with the arguments that summary() was given.
#' @rawNamespace S3method(analysis_of, plumbline_summary, summary_methods)
summary_methods <- function(x) {
  of_fit <- function(verb) {
    function(x, ..., view) {
      own <- summarised(x)
      accepted <- names(formals(analysis_of(own$fit)[[verb]]))
      kept <- own$arguments[verb == "tables" | names(own$arguments) %in% accepted]
      view <- if (view == "print") "summary" else view
      ask_result(own$fit, verb, utils::modifyList(kept, list(...)), view)
    }
  }
  do.call(new_analysis, c("a regression", lapply(setNames(nm = names(verb_nouns)), of_fit)))
}
