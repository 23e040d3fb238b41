# The assumptions of a logistic regression. See assumptions-checks.R for what a check is.

judge_logistic <- function(report, rules, predictions = prediction_summaries(report)) {
  evidence <- c(used_logistic_values(report$fit, c("pred", "sresid", "cook")), list(
    vifs = if (report$constant == 1) term_vifs(report),
    tally = predictions$tally(length(report$columns))
  ))
  shared <- c(collinearity_checks(plot = ""), design_checks(plotted = FALSE))
  checks <- append(shared, logistic_checks(), 2)
  list(rows = bind_fields(lapply(checks, run_check, report, evidence, rules)))
}

logistic_checks <- function() {
  look_at_cases <- paste(
    "Check those cases for errors, and see whether the conclusions hold without them.",
    "Do not delete a case only because it fits badly."
  )
  list(
    new_check("events per predictor", "the number of events per predictor", events_finding,
      "{few} or more of the rarer outcome (Peduzzi et al., 1996); under {too_few} will not do",
      list(few = 10, too_few = 5),
      remedy = "Use fewer predictors, or gather more cases.",
      risk = "The odds ratios are then likely to be further from 1 than in a new sample."
    ),
    new_check("separation", "separation", separation_finding,
      "No predictors tell the outcome without error",
      remedy = separation_remedy,
      risk = "The size of those associations cannot be told from these cases."
    ),
    new_check("sparse cells", "sparse cells", sparse_finding,
      "Each category expects {few} of each outcome; under {too_few}, or an empty cell, will not do",
      list(few = 5, too_few = 1),
      remedy = "Merge rare categories, or gather more cases.",
      risk = "The odds ratios of those categories are then unstable, and their Wald tests inexact."
    ),
    new_check("linearity in the logit", "linearity in the logit", logit_linearity_finding,
      "{alarm} a bend of {bare(size)} logits (Box-Tidwell)", list(size = .2), "calibration",
      "Add that predictor's square, or transform it.",
      "One odds ratio then does not hold along the whole range of values."
    ),
    new_check("calibration", "the fit of the predicted probabilities", calibration_finding,
      "{alarm} a mean gap of {bare(size)} between observed and predicted shares (Hosmer-Lemeshow)",
      list(size = .04), "calibration", "Look for a missing square or interaction.",
      "The model then misstates the chance of the outcome for some kinds of case."
    ),
    new_check("outliers", "outliers", surprise_finding,
      "A residual of {outlier} is a likely outlier, but chance gives some", list(), "influence",
      look_at_cases,
      "Such cases may be errors in the data, or of a kind that the model does not cover."
    ),
    new_check("influence", "influential cases", logistic_cook_finding,
      paste(
        "Cook's influence below {sub('/n', ' x coefficients / N', cook)}; violated at the number",
        "of coefficients"
      ),
      list(), "influence", look_at_cases,
      "The odds ratios may then describe a few cases more than they do the rest."
    )
  )
}

events_finding <- function(report, evidence, limits) {
  predictors <- length(report$design$names)
  if (predictors == 0) {
    return("There are no predictors.")
  }
  events <- min(logistic_outcome(report$fit)$counts)
  ratio <- events / predictors
  list(
    verdict_of(doubtful = ratio < limits$few, violated = ratio < limits$too_few),
    sprintf("%s of the rarer outcome for %s", format_count(events), offered_predictors(report)),
    statistic = ratio
  )
}

separation_finding <- function(report, evidence, limits) {
  found <- find_separation(report)
  if (is.null(found)) {
    return(list("met", "None"))
  }
  list(
    "violated", if (found$complete) "Complete" else "Quasi-complete",
    concerns = enumerate(found$terms)
  )
}

sparse_finding <- function(report, evidence, limits) {
  terms <- sort(final_terms(report$fit))
  cells <- bind_fields(lapply(terms, outcome_cells, report = report))
  if (is.null(cells)) {
    return("There are no categorical predictors.")
  }
  expected <- cells$n * min(logistic_outcome(report$fit)$counts) / report$n
  empty <- cells$events == 0 | cells$events == cells$n
  sparse <- expected < limits$few | empty
  list(
    verdict_of(doubtful = any(sparse), violated = any(expected < limits$too_few | empty)),
    paste0(
      "Smallest expected count ", format_numbers(min(expected), 1, leading_zero = TRUE),
      if (any(empty)) sprintf("; %d with an empty cell", sum(empty))
    ),
    statistic = min(expected), concerns = enumerate(cells$label[sparse], 3)
  )
}

logit_linearity_finding <- function(report, evidence, limits) {
  if (!report$fit$converged) {
    return("It needs finite estimates.")
  }
  tests <- logit_curvature(report)
  if (!any(tests$p >= 0, na.rm = TRUE)) {
    return("There is no score whose effect is taken to be straight.")
  }
  adjusted <- pmin(tests$p * length(tests$p), 1)
  verdicts <- unlist(Map(weigh, adjusted, tests$size / limits$size))
  worst <- which.min(tests$p)
  list(
    weigh(adjusted, tests$size / limits$size),
    sprintf(
      "Strongest bend: chi-square %s, %s%s",
      format_numbers(tests$value[worst], 2, leading_zero = TRUE),
      if (length(adjusted) > 1) "Bonferroni " else "", p_phrase(adjusted[worst])
    ),
    statistic = tests$value[worst], p = adjusted[worst],
    concerns = enumerate(tests$labels[is_troubling(verdicts)])
  )
}

calibration_finding <- function(report, evidence, limits) {
  if (!can_misfit(report, evidence$tally)) {
    return("The model fits each of its groups by construction.")
  }
  groups <- hosmer_lemeshow_groups(evidence$tally)
  test <- hosmer_lemeshow_test(groups)
  gap <- sum(abs(groups$events - groups$expected)) / sum(groups$n)
  list(
    weigh(test$p, gap / limits$size),
    sprintf("Mean gap %s, %s", format_numbers(gap), p_phrase(test$p)),
    statistic = test$chi_squared, p = test$p
  )
}

# A deviance residual of r belongs to an outcome whose chance was exp(-r^2 / 2).
surprise_finding <- function(report, evidence, limits) {
  counts <- evidence$counts %||% 1
  unlikely <- pmin(evidence$pred, 1 - evidence$pred)
  rare <- unlikely <= exp(-limits$outlier^2 / 2)
  happened <- rare & evidence$event == (evidence$pred < .5)
  expected <- sum(counts * unlikely * rare)
  count <- sum(counts * happened)
  p <- ppois(round(count) - 1, expected, lower.tail = FALSE)
  list(
    weigh(p, if (count > 0) count / expected - 1 else 0),
    sprintf(
      "%s of %s, where chance gives %s", format_count(count), format_count(report$n),
      format_numbers(expected, 2, leading_zero = TRUE)
    ),
    statistic = count, p = p,
    concerns = name_worst(evidence, abs(evidence$sresid) * happened, limits$outlier)
  )
}

# SPSS's analog is not divided by the number of coefficients, as Cook's own distance is.
influence_limit <- function(rules, report) {
  cook_limit(rules, report$n / report$fit$rank)
}

logistic_cook_finding <- function(report, evidence, limits) {
  highest <- max(0, evidence$cook, na.rm = TRUE)
  judge <- function(rules) {
    limit <- influence_limit(rules, report)
    verdict_of(doubtful = highest >= limit, violated = highest >= max(limit, report$fit$rank))
  }
  list(judge(limits), paste("Highest", format_numbers(highest, 3, "adaptive", leading_zero = TRUE)),
    statistic = highest,
    concerns = name_worst(evidence, evidence$cook, influence_limit(limits, report)),
    other_sets = verdicts_of_other_sets(judge, limits)
  )
}
