# Each method gives the p of a difference `t` standard errors wide, and the t that has p = `alpha`,
# for `k` groups. Some also give homogeneous `subsets`, and some use each group's `own_variances`.
range_test <- list(
  p = function(t, k, df) range_p(sqrt(2) * abs(t), k, df),
  critical = function(alpha, k, df) range_quantile(alpha, k, df) / sqrt(2)
)

sidak_test <- list(
  p = function(t, k, df) -expm1(choose(k, 2) * log1p(-t_test_p(t, df))),
  critical = function(alpha, k, df) critical_t((1 - alpha)^(1 / choose(k, 2)), df)
)

post_hoc_methods <- list(
  tukey = c(name = "Tukey HSD", subsets = TRUE, range_test),
  scheffe = list(
    name = "Scheffe", subsets = TRUE,
    p = function(t, k, df) pf(t^2 / (k - 1), k - 1, df, lower.tail = FALSE),
    critical = function(alpha, k, df) sqrt((k - 1) * qf(alpha, k - 1, df, lower.tail = FALSE))
  ),
  lsd = list(
    name = "LSD", p = function(t, k, df) t_test_p(t, df),
    critical = function(alpha, k, df) critical_t(1 - alpha, df)
  ),
  bonferroni = list(
    name = "Bonferroni", p = function(t, k, df) pmin(choose(k, 2) * t_test_p(t, df), 1),
    critical = function(alpha, k, df) critical_t(1 - alpha / choose(k, 2), df)
  ),
  sidak = c(name = "Sidak", sidak_test),
  tamhane = c(name = "Tamhane", own_variances = TRUE, sidak_test),
  games_howell = c(name = "Games-Howell", own_variances = TRUE, range_test)
)

most_post_hoc_groups <- 100

range_p <- function(q, k, df) core_studentized_range(q, k, rep_len(df, length(q)), FALSE)

range_quantile <- function(alpha, k, df) core_studentized_range(rep(alpha, length(df)), k, df, TRUE)

# Every ordered pair of groups, tested by the method of that `name`.
compare_pairs <- function(name, groups, level) {
  method <- post_hoc_methods[[name]]
  k <- length(groups$n)
  cells <- matrix_cells(seq_len(k))
  pairs <- cells[cells[, 1] != cells[, 2], ]
  i <- pairs[, 1]
  j <- pairs[, 2]
  difference <- groups$departure[i] - groups$departure[j]
  # Each pair is shown twice and computed once.
  first <- which(i < j)
  twin <- match(pmin(i, j) * k + pmax(i, j), (i * k + j)[first])
  error <- pair_errors(groups, i[first], j[first], pooled = is.null(method$own_variances))
  p <- method$p(difference[first] / error$se, k, error$df)
  margin <- method$critical(1 - level, k, error$df) * error$se
  list(
    method = rep(name, length(i)), i = groups$level[i], j = groups$level[j],
    difference = difference, se = error$se[twin], p = p[twin],
    lower = difference - margin[twin], upper = difference + margin[twin]
  )
}

# The `error` variance and its `df2`: a larger model's, or else that within the groups.
pooled_error <- function(groups) attr(groups, "error") %||% partition_variance(groups)

pair_errors <- function(groups, i, j, pooled) {
  if (pooled) {
    parts <- pooled_error(groups)
    return(list(se = sqrt(parts$error * (1 / groups$n[i] + 1 / groups$n[j])), df = parts$df2))
  }
  variances <- groups$sd^2 / groups$n
  total <- variances[i] + variances[j]
  parts <- variances^2 / (groups$n - 1)
  list(se = sqrt(ifelse(total > 0, total, NA)), df = total^2 / (parts[i] + parts[j]))
}

# The runs of groups, in order of their means, that a method cannot tell apart. Each has the numbers
# of its `groups`, and the `p` of the difference between its ends.
homogeneous_subsets <- function(name, groups, level) {
  method <- post_hoc_methods[[name]]
  parts <- pooled_error(groups)
  k <- length(groups$n)
  order <- order(groups$departure)
  t <- groups$departure[order] / sqrt(2 * parts$error * mean(1 / groups$n))
  ends <- findInterval(t + method$critical(1 - level, k, parts$df2), t)
  starts <- which(!duplicated(ends))
  p <- method$p(t[ends[starts]] - t[starts], k, parts$df2)
  Map(function(start, p) list(groups = order[start:ends[start]], p = p), starts, p)
}
