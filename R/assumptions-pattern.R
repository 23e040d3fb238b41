# Checks for a pattern in the residuals: a curve, or a spread that changes. Each has a main test,
# and others for the patterns that it is blind to.

linearity_finding <- function(report, evidence, limits) {
  z <- standardized_predictions(evidence, centred = report$constant == 1)
  if (is.null(z)) {
    return("The predictions do not vary.")
  }
  squares <- predictor_squares(report, evidence$columns)
  curves <- test_curves(report, evidence, list(z * z, z * z * z), squares$columns)
  if (all(curves$df == 0)) {
    return(list("met", "Every predicted value has a mean of its own, so no curve is possible"))
  }
  # Bonferroni's correction, such that all the squares together add half of RESET's false alarms.
  p <- pmin(curves$p * c(1, rep(2 * sum(curves$df[-1]), length(squares$labels))), 1)
  curved <- which(p[-1] < doubt_level & curves$share[-1] >= limits$size / 2)
  tests <- paste0(
    c("RESET", sprintf("square of %s, adjusted", squares$labels)), " ",
    f_test_phrase(curves$f, curves$df, curves$df2, p), ", holding ",
    format_percent(round(curves$share, 3))
  )
  shown <- c(which(!is.na(p[1])), 1 + curved[which.min(p[-1][curved])])
  list(
    weigh(p, curves$share / limits$size), paste(tests[shown], collapse = "; "),
    statistic = curves$f[1], p = p[1], concerns = enumerate(squares$labels[curved])
  )
}

standardized_predictions <- function(evidence, centred = TRUE) {
  spread <- summarise_vector(evidence$pred)
  if (length(evidence$columns) > 0 && isTRUE(spread$sd > 0)) {
    (evidence$pred - centred * spread$mean) / spread$sd
  }
}

# F tests for adding the two `powers` together, and then each of the `squares` alone.
test_curves <- function(report, evidence, powers, squares) {
  k <- length(evidence$columns)
  columns <- c(evidence$columns, powers, squares, list(evidence$resid))
  moments <- core_moments(columns, row_weights(evidence$frame), report$moments$precise)
  moments$n <- evidence$n
  sets <- c(list(k + 1:2), as.list(k + 2 + seq_along(squares)))
  added <- moved_sums(moments, report$constant == 1, list(seq_len(k)), list(sets))
  df2 <- evidence$n - report$fit$rank - added$df
  c(
    f_test(added$ss, added$df, added$sse / df2, df2),
    list(df = added$df, df2 = df2, share = added$ss / (added$ss + added$sse))
  )
}

# The square of each numeric predictor, centred first if its mean would swamp it.
predictor_squares <- function(report, columns) {
  numbers <- setdiff(report$solution$columns, 0)
  moments <- report$moments
  is_numeric <- function(column) {
    !is.list(column) || length(column) == 1 && !is.factor(column[[1]][[1]]) &&
      NCOL(column[[1]][[1]]) == 1
  }
  own <- which(vapply(columns, is_numeric, NA))
  squares <- Map(function(column, number) {
    values <- if (is.list(column)) column[[1]][[1]] else column
    far <- moments$weight * moments$means[number]^2 > 1e3 * moments$products[number, number]
    if (far && report$constant == 1) values <- as.double(values) - moments$means[number]
    list(list(values, 1L), list(values, 1L))
  }, columns[own], numbers[own])
  list(columns = squares, labels = column_labels(report, numbers[own]))
}

spread_finding <- function(report, evidence, limits) {
  z <- standardized_predictions(evidence)
  if (is.null(z)) {
    return("The predictions do not vary.")
  }
  # Along the predictors, and then along the predictions and their square, which finds a bow tie.
  precise <- report$moments$precise
  directions <- list(evidence$columns, list(z, z * z))
  tests <- bind_fields(lapply(directions, test_spread, evidence, precise))
  p <- pmin(tests$p * 1:2, 1)
  size <- tests$variation / limits$size
  severity <- match(mapply(weigh, p, size), verdicts)
  second_is_worse <- isTRUE(severity[2] > severity[1])
  texts <- sprintf(
    "%s(%d) = %s, %s, varying by %s", c("Chi-square", "along the predictions, adjusted chi-square"),
    tests$df, format_numbers(tests$statistic, 2, leading_zero = TRUE), p_phrase(p),
    format_percent(round(tests$variation, 2))
  )
  list(
    weigh(p, size), paste(texts[c(TRUE, second_is_worse)], collapse = "; "),
    statistic = tests$statistic[1], p = p[1]
  )
}

# Koenker's test regresses the squared residuals on some columns.
test_spread <- function(columns, evidence, precise) {
  k <- length(columns)
  moments <- core_moments(c(columns, list(evidence$zresid^2)), evidence$counts, precise)
  moments$n <- evidence$n
  path <- core_path(moments, list(
    intercept = TRUE, assign = rep(1L, k), margins = list(integer()),
    blocks = list(list(method = "enter", terms = 1L)), criteria = NULL, tolerance = NULL
  ))
  df <- length(path$solution$columns) - 1
  total <- moments$products[k + 1, k + 1]
  statistic <- if (total > 1e-20 * evidence$n) evidence$n * path$steps$explained / total else 0
  list(
    statistic = statistic, df = df, p = pchisq(statistic, df, lower.tail = FALSE),
    variation = sqrt(path$steps$explained / evidence$n) / moments$means[k + 1]
  )
}
