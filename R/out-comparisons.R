# Pairs of means, in a table's columns and in words.

pair_columns <- function(level, decimals) {
  interval <- paste(format_percent(level), "Confidence Interval")
  list(
    difference = column("Mean Difference (I-J)", "estimate", decimals + 3),
    se = column("Std. Error", "estimate", decimals + 3),
    p = p_column(), lower = column("Lower Bound", "estimate", decimals + 2, interval),
    upper = column("Upper Bound", "estimate", decimals + 2, interval)
  )
}

pair_stars <- function(p, level) {
  footnote(
    sprintf("The mean difference is significant at the %s level.", alpha_of(level)), "difference",
    which(is_significant(p, level)), "*"
  )
}

most_reported_pairs <- 10

# `rows` have each pair in both orders, with the `labels` of their i and j.
pairs_sentences <- function(rows, labels, test, level, decimals, lack = "too few cases") {
  untested <- sum(is.na(rows$p)) / 2
  tested <- length(rows$p) / 2 - untested
  higher <- which(rows$difference > 0 & is_significant(rows$p, level))
  pairs <- sprintf(
    "%s was higher than %s by %s (%s, %s)", labels$i, labels$j,
    format_numbers(rows$difference, decimals, leading_zero = TRUE),
    stated_interval(level, rows$lower, rows$upper, decimals), p_phrase(rows$p, italic)
  )[higher]
  found <- if (length(pairs) == 0) {
    "no pair of groups differed significantly"
  } else if (length(pairs) > most_reported_pairs) {
    sprintf("%d of %d pairs differed significantly (see the comparisons)", length(pairs), tested)
  } else {
    others <- if (length(pairs) < tested) "; no other pair differed significantly"
    paste0(enumerate(pairs, Inf), others)
  }
  c(
    if (tested > 0) sprintf("By the %s, %s.", test, found),
    if (untested > 0) {
      sprintf("The %s had %s for %d of the %d pairs.", test, lack, untested, untested + tested)
    }
  )
}

# In a sentence, a level that is a bare number needs its variable's name.
worded_levels <- function(labels, name) {
  if (all(grepl("^-?[0-9.]+$", labels))) paste(name, labels) else labels
}

describe_means <- function(labels, means, errors, decimals) {
  sprintf("%s (%s, %s)", labels, stated("M", means, decimals), stated("SE", errors, decimals))
}

partial_eta <- function() paste("partial", sign_of("eta"))
