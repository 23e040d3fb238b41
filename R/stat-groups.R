# Tests of the means of groups, which come from summarise_columns().

# The analysis of variance of summarised groups.
partition_variance <- function(groups) {
  between <- sum(groups$n * groups$departure^2)
  within <- sum(groups$squares)
  df1 <- length(groups$n) - 1
  df2 <- sum(groups$n) - df1 - 1
  error <- if (within > 0 && df2 > 0) within / df2 else NA
  c(
    list(between = between, within = within, df1 = df1, df2 = df2, error = error),
    f_test(between, df1, error, df2)
  )
}

sd_ratio <- function(groups) {
  sds <- groups$sd[!is.na(groups$sd)]
  if (length(sds) < 2 || min(sds) == 0) NA else max(sds) / min(sds)
}

welch_test <- function(groups, variance) {
  k <- length(groups$n)
  weight <- groups$n / variance
  centre <- sum(weight * groups$departure) / sum(weight)
  between <- sum(weight * (groups$departure - centre)^2) / (k - 1)
  imbalance <- sum((1 - weight / sum(weight))^2 / (groups$n - 1)) / (k^2 - 1)
  list(f = between / (1 + 2 * (k - 2) * imbalance), df1 = k - 1, df2 = 1 / (3 * imbalance))
}

brown_forsythe_test <- function(groups, variance) {
  parts <- partition_variance(groups)
  shares <- (1 - groups$n / sum(groups$n)) * variance
  list(f = parts$between / sum(shares), df1 = parts$df1, df2 = satterthwaite_df(shares, groups$n))
}

# Every contrast with the pooled variance, and then every contrast with the groups' own.
test_contrasts <- function(contrasts, groups, level) {
  parts <- partition_variance(groups)
  unpooled <- apply(contrasts, 1, function(weights) {
    used <- weights != 0
    variances <- (weights^2 * groups$sd^2 / groups$n)[used]
    c(variance = sum(variances), df = satterthwaite_df(variances, groups$n[used]))
  })
  count <- nrow(contrasts)
  estimate <- rep(drop(contrasts %*% groups$mean), 2)
  se <- sqrt(c(parts$error * contrasts^2 %*% (1 / groups$n), unpooled["variance", ]))
  df <- c(rep(parts$df2, count), unpooled["df", ])
  t <- ifelse(se > 0, estimate / se, NA)
  margin <- critical_t(level, df) * se
  list(
    variances = rep(c("equal", "unequal"), each = count), contrast = rep(rownames(contrasts), 2),
    estimate = estimate, se = se, t = t, df = df, p = t_test_p(t, df),
    lower = estimate - margin, upper = estimate + margin
  )
}

# Welch's test, and then Brown and Forsythe's.
unequal_variance_tests <- function(groups) {
  variance <- replace(groups$sd, groups$sd %in% 0, NA)^2
  tests <- bind_fields(list(welch_test(groups, variance), brown_forsythe_test(groups, variance)))
  c(tests, list(p = pf(tests$f, tests$df1, tests$df2, lower.tail = FALSE)))
}

# Each group and then all together, with the limits of the mean.
describe_groups <- function(groups, level) {
  parts <- partition_variance(groups)
  n <- c(groups$n, sum(groups$n))
  mean <- c(groups$mean, groups$mean[1] - groups$departure[1])
  sd <- c(groups$sd, sqrt((parts$between + parts$within) / (sum(groups$n) - 1)))
  se <- sd / sqrt(n)
  margin <- critical_t(level, n - 1) * se
  list(
    n = n, mean = mean, sd = sd, se = se, lower = mean - margin, upper = mean + margin,
    minimum = c(groups$minimum, min(groups$minimum)),
    maximum = c(groups$maximum, max(groups$maximum))
  )
}

# The summary of a frame's first variable at each `level` of its second, with that level's `label`.
summarise_levels <- function(frame) {
  groups <- summarise_columns(frame[1], row_counts(frame), frame[[2]])
  is_tiny <- max(abs(groups$mean), na.rm = TRUE) < 1 / largest_magnitude
  if (!all(is.finite(groups$fourths)) || is_tiny) check_magnitudes(frame)
  groups$level <- levels(frame[[2]])
  groups$label <- value_labels(frame, names(frame)[2], groups$level)
  groups
}
