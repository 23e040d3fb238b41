#' Do the conclusions depend on a few cases?
#'
#' Runs the whole analysis again without some cases, selection included, and says in words what
#' changed in the final model: a term being selected, a slope's sign, its significance at .05, or
#' the size of its effect. Sizes are those of beta: .1 is small, .3 medium and .5 large. A slope
#' that moves by more than its standard error is named too. A term such as `scale(x)` keeps its
#' units, so that the two slopes can be compared.
#'
#' @param fit A result of [regress()] on a data frame.
#' @param cases The cases' row numbers or row names in the data, or a condition on the data's rows
#'   or on the fit's cases, such as `abs(rstandard(fit)) > 2.5`. By default, those that `rules` flag
#'   by their standardized residual, Mahalanobis distance or Cook's distance. A bare number is a row
#'   of the data, and not a place in `residuals(fit)`, which lacks the incomplete rows.
#' @param rules A result of [cutoffs()].
#' @return A list of class `plumbline_refit`: the fits `with` and `without` the `cases`, and the
#'   `changes` as sentences, of which there are none if nothing changed. It prints the two fits side
#'   by side, and has [output_tables()].
#' @examples
#' refit_without(regress(mpg ~ hp, mtcars))
#' refit_without(regress(dist ~ speed, cars), cases = c(23, 49))
#' @export
refit_without <- function(fit, cases = NULL, rules = cutoffs("standard")) {
  check_fit(fit)
  check_rows(fit, "Refits")
  cases <- as_cases(fit, cases %||% flagged_cases(fit, as_cutoffs(rules)))
  fits <- list(with = fit, without = if (length(cases) > 0) refit_cases(fit, cases) else fit)
  reports <- lapply(fits, new_report, models = "last")
  changes <- c(
    model_changes(reports), slope_changes(side_by_side_rows(reports), selects(fit$plumbline$plan))
  )
  structure(
    c(fits, list(cases = cases, changes = changes)),
    class = c("plumbline_refit", "plumbline_result")
  )
}

# The final coefficients of both fits, matched by term.
side_by_side_rows <- function(reports) {
  rows <- lapply(reports, function(report) {
    rows <- coefficient_statistics(report)
    c(rows, list(label = column_labels(report, rows$column)))
  })
  all_terms <- c(rows$with$term, rows$without$term)
  first <- !duplicated(all_terms)
  terms <- all_terms[first]
  labels <- c(rows$with$label, rows$without$label)[first]
  align <- function(own) lapply(own[c("b", "se", "beta", "p")], `[`, match(terms, own$term))
  c(list(term = terms, label = labels), lapply(rows, align))
}

effect_size_word <- function(beta) {
  c("negligible", "small", "medium", "large")[findInterval(abs(beta), c(0, .1, .3, .5))]
}

significance_change <- function(subject, before, after) {
  changed <- which((before < .05) != (after < .05))
  sprintf(
    "%s %s significant (%s, then %s).", subject, ifelse(before < .05, "is no longer", "becomes"),
    p_phrase(before), p_phrase(after)
  )[changed]
}

model_changes <- function(reports) {
  p <- vapply(reports, function(report) anova_table(report)$p[1], 0)
  significance_change("The model as a whole", p[["with"]], p[["without"]])
}

slope_changes <- function(rows, selected) {
  slopes <- rows$term != "(Intercept)"
  label <- rows$label[slopes]
  before <- lapply(rows$with, `[`, slopes)
  after <- lapply(rows$without, `[`, slopes)
  shown <- function(x) format_numbers(x, 2, "adaptive", leading_zero = TRUE)
  values <- sprintf("(B = %s, then %s)", shown(before$b), shown(after$b))
  reversed <- before$b * after$b < 0
  resized <- effect_size_word(before$beta) != effect_size_word(after$beta)
  moved <- which(!reversed & abs(after$b - before$b) > before$se)
  gone <- if (selected) "is no longer selected" else "can no longer be estimated"
  c(
    sprintf("%s %s.", label, gone)[is.na(after$b)],
    sprintf("%s is now in the model.", label)[is.na(before$b)],
    sprintf("The slope of %s changes sign %s.", label, values)[which(reversed)],
    significance_change(label, before$p, after$p),
    sprintf(
      "The size of the effect of %s goes from %s to %s (beta = %s, then %s).", label,
      effect_size_word(before$beta), effect_size_word(after$beta), format_numbers(before$beta, 2),
      format_numbers(after$beta, 2)
    )[which(resized)],
    sprintf("The slope of %s moves by more than its standard error %s.", label, values)[moved]
  )
}
