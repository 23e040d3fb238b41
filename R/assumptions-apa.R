# The assumptions, as a paragraph of a write-up.

assumption_sentences <- function(report, rules, order) {
  rules <- as_cutoffs(rules)
  judged <- judge_model(report, rules, order)
  rows <- judged$rows
  skipped <- c(
    if (is.null(order)) "independence in case order",
    if (length(terms_of_columns(report, report$columns[[length(report$columns)]])) < 2) {
      "collinearity"
    }
  )
  rows <- lapply(rows, `[`, !is.na(rows$topic) & !rows$topic %in% skipped)
  worst <- worst_by_topic(rows)
  of_pattern <- names(worst) %in% vapply(
    Filter(function(check) check$pattern, assumption_checks()), `[[`, "", "topic"
  )
  without <- if (!is.null(judged$cause)) of_pattern & names(worst) != "outliers" else FALSE
  # What is met only for want of the cases, or cannot be met at all, is not praised.
  hollow <- c(
    if (!is.null(judged$cause)) "outliers",
    if (rows$verdict[rows$check == "continuous outcome"] == "violated") "normality of the errors"
  )
  worst[names(worst) %in% hollow & worst == 1] <- 0
  say <- function(among, checks) verdict_sentences(worst[among], rows, report$vcov, checks)
  c(
    if (!is.null(judged$evidence$lacking)) "The residuals could not be checked without the cases.",
    case_sentences(report, judged, rules$outlier), say(!without, "Diagnostic checks"),
    if (any(without)) {
      c(
        sprintf("The remaining checks were made without %s.", name_cases(judged$cause)),
        say(without, "They")
      )
    },
    diagnostics_sentence(judged, !"collinearity" %in% skipped, is.null(order))
  )
}

# Each topic's place among the verdicts, or 0 if it could not be checked.
worst_by_topic <- function(rows) {
  vapply(split(match(rows$verdict, verdicts, 0), factor(rows$topic, unique(rows$topic))), max, 0)
}

verdict_sentences <- function(worst, rows, vcov, checks) {
  # Some topics are worth a word only when something is wrong.
  met <- names(worst)[worst == 1 & !startsWith(names(worst), "the number")]
  problem <- function(topic) {
    if (!is.null(vcov) && topic == "equal variance") {
      return("The errors may not have equal variance, but the robust tests allow for that.")
    }
    opening <- if (worst[[topic]] == 3) "a clear problem with" else "some doubt about"
    c(sprintf("There was %s %s.", opening, topic), Find(nzchar, rows$risk[rows$topic == topic]))
  }
  problems <- unlist(lapply(names(sort(-worst[worst > 1])), problem))
  if (length(problems) > 0) checks <- "The checks"
  c(
    problems,
    if (length(met) > 0) sprintf("%s showed no problem with %s.", checks, enumerate(met, Inf, "or"))
  )
}

# Names the cases with influence and those with large residuals, against what chance gives.
case_sentences <- function(report, judged, limit) {
  evidence <- judged$evidence
  found <- evidence$search
  far <- rows_beyond(evidence$zresid %||% numeric(), limit)
  c(
    if (length(found$influential) > 0) {
      paste0(capitalise(move_phrase(report, found, "changed", "coefficient")), ".")
    },
    if (length(found$alone) > 0) {
      sprintf("A coefficient rested wholly on %s.", name_cases(found$alone))
    },
    if (length(far) > 0) {
      sprintf(
        "The standardized residual was beyond %g for %s (%s%s); chance gives %s such cases.",
        limit, name_worst(evidence, rows = far), if (length(far) > 1) "largest " else "",
        format_numbers(evidence$zresid[far[1]], 2),
        format_numbers(evidence$n * chance_beyond(limit), 1, "adaptive", leading_zero = TRUE)
      )
    }
  )
}

diagnostics_sentence <- function(judged, with_vif, undeclared) {
  rows <- judged$rows
  value <- function(check, template) {
    statistic <- rows$statistic[rows$check == check & rows$verdict != "not testable"]
    if (isTRUE(is.finite(statistic))) {
      sprintf(template, format_numbers(statistic, apa_decimals(statistic, NA), leading_zero = TRUE))
    }
  }
  values <- c(
    if (with_vif) {
      value("collinearity: VIF", paste0("the largest VIF was %s", aside(judged$evidence$vifs)))
    },
    value("Cook's distance", "the largest Cook's distance was %s"),
    value("independence", paste0(
      "the Durbin-Watson statistic was %s",
      if (undeclared) " (in the order of the rows, which need not be the order of observation)"
    ))
  )
  if (length(values) > 0) paste0(capitalise(enumerate(values)), ".")
}
