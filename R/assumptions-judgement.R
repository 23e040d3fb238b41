# Runs every check. The result has the findings as `rows`, the `evidence`, and the cases that are
# the `cause` of a pattern, if any are. Then the checks of cases come first.
judge_model <- function(report, rules, order = NULL) {
  checks <- c(assumption_checks(), if (has_covariates_and_groups(report$fit)) slope_checks())
  evidence <- gather_evidence(report)
  evidence$vifs <- if (report$constant == 1) term_vifs(report)
  evidence$search <- search_cases(report, evidence, influence_limits)
  if (is.null(evidence$lacking)) {
    evidence$order <- observation_order(report$fit, order, evidence$row)
  }
  findings <- lapply(checks, run_check, report, evidence, rules)

  patterns <- which(vapply(checks, `[[`, NA, "pattern"))
  suspects <- suspected_cases(evidence$search, report$n)
  others <- judge_without(suspects, checks[patterns], findings[patterns], report, rules)
  if (!is.null(others)) findings[patterns] <- others
  rows <- bind_fields(findings)
  if (!is.null(others)) {
    leads <- is_troubling(rows$verdict) & rows$topic %in% c("influential cases", "outliers")
    rows <- lapply(rows, `[`, base::order(!leads, !startsWith(rows$check, "influence")))
  }
  list(rows = rows, evidence = evidence, cause = if (!is.null(others)) suspects)
}

# The findings of some checks without the `cases`, or NULL unless that mends a pattern.
judge_without <- function(cases, checks, findings, report, rules) {
  severity <- function(findings) match(vapply(findings, `[[`, "", "verdict"), verdicts)
  before <- severity(findings)
  if (length(cases) == 0 || !any(before > 1, na.rm = TRUE)) {
    return(NULL)
  }
  reduced <- tryCatch(
    new_report(suppressWarnings(refit_cases(report$fit, cases, same_terms = TRUE))),
    plumbline_error = function(error) NULL
  )
  after <- if (!is.null(reduced)) lapply(
    checks, run_check, reduced, gather_evidence(reduced), rules
  )
  topics <- vapply(checks, `[[`, "", "topic")
  worst <- function(severity) tapply(replace(severity, is.na(severity), 0), topics, max)
  # Leaving out the worst cases always lowers the count of outliers, so that proves nothing.
  mended <- if (!is.null(after)) which(worst(before) > 1 & worst(severity(after)) == 1)
  if (all(names(mended) == "outliers")) {
    return(NULL)
  }
  lapply(after, function(finding) {
    finding$finding <- paste0("Without ", name_cases(cases, 4), ": ", finding$finding)
    finding
  })
}

flagged_cases <- function(fit, rules) {
  report <- new_report(fit)
  search <- search_cases(report, gather_evidence(report), influence_limits)
  values <- used_statistics(fit, c("zresid", "mahal", "cook"))
  flagged <- abs(values$zresid) >= rules$outlier | values$cook >= cook_limit(rules, nobs(fit)) |
    values$mahal > mahalanobis_limit(fit, rules)
  union(values$case[which(flagged)], c(search$influential, search$alone))
}
