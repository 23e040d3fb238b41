# Linear hypotheses about a model's coefficients, under the report's covariance.

# Tests that `weights` times the coefficients are `values`. `weights` has a row for each hypothesis
# and a column for each of solution_columns(). Each row has its `estimate`, `se`, `t`, `p` and
# limits, and `joint` is the F test of them all, which is missing if the covariance is singular.
# With `usual`, it is under the usual covariance whatever the report's, and then `ss` is its sum of
# squares.
test_hypothesis <- function(report, weights, values = 0, model = length(report$columns),
                            usual = FALSE) {
  weights <- matrix(as.double(weights), ncol = length(solution_columns(report, model)))
  covariance <- if (!usual) report$covariance(model)
  found <- core_hypothesis(
    report$moments, solution_columns(report, model), weights, rep_len(values, nrow(weights)),
    covariance
  )
  error <- if (is.null(covariance)) report$error[model] else 1
  df <- report$df[model]
  se <- sqrt(found$variances * error)
  t <- ifelse(se > 0, (found$estimates - values) / se, NA)
  margin <- critical_t(report$level, df) * se
  list(
    estimate = found$estimates, se = se, t = t, df = df, p = t_test_p(t, df),
    lower = found$estimates - margin, upper = found$estimates + margin,
    joint = c(f_test(found$wald, found$rank, error, df), list(df1 = found$rank, df2 = df)),
    ss = if (is.null(covariance)) found$wald
  )
}

# A model's columns in the order of its coefficients, with 0 for the constant.
solution_columns <- function(report, model) {
  c(if (report$constant == 1) 0L, sort(report$columns[[model]]))
}

# The covariance of some of a model's coefficients; `usual` unless the user gave another.
coefficient_covariances <- function(report, model, rows, columns, usual) {
  given <- report$covariance(model)
  own <- solution_columns(report, model)
  if (is.null(given)) usual else given[cbind(match(rows, own), match(columns, own))]
}

# F tests that each set of columns adds nothing to its model: by its sum of squares `ss`, or by
# Wald's method with the user's covariance.
test_columns <- function(report, models, sets, ss) {
  tests <- f_test(ss, lengths(sets), report$error[models], report$df[models])
  for (i in which(lengths(sets) > 0 & !is.null(report$vcov))) {
    if (is.null(report$covariance(models[i]))) next
    weights <- outer(sets[[i]], solution_columns(report, models[i]), `==`)
    joint <- test_hypothesis(report, weights, model = models[i])$joint
    tests$f[i] <- joint$f
    tests$p[i] <- joint$p
  }
  tests
}
