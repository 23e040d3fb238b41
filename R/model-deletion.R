# What leaving out some cases would do to a fit, with no refitting, and the search for cases that
# matter only together.

most_searched_cases <- 1e4
most_searched_columns <- 30
most_pooled_cases <- 200

pools_every_case <- function(report, evidence) {
  length(evidence$row) == report$n && all(evidence$counts == 1) &&
    report$n <= most_searched_cases && report$fit$rank <= most_searched_columns
}

# The cases that might matter: all, or of very many those with most influence or the worst fit.
# `evidence` has the used cases' statistics. `z` is their orthonormal predictors, `e` their
# residuals, and `slopes` turns a change in the coefficients of `z` into one in the slopes.
new_pool <- function(report, evidence) {
  fit <- report$fit
  pooled <- if (is.null(evidence$counts)) seq_along(evidence$row) else which(evidence$counts == 1)
  whole <- pools_every_case(report, evidence)
  if (!whole) {
    worst <- function(values, limit) {
      rows <- c(if (anyNA(values)) which(is.na(values)), rows_beyond(values, limit))
      utils::head(if (is.null(evidence$counts)) rows else rows[rows %in% pooled], most_pooled_cases)
    }
    pooled <- union(worst(evidence$sdresid, 3), worst(evidence$cook, 0.1 / fit$rank))
  }
  if (length(pooled) == 0) {
    return(NULL)
  }
  frame <- if (!whole || length(pooled) < nrow(report$frame)) {
    as_model_frame(take_rows(report$frame, evidence$row[pooled]), fit$terms)
  }
  values <- case_pass(fit, c("wresid", "whitened"), list(row_set(fit, frame)), length(pooled))
  columns <- report$solution$columns
  list(
    case = evidence$case[pooled], e = values$wresid, z = do.call(cbind, values[-1]), whole = whole,
    alone = evidence$hat[pooled] == 1, sse = final_sse(fit), df = fit$df.residual, n = report$n,
    slopes = core_whitening(report$moments, columns)[columns > 0, , drop = FALSE],
    columns = columns[columns > 0]
  )
}

# The fit without the pool's cases `out`: each slope's `change` and its `move` in the whole fit's
# standard errors; each case's `p` as an outlier from the others; and for those still in, the
# `pull`, which is its largest standardized DFBETA.
leave_out <- function(pool, out) {
  z <- pool$z[out, , drop = FALSE]
  inverse <- solve(diag(1 + 1e-10, ncol(z)) - crossprod(z))
  pushed <- crossprod(z, pool$e[out])
  shift <- -inverse %*% pushed
  df <- pool$df - sum(!pool$alone[out])
  sse <- max(pool$sse - sum(pool$e[out]^2) + sum(shift * pushed), 1e-9 * pool$sse)
  e <- drop(pool$e - pool$z %*% shift)
  directions <- pool$z %*% inverse
  hat <- rowSums(directions * pool$z)
  inside <- !seq_along(e) %in% out
  spread <- ifelse(inside, pmax(1 - hat, 1e-6), 1 + hat)
  variance <- pmax(sse - inside * e^2 / spread, 1e-9 * pool$sse) / (df - inside)
  t <- e / sqrt(variance * spread)
  errors <- sqrt(rowSums(pool$slopes %*% inverse * pool$slopes))
  pulls <- abs(directions %*% base::t(pool$slopes / errors))
  change <- drop(pool$slopes %*% shift)
  list(
    change = change, move = abs(change) / slope_errors(pool),
    p = pmin(pool$n * t_test_p(t, df - inside), 1),
    pull = inside * abs(t) / sqrt(spread) * pulls[cbind(seq_along(e), max.col(pulls, "first"))]
  )
}

slope_errors <- function(pool) sqrt(rowSums(pool$slopes^2) * pool$sse / pool$df)

# The pool's outliers at level `alpha`. Those that mask each other show against a trimmed fit. The
# cases that it suspects are then taken back while they agree with the rest. `without` is
# leave_out(), but remembers.
find_outliers <- function(pool, without, alpha, may_trim) {
  out <- which(without(integer())$p < alpha)
  size <- ncol(pool$z)
  if (may_trim && pool$whole && pool$n >= 3 * size + 6) {
    kept <- floor(0.7 * pool$n + 0.3 * size)
    far <- abs(core_trimmed_residuals(pool$z, pool$e, kept))
    scale <- sort(far)[kept] / qnorm(0.5 + kept / (2 * pool$n + 2)) * (1 + 2 * size / pool$n)
    out <- union(out, which(far > 2.5 * scale & scale > 1e-6 * max(far)))
  }
  out <- setdiff(out, which(pool$alone))
  while (length(out) > 0) {
    agreeing <- without(out)$p[out] >= alpha
    if (!any(agreeing)) break
    out <- out[!agreeing]
  }
  out
}

# The `outliers`, and the `influential` cases, which move a slope by `least` standard errors alone
# or together, with the `effect` of leaving those out and the smallest `p` of an outlier among them.
find_influential <- function(pool, least, alpha, may_trim) {
  known <- new.env()
  without <- function(out) {
    key <- toString(c("without", out))
    known[[key]] %||% assign(key, leave_out(pool, out), known)
  }
  outliers <- find_outliers(pool, without, alpha, may_trim)
  out <- if (max(without(outliers)$move) >= least) outliers else integer()
  for (round in seq_len(min(3, pool$df - length(out) - 3))) {
    pull <- replace(without(out)$pull, pool$alone, 0)
    more <- c(out, which.max(pull))
    # Among cases that fit closely a pull is large, though it is nothing beside the first ones'.
    added <- without(more)$change - without(out)$change
    if (max(pull) < least || max(abs(added) / slope_errors(pool)) < 0.8 * least) break
    out <- more
  }
  # Two cases may pull opposite ways, so that each matters and the pair does not.
  singly <- replace(without(integer())$pull, pool$alone, 0)
  out <- union(out, which(singly >= least))
  # A gross case that does nearly all the moving is named without its lesser company.
  moves <- function(out) max(without(out)$move)
  if (sum(singly >= least) == 1 && moves(which.max(singly)) >= max(3, 0.9 * moves(out))) {
    out <- which.max(singly)
  }
  effect <- without(out)
  list(
    outliers = sort(pool$case[outliers]), influential = sort(pool$case[out]),
    alone = pool$case[pool$alone], effect = effect, p = min(effect$p[out], 1), pull = max(singly)
  )
}
