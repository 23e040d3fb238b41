# Which cases have too much say in the slopes, or make a pattern that the others do not have.

# NULL if that cannot be told.
search_cases <- function(report, evidence, limits) {
  if (!is.null(evidence$lacking) || report$source != "rows" || report$fit$rank == report$constant) {
    return(NULL)
  }
  pool <- new_pool(report, evidence)
  if (is.null(pool)) {
    return(list(pull = sqrt(report$fit$rank * max(0, evidence$cook, na.rm = TRUE))))
  }
  # Where the outcome has few values, a trimmed fit would call the rarest of them outliers.
  may_trim <- length(unique(utils::head(report$frame[[1]], 1e4))) > 6
  c(find_influential(pool, limits$least, doubt_level, may_trim), list(columns = pool$columns))
}

influence_finding <- function(report, evidence, limits) {
  found <- evidence$search
  if (is.null(found)) {
    return("It needs complete cases and a predictor.")
  }
  move <- max(found$effect$move, 0)
  has_cause <- length(found$influential) > 0
  gross <- has_cause && (move >= limits$gross || move >= limits$least && found$p < alarm_level)
  texts <- c(
    if (has_cause) move_phrase(report, found),
    if (length(found$alone) > 0) {
      verb <- if (length(found$alone) > 1) "each determine" else "alone determines"
      paste(name_cases(found$alone), verb, "a coefficient")
    }
  )
  if (is.null(texts)) texts <- "none moves a slope by 1 SE"
  cases <- sort(c(found$influential, found$alone))
  list(
    verdict_of(doubtful = has_cause, violated = gross || length(found$alone) > 0),
    capitalise(paste(texts, collapse = "; ")),
    statistic = max(move, found$pull), concerns = if (length(cases) > 0) name_cases(cases)
  )
}

move_phrase <- function(report, found, verb = "moves", name = "slope") {
  worst <- which.max(found$effect$move)
  column <- found$columns[worst]
  b <- report$solution$b[match(column, report$solution$columns)] + c(0, found$effect$change[worst])
  decimals <- max(2, decimals_for_two_digits(max(abs(b))), decimals_for_two_digits(diff(b)) - 1)
  shown <- format_numbers(b, decimals, leading_zero = TRUE)
  sprintf(
    "leaving out %s %s the %s of %s from %s to %s", name_cases(found$influential), verb, name,
    column_labels(report, column), shown[1], shown[2]
  )
}

# The cases that could be all the cause of a pattern: those with influence, or a few gross outliers.
suspected_cases <- function(search, n) {
  if (isTRUE(max(search$effect$move, 0) >= 3)) {
    return(search$influential)
  }
  cases <- sort(union(search$influential, search$outliers))
  # More outliers than a few, with no influence, are the tail of a skewed distribution.
  most <- if (length(search$influential) > 0) max(3, min(0.05 * n, 10)) else 3
  if (length(cases) <= most) cases
}
