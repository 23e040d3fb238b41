# What changes between the fits with and without some cases.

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

nothing_changes <-
  "No conclusion changes: every sign, significance, size of effect and term stays as it was."

effect_size_word <- function(beta) {
  c("negligible", "small", "medium", "large")[findInterval(abs(beta), c(0, .1, .3, .5))]
}

significance_change <- function(subject, before, after) {
  changed <- which(is_significant(before) != is_significant(after))
  sprintf(
    "%s %s significant (%s, then %s).", subject,
    ifelse(is_significant(before), "is no longer", "becomes"), p_phrase(before), p_phrase(after)
  )[changed]
}

model_changes <- function(reports) {
  p <- vapply(reports, function(report) model_tests(report)$p, 0)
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
