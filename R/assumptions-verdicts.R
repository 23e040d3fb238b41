# How a check turns what it measures into a verdict.

verdicts <- c("met", "doubtful", "violated")
alarm_level <- .005
doubt_level <- .05

verdict_of <- function(doubtful = FALSE, violated = FALSE) {
  if (violated) "violated" else if (doubtful) "doubtful" else "met"
}

# `size` is the departure as a share of the size that matters. Of several, the worst decides.
weigh <- function(p, size) {
  level <- (p < doubt_level & size >= 0.5) + (p < alarm_level & size >= 1)
  if (all(is.na(level))) "not testable" else verdicts[max(level, na.rm = TRUE) + 1]
}

# What the other sets of cut-offs say, where they differ.
verdicts_of_other_sets <- function(judge, rules) {
  others <- vapply(cutoff_sets, judge, "")
  others <- others[others != judge(rules)]
  enumerate(sprintf("%s under the %s set", others, names(others)))
}

no_cases_reason <- "It needs the cases, and this fit has none."

is_troubling <- function(verdict) verdict %in% c("doubtful", "violated")
