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

significance_change <- function(subject, before, after) {
  changed <- which(is_significant(before) != is_significant(after))
  sprintf(
    "%s %s significant (%s, then %s).", subject,
    ifelse(is_significant(before), "is no longer", "becomes"), p_phrase(before), p_phrase(after)
  )[changed]
}

model_changes <- function(reports) {
  p <- vapply(reports, function(report) model_tests(report)$p, 0)
  shares <- vapply(reports, function(report) utils::tail(fit_statistics(report)$r_squared, 1), 0)
  c(
    significance_change("The model as a whole", p[["with"]], p[["without"]]),
    if (isTRUE(abs(diff(shares)) >= .1)) {
      shown <- vapply(shares, share_as_percent, "")
      sprintf("The variance accounted for goes from %s to %s.", shown[1], shown[2])
    }
  )
}

slope_changes <- function(rows, selected) {
  slopes <- rows$term != "(Intercept)"
  label <- rows$label[slopes]
  before <- lapply(rows$with, `[`, slopes)
  after <- lapply(rows$without, `[`, slopes)
  shown <- function(x) format_numbers(x, 2, "adaptive", leading_zero = TRUE)
  values <- sprintf("(B = %s, then %s)", shown(before$b), shown(after$b))
  reversed <- before$b * after$b < 0
  sizes <- lapply(list(before$beta, after$beta), size_word, beta_sizes)
  resized <- sizes[[1]] != sizes[[2]]
  moved <- which(!reversed & abs(after$b - before$b) > before$se)
  gone <- if (selected) "is no longer selected" else "can no longer be estimated"
  c(
    sprintf("The term %s %s.", label, gone)[is.na(after$b)],
    sprintf("The term %s is now in the model.", label)[is.na(before$b)],
    sprintf("The slope of %s changes sign %s.", label, values)[which(reversed)],
    significance_change(paste("The slope of", label), before$p, after$p),
    sprintf(
      "The size of the effect of %s goes from %s to %s (beta = %s, then %s).", label,
      sizes[[1]], sizes[[2]], format_numbers(before$beta, 2), format_numbers(after$beta, 2)
    )[which(resized)],
    sprintf("The slope of %s moves by more than its standard error %s.", label, values)[moved]
  )
}
