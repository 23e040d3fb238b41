# Tests of the errors' independence and shape.

independence_finding <- function(report, evidence, limits) {
  if (any(evidence$counts != 1)) {
    return("Rows with frequencies have no order of cases.")
  }
  errors <- if (is.null(evidence$order)) evidence$zresid else evidence$zresid[evidence$order]
  statistic <- durbin_watson_of(errors)
  lag <- 1 - statistic / 2
  p <- if (report$fit$rank > 0 && pools_every_case(report, evidence)) {
    basis <- new_pool(report, evidence)$z
    durbin_watson_p(statistic, basis[evidence$order %||% TRUE, , drop = FALSE])
  } else {
    2 * pnorm(-abs(lag) * sqrt(evidence$n))
  }
  text <- paste("Durbin-Watson =", format_numbers(statistic, 2, leading_zero = TRUE))
  verdict <- weigh(p, abs(lag) / limits$size)
  if (!is.null(evidence$order)) {
    return(list(verdict, paste0(text, ", ", p_phrase(p)), statistic = statistic, p = p))
  }
  if (is_sorted(evidence$frame[[1]])) {
    reason <- ", but the rows are sorted by the outcome, so their order cannot test this"
    return(list("not testable", paste0(text, reason), statistic = statistic))
  }
  text <- paste0(text, ", ", p_phrase(p), ", if row order matters")
  list(sub("violated", "doubtful", verdict), text, statistic = statistic, p = p)
}

# Whether nearly every step goes one way, as it does in a file sorted whole or within groups.
is_sorted <- function(values) {
  steps <- sign(diff(as.double(utils::head(values, 1e5))))
  abs(sum(steps)) >= 0.8 * sum(steps != 0)
}

trend_finding <- function(report, evidence, limits) {
  if (is.null(evidence$order) || any(evidence$counts != 1)) {
    return("It needs a declared order.")
  }
  r <- cor(evidence$zresid[evidence$order], seq_along(evidence$zresid))
  p <- correlation_p(r, evidence$n - 2)
  list(
    weigh(p, abs(r) / limits$size), paste0("r = ", format_numbers(r, 2), ", ", p_phrase(p)),
    statistic = r, p = p
  )
}

shape_finding <- function(name) {
  function(report, evidence, limits) {
    statistic <- evidence$shape[[name]]
    se <- evidence$shape[[paste0("se_", name)]]
    # In small samples the z test of kurtosis raises too many false alarms.
    p <- evidence$shapiro$p.value %||% (2 * pnorm(-abs(statistic / se)))
    numbers <- format_numbers(c(statistic, se), 2, leading_zero = TRUE)
    list(
      weigh(p, abs(statistic) / limits$size), sprintf("%s, SE = %s", numbers[1], numbers[2]),
      statistic = statistic, p = p
    )
  }
}

shapiro_finding <- function(report, evidence, limits) {
  test <- evidence$shapiro
  if (is.null(test)) {
    return("It takes up to 5,000 whole cases; see skewness and kurtosis.")
  }
  list(
    weigh(test$p.value, (1 - test$statistic) / limits$size),
    paste0("W = ", format_numbers(test$statistic), ", ", p_phrase(test$p.value)),
    statistic = test$statistic, p = test$p.value
  )
}
