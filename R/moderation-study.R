# The `report`, and the probes of the `focal` predictor and its `moderators`. With `in_words`, they
# are named as a write-up would.
study_slopes <- function(x, level = NULL, vcov = NULL, labels = NULL, in_words = FALSE) {
  report <- final_report(x$fit, level %||% x$level, vcov %||% x$vcov, labels, in_words)
  list(
    report = report, focal = new_probe(report, x$focal),
    moderators = lapply(x$moderators, function(expression) {
      with_probe_values(new_probe(report, expression), report, x$at)
    })
  )
}

is_curve <- function(study) identical(study$focal$name, study$moderators[[1]]$name)

is_three_way <- function(study) {
  columns <- lapply(seq_along(study$moderators), function(i) {
    which(colSums(moderating_rows(study$report, study$focal, study$moderators, i) != 0) > 0)
  })
  length(columns) == 2 && length(intersect(columns[[1]], columns[[2]])) > 0
}

effect_noun <- function(focal) if (is.null(focal$levels)) "slope" else "effect"
