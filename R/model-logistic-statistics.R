# What the tables and sentences say of a logistic regression's models. Model 0 has no terms.

# Each coefficient's Wald test and odds ratio, after the joint test of any term with several, and
# with the constant last. What has no finite estimate is missing.
logit_coefficients <- function(report, model) {
  stage <- logistic_stage(report$fit, model)
  solution <- stage$solution
  b <- replace(solution$b, solution$columns %in% stage$unbounded, NA)
  se <- sqrt(solution$inverse_diagonal) + 0 * b
  assign <- c(NA, report$design$assign)
  joint <- stage$walds
  joint$value[joint$term %in% assign[stage$unbounded + 1]] <- NA
  none <- rep(NA, length(joint$term))
  rows <- name_tests(report, model, list(
    term = c(joint$term, assign[solution$columns + 1]), column = c(none, solution$columns),
    df = c(joint$df, rep(1, length(b))), wald = c(joint$value, (b / se)^2), b = c(none, b),
    se = c(none, se)
  ))
  margin <- critical_z(report$level) * rows$se
  c(rows, list(
    p = chi_squared_p(rows$wald, rows$df), odds_ratio = exp(rows$b), lower = exp(rows$b - margin),
    upper = exp(rows$b + margin)
  ))
}

# The score tests of what is outside a model, and last of it all.
logit_scores <- function(report, model) {
  scores <- logistic_stage(report$fit, model)$scores
  rows <- name_tests(report, model, list(
    term = replace(scores$term, scores$term == 0, NA), df = scores$df,
    column = replace(scores$column, scores$column == 0, NA),
    score = replace(scores$value, scores$df == 0, NA)
  ))
  overall <- is.na(rows$number)
  rows$term[overall] <- "(Overall)"
  rows$label[overall] <- "Overall Statistics"
  c(rows, list(p = chi_squared_p(rows$score, rows$df)))
}

logit_removals <- function(report, model) {
  stage <- logistic_stage(report$fit, model)
  tests <- stage$removals
  rows <- name_tests(report, model, list(
    term = tests$term, column = NA * tests$term, change = tests$value, df = tests$df
  ))
  c(rows, list(
    log_likelihood = -(stage$deviance + rows$change) / 2, p = chi_squared_p(rows$change, rows$df)
  ))
}

# Rows about a `term` or, if that is known, one `column`, in the formula's order. They gain the
# `model`, their names as `term`, a `label`, and the term's `number`.
name_tests <- function(report, model, rows) {
  position <- match(rows$term, report$design$assign[report$command_order])
  rows <- lapply(rows, `[`, order(position, !is.na(rows$column)))
  whole <- is.na(rows$column)
  named <- function(terms, columns) unname(ifelse(whole, terms[rows$number], columns))
  rows$number <- rows$term
  rows$term <- named(labels(report$plan$terms), column_names(report, rows$column))
  rows$label <- named(report$labels$terms, column_labels(report, rows$column))
  rows$label[rows$column %in% 0] <- "Constant"
  c(list(model = rep(as.integer(model), length(whole))), rows)
}

logit_deviances <- function(report) {
  vapply(c(0, seq_along(report$columns)), function(i) logistic_stage(report$fit, i)$deviance, 0)
}

# Likelihood-ratio tests of some models against the `earlier` ones. A loss is negative.
compare_likelihoods <- function(report, models, earlier) {
  deviances <- logit_deviances(report)
  sizes <- c(0, lengths(report$columns))
  df <- abs(sizes[models + 1] - sizes[earlier + 1])
  value <- deviances[earlier + 1] - deviances[models + 1]
  list(chi_squared = value, df = df, p = chi_squared_p(abs(value), df))
}

logit_fit_statistics <- function(report, models) {
  deviances <- logit_deviances(report)
  own <- deviances[models + 1]
  c(list(model = models, deviance = own), pseudo_r_squared(own, deviances[1], report$n))
}

# Functions of a model that give its `classification` of the cases, and the `tally` of its
# predictions.
prediction_summaries <- function(report) {
  delayedAssign("events", is_event(report$frame[[1]]))
  counts <- row_counts(report$frame)
  chances <- function(model) inverse_logit(fitted_logits(report$fit, model))
  tally <- remembered(function(i) tally_predictions(chances(i - 1), events, counts))
  list(
    classification = function(model) {
      classification_counts(chances(model), events, counts, report$settings$cut)
    },
    tally = function(model) tally(model + 1)
  )
}

# The final model's probability `y` at some rows of rows_at(), with any offset at its mean. The
# limits are missing under separation.
probabilities_at <- function(report, rows) {
  stage <- logistic_stage(report$fit)
  rows <- rows[, stage$solution$columns + 1, drop = FALSE]
  logits <- drop(rows %*% stage$solution$b) + mean(report$fit$offset %||% 0)
  margin <- critical_z(report$level) * sqrt(rowSums(rows %*% stage$solution$inverse * rows))
  if (length(stage$unbounded) > 0) margin <- NA
  list(
    y = inverse_logit(logits), lower = inverse_logit(logits - margin),
    upper = inverse_logit(logits + margin)
  )
}

# The labels of the outcome's two values, with the event's last.
outcome_labels <- function(report) {
  as.character(
    value_labels(report$frame, names(report$frame)[1], logistic_outcome(report$fit)$values)
  )
}

# The Box-Tidwell test of each score in the final model that is not yet curved there: the score test
# of x log x. `size` is the root mean square of the bend, in logits. NULL if there is no such score.
logit_curvature <- function(report) {
  fit <- report$fit
  scores <- setdiff(covariate_names(fit), names(which(is.na(fit$coefficients))))
  sources <- lapply(attr(report$frame, "expressions")[scores], all.vars)
  uncurved <- scores[!sources %in% sources[duplicated(sources)]]
  names <- Filter(function(name) is_spread_score(report$frame[[name]]), uncurved)
  if (length(names) == 0) {
    return(NULL)
  }
  bends <- lapply(.subset(report$frame, names), function(x) {
    x <- as.double(x)
    if (min(x) <= 0) x <- x - min(x) + sd(x)
    x * log(x)
  })
  logits <- pmin(pmax(fitted_logits(fit), -30), 30)
  weights <- logit_weight(logits)
  residuals <- (is_event(report$frame[[1]]) - inverse_logit(logits)) / weights
  own <- utils::head(row_set(fit)$columns, -1)
  moments <- core_moments(
    c(own, bends, list(residuals)), weights * (row_counts(report$frame) %||% 1), FALSE
  )
  moments$n <- report$n
  tests <- moved_sums(
    moments, has_constant(fit), list(seq_along(own)), list(as.list(length(own) + seq_along(bends)))
  )
  list(
    labels = variable_labels(report$frame, names), value = tests$ss,
    p = chi_squared_p(tests$ss, tests$df), size = sqrt(tests$ss / moments$weight)
  )
}

is_spread_score <- function(x) NCOL(x) == 1 && is.null(two_values(x)) && diff(range(x)) > 0

# A model with a coefficient for each of its predictions, or with no errors, fits every group.
can_misfit <- function(report, tally) {
  length(tally$p) > max(report$fit$rank, 2) && report$fit$deviance > 1e-6 * report$n &&
    length(hosmer_lemeshow_groups(tally)$n) > 2
}
