# The statistics of a logistic regression's cases, under the names of SPSS's Save dialog.

logistic_statistics <- c(
  "pred", "pgroup", "resid", "lresid", "zresid", "sresid", "dev", "lever", "cook", "dfbeta"
)

# Those `which` are asked for, of the rows of `fit$model`. A row with a frequency is described as
# one of its copies.
logistic_case_values <- function(fit, which) {
  logits <- fitted_logits(fit)
  signs <- 2 * is_event(fit$model[[1]]) - 1
  margins <- signs * logits
  delayedAssign("resid", signs * inverse_logit(-margins))
  delayedAssign("zresid", signs * exp(-margins / 2))
  delayedAssign("dev", signs * sqrt(2 * log1p(exp(-abs(margins))) + (abs(margins) - margins)))
  passed <- c(
    if (any(c("sresid", "lever", "cook", "dfbeta") %in% which)) "hat",
    if ("dfbeta" %in% which) "unexplained"
  )
  pass <- if (!is.null(passed)) {
    working_pass(fit, passed, row_set(fit, weights = logit_weight(logits)), length(logits))
  }
  # A case of leverage 1 cannot be left out.
  delayedAssign("rest", replace(1 - pass$hat, pass$hat > 1 - 1e-9, NA))
  values <- lapply(setNames(nm = setdiff(which, "dfbeta")), function(name) {
    switch(name,
      pred = inverse_logit(logits), pgroup = predicted_groups(fit, inverse_logit(logits)),
      resid = resid,
      lresid = signs * (1 + exp(-margins)), zresid = zresid, sresid = dev / sqrt(rest), dev = dev,
      lever = pass$hat, cook = zresid^2 * pass$hat / rest
    )
  })
  c(values, if ("dfbeta" %in% which) logistic_changes(fit, pass[-1], resid / rest))
}

logistic_changes <- function(fit, unexplained, pull) {
  stage <- logistic_stage(fit)
  variances <- replace(
    stage$solution$inverse_diagonal, stage$solution$columns %in% stage$unbounded, NA
  )
  changes <- Map(function(values, variance) values * variance * pull, unexplained, variances)
  setNames(changes, sub("^unexplained", "dfbeta", names(changes)))
}

# In the outcome's own values.
predicted_groups <- function(fit, p) {
  values <- logistic_outcome(fit)$values
  chosen <- 1L + (p > fit$plumbline$settings$cut)
  switch(fit$plumbline$logistic$type,
    logical = chosen == 2, character = values[chosen], factor = factor(values, values)[chosen],
    as.double(values)[chosen]
  )
}

# The same in vectors of `length`, at any `places` of the cases that were `used` and `left_out`. A
# row that lacks only the outcome gets its prediction.
logistic_data_values <- function(fit, which, length, places) {
  values <- logistic_case_values(fit, which)
  if (is.null(places)) {
    return(values)
  }
  values <- lapply(values, `[`, match(seq_len(length), places$used))
  left_out <- attr(whole_frame(fit), "left_out")
  if (!is.null(left_out)) {
    p <- inverse_logit(predicted_logits(fit, left_out))
    p[is.na(p)] <- NA
    predicted <- list(pred = p, pgroup = predicted_groups(fit, p))
    for (name in intersect(which, names(predicted))) {
      values[[name]][places$left_out] <- predicted[[name]]
    }
  }
  values
}

# The same for the rows that count, with their `case` numbers, `event`s and any `counts`.
used_logistic_values <- function(fit, which) {
  counts <- row_counts(whole_frame(fit))
  values <- c(
    logistic_case_values(fit, which),
    list(case = model_cases(fit), event = is_event(fit$model[[1]]))
  )
  values$counts <- counts
  if (is.null(counts) || min(counts) > 0) values else lapply(values, `[`, counts > 0)
}
