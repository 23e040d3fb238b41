# Tests for cases that the model fits badly, or that have too much say in it.

# The cases where some `values` reach `limit` in size, the worst first.
name_worst <- function(evidence, values, limit, rows = rows_beyond(values, limit)) {
  if (length(rows) > 0) name_cases(evidence$case[rows], 6) else ""
}

# How many cases have `values` that reach `limit`, against what the `chance` of each would give.
count_against_chance <- function(evidence, values, limit, chance = chance_beyond(limit)) {
  beyond <- core_rows_beyond(values, limit)
  count <- if (is.null(evidence$counts)) length(beyond) else sum(evidence$counts[beyond])
  expected <- evidence$n * chance
  list(
    count = count, excess = count / expected - 1,
    p = pbinom(round(count) - 1, round(evidence$n), chance, lower.tail = FALSE),
    text = sprintf(
      "%s of %s, where chance gives %s", format_count(count), format_count(evidence$n),
      format_numbers(expected, 1, "adaptive", leading_zero = TRUE)
    )
  )
}

chance_beyond <- function(z) 2 * pnorm(-z)

count_finding <- function(report, evidence, limits) {
  found <- count_against_chance(evidence, evidence$zresid, limits$beyond)
  verdict <- weigh(found$p, found$excess)
  list(verdict, found$text,
    statistic = found$count, p = found$p,
    concerns = if (verdict == "met") "" else name_worst(evidence, evidence$zresid, limits$beyond)
  )
}

outlier_finding <- function(report, evidence, limits) {
  z <- evidence$zresid
  found <- count_against_chance(evidence, z, limits$outlier)
  # A gross outlier inflates the standard error that it is measured by. Its deleted residual is
  # free of that, and is missing if the other cases fit perfectly.
  deleted <- evidence$sdresid
  if (anyNA(deleted)) deleted[is.na(deleted)] <- ifelse(abs(z[is.na(deleted)]) > 1e-6, Inf, 0)
  ends <- sort(c(which.min(deleted), which.max(deleted)))
  worst <- ends[which.max(abs(deleted[ends]))]
  p <- min(evidence$n * t_test_p(deleted[worst], report$fit$df.residual - 1), 1)
  share <- max(z[worst]^2 / report$fit$df.residual, limits$size / 2)
  named <- union(rows_beyond(z, limits$outlier), worst[p < doubt_level])
  list(
    weigh(c(found$p, p), c(found$excess, share / limits$size)),
    paste0(found$text, if (p < doubt_level) paste("; the worst has Bonferroni", p_phrase(p))),
    statistic = found$count, p = found$p, concerns = name_worst(evidence, rows = named)
  )
}

mahalanobis_limit <- function(fit, rules) {
  qchisq(rules$mahalanobis, fit$rank - has_constant(fit), lower.tail = FALSE)
}

mahalanobis_finding <- function(report, evidence, limits) {
  df <- report$fit$rank - report$constant
  if (df == 0) {
    return("There are no predictors.")
  }
  limit <- mahalanobis_limit(report$fit, limits)
  highest <- largest(evidence$mahal)
  shown <- format_numbers(c(highest, limit), 2, leading_zero = TRUE)
  highest_possible <- (report$n - 1)^2 / report$n
  if (highest_possible < limit) {
    cases <- format_count(report$n)
    return(sprintf("With %s cases, none can reach the cut-off of %s.", cases, shown[2]))
  }
  found <- count_against_chance(evidence, evidence$mahal, limit, limits$mahalanobis)
  p <- min(evidence$n * pchisq(highest, df, lower.tail = FALSE), 1)
  unusual <- found$count > 0 && (p < doubt_level || found$p < doubt_level && found$excess >= 1)
  text <- sprintf("Highest %s; beyond %s: %s", shown[1], shown[2], found$text)
  list(verdict_of(doubtful = unusual), text,
    statistic = highest, p = p, concerns = name_worst(evidence, evidence$mahal, limit)
  )
}

leverage_finding <- function(report, evidence, limits) {
  mean <- report$fit$rank / report$n
  limit <- min(max(limits$leverage * mean, limits$least), 1)
  highest <- largest(evidence$hat)
  shown <- format_numbers(c(highest, mean), style = "adaptive")
  verdict <- verdict_of(doubtful = highest >= limit)
  list(verdict, sprintf("Highest %s, mean %s", shown[1], shown[2]),
    statistic = highest, concerns = name_worst(evidence, evidence$hat, limit)
  )
}

cook_finding <- function(report, evidence, limits) {
  highest <- largest(evidence$cook)
  judge <- function(rules) verdict_of(violated = highest >= cook_limit(rules, report$n))
  list(judge(limits), paste("Highest", format_numbers(highest, 3, "adaptive", leading_zero = TRUE)),
    statistic = highest,
    concerns = name_worst(evidence, evidence$cook, cook_limit(limits, report$n)),
    other_sets = verdicts_of_other_sets(judge, limits)
  )
}
