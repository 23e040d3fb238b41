# What leaving out some cases would do to a fit, with no refitting, and the search for cases that
# matter only together.

most_searched_cases <- 1e4
most_searched_columns <- 30
most_pooled_cases <- 200

# The cases that might matter: all, or of very many those with most influence or the worst fit.
# `evidence` has the used cases' statistics. `z` is their orthonormal predictors, `e` their
# residuals, and `slopes` turns a change in the coefficients of `z` into one in the slopes.
new_pool <- function(report, evidence) {
  fit <- report$fit
  pooled <- which(rep_len((evidence$counts %||% 1) == 1, length(evidence$row)))
  whole <- length(pooled) == report$n && report$n <= most_searched_cases &&
    fit$rank <= most_searched_columns
  if (!whole) {
    worst <- function(size) {
      size <- size[pooled]
      notable <- which(is.na(size) | size > 3)
      notable[utils::head(order(-size[notable], na.last = FALSE), most_pooled_cases)]
    }
    pooled <- pooled[union(worst(abs(evidence$sdresid)), worst(30 * fit$rank * evidence$cook))]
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
# cases that it suspects are then taken back while they agree with the rest.
find_outliers <- function(pool, alpha, may_trim) {
  out <- which(leave_out(pool, integer())$p < alpha)
  size <- ncol(pool$z)
  if (may_trim && pool$whole && pool$n >= 3 * size + 6) {
    kept <- floor(0.7 * pool$n + 0.3 * size)
    far <- abs(core_trimmed_residuals(pool$z, pool$e, kept))
    scale <- sort(far)[kept] / qnorm(0.5 + kept / (2 * pool$n + 2)) * (1 + 2 * size / pool$n)
    out <- union(out, which(far > 2.5 * scale & scale > 1e-6 * max(far)))
  }
  out <- setdiff(out, which(pool$alone))
  while (length(out) > 0) {
    agreeing <- leave_out(pool, out)$p[out] >= alpha
    if (!any(agreeing)) break
    out <- out[!agreeing]
  }
  out
}

# The `outliers`, and the `influential` cases, which move a slope by `least` standard errors alone
# or together, with the `effect` of leaving those out and the smallest `p` of an outlier among them.
find_influential <- function(pool, least, alpha, may_trim) {
  outliers <- find_outliers(pool, alpha, may_trim)
  out <- if (max(leave_out(pool, outliers)$move) >= least) outliers else integer()
  for (round in seq_len(min(3, pool$df - length(out) - 3))) {
    pull <- replace(leave_out(pool, out)$pull, pool$alone, 0)
    more <- c(out, which.max(pull))
    # Among cases that fit closely a pull is large, though it is nothing beside the first ones'.
    added <- leave_out(pool, more)$change - leave_out(pool, out)$change
    if (max(pull) < least || max(abs(added) / slope_errors(pool)) < 0.8 * least) break
    out <- more
  }
  # Two cases may pull opposite ways, so that each matters and the pair does not.
  singly <- replace(leave_out(pool, integer())$pull, pool$alone, 0)
  out <- union(out, which(singly >= least))
  # A gross case that does nearly all the moving is named without its lesser company.
  moves <- function(out) max(leave_out(pool, out)$move)
  if (sum(singly >= least) == 1 && moves(which.max(singly)) >= max(3, 0.9 * moves(out))) {
    out <- which.max(singly)
  }
  effect <- leave_out(pool, out)
  list(
    outliers = sort(pool$case[outliers]), influential = sort(pool$case[out]),
    alone = pool$case[pool$alone], effect = effect, p = min(effect$p[out], 1), pull = max(singly)
  )
}
