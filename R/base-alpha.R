# One alpha serves words, stars and intervals: 1 less the confidence level.
usual_level <- .95

alpha_of <- function(level) signif(1 - level, 10)

is_significant <- function(p, level = usual_level) p < alpha_of(level)
