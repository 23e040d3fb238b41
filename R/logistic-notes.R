# What a logistic regression's tables, warnings and write-up all say.

logistic_report <- function(fit, level = usual_level, models = NULL, labels = NULL,
                            in_words = FALSE) {
  check_fit(fit, logistic = TRUE)
  if (in_words) apa_view(fit, level, NULL, models, labels) else new_report(
    fit, level = level, models = models
  )
}

# As in "Cured is Yes". An outcome that is a condition reads as one already.
event_phrase <- function(report, verb = "is", alternative = FALSE) {
  expression <- attr(report$frame, "expressions")[[1]]
  if (is_call_to(expression, "I")) expression <- expression[[2]]
  if (is_call_to(expression, c("==", "!=", "<", "<=", ">", ">=", "%in%"))) {
    return(
      if (is.null(attr(report$frame, "spoken"))) deparse1(expression) else report$labels$outcome
    )
  }
  labels <- outcome_labels(report)
  paste(
    c(report$labels$outcome, verb, labels[2], if (alternative) c("rather than", labels[1])),
    collapse = " "
  )
}

logistic_context <- function(report) {
  c(
    list(footnote(sprintf("The odds are that %s.", event_phrase(report)))),
    context_notes(report, outcome = FALSE)
  )
}

separation_remedy <- "Merge rare categories, leave the term out, or gather more cases."

unconverged_sentence <- "The estimates did not settle, so they cannot be trusted."

# NULL for a model with a finite estimate.
separation_sentences <- function(report, model = length(report$columns)) {
  found <- find_separation(report, model)
  if (is.null(found)) {
    return(NULL)
  }
  c(
    sprintf(
      "There is %s separation: %s %s %s without error for %s cases.",
      if (found$complete) "complete" else "quasi-complete",
      paste0(enumerate(found$terms), if (found$together) " together"),
      if (length(found$terms) > 1) "predict" else "predicts", report$labels$outcome,
      if (found$complete) "all" else "some"
    ),
    if (length(found$pure) > 0) {
      clauses <- sprintf("%s wherever %s", found$has, found$pure)
      sprintf("It is always %s.", enumerate(clauses, 3))
    },
    if (found$complete) {
      "So the odds ratios have no finite estimate."
    } else {
      "So some odds ratios have no finite estimate."
    }
  )
}

# Footnotes on the `rows` of coefficients that are blank, and why.
estimate_notes <- function(report, rows) {
  lapply(unique(rows$model), function(model) {
    own <- rows$model == model
    problem <- separation_sentences(report, model)
    if (!is.null(problem)) {
      footnote(paste(problem, collapse = " "), "term", which(own & is.na(rows$wald)))
    } else if (!logistic_stage(report$fit, model)$converged) {
      footnote(unconverged_sentence, "term", which(own))
    }
  })
}

removal_names <- c(
  lr = "the likelihood ratio", wald = "the Wald test", conditional = "the conditional test"
)

# Enough decimals to tell a ratio from zero, and from 1.
ratio_decimals <- function(rows) {
  spread <- rows$odds_ratio * rows$se
  pmin(pmax(apa_decimals(rows$odds_ratio - 1, spread), apa_decimals(rows$odds_ratio, spread)), 12)
}
