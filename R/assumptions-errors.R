# Tests of the errors' independence and shape.

order_is_meaningless <- function(evidence) {
  outcome <- as.double(evidence$frame[[1]])
  if (!is.unsorted(outcome) || !is.unsorted(-outcome)) {
    "The rows are sorted by the outcome, so their order cannot test this."
  } else if (any(evidence$counts != 1)) {
    "Rows with frequencies have no order of cases."
  }
}

independence_finding <- function(report, evidence, limits) {
  order_is_meaningless(evidence) %||% {
    statistic <- durbin_watson(report$fit)
    lag <- 1 - statistic / 2
    p <- 2 * pnorm(-abs(lag) * sqrt(evidence$n))
    shown <- format_numbers(statistic, 2, leading_zero = TRUE)
    list(
      weigh(p, abs(lag) / limits$size), paste0("Durbin-Watson = ", shown, ", ", p_phrase(p)),
      statistic = statistic, p = p
    )
  }
}

trend_finding <- function(report, evidence, limits) {
  order_is_meaningless(evidence) %||% {
    r <- cor(evidence$zresid, seq_along(evidence$zresid))
    p <- correlation_p(r, evidence$n - 2)
    list(
      weigh(p, abs(r) / limits$size), paste0("r = ", format_numbers(r, 2), ", ", p_phrase(p)),
      statistic = r, p = p
    )
  }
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
