sandwich_types <- c("HC0", "HC1", "HC2", "HC3", "HC4", "HC4m", "HC5", "HAC")

check_vcov <- function(vcov, fit) {
  if (is.null(vcov) || is.matrix(vcov) && is.numeric(vcov)) {
    return(invisible())
  }
  if (!is.function(vcov)) {
    if (inherits(vcov, "formula")) {
      check_formula(vcov, 1, "~ school")
    } else {
      check_choice(vcov, sandwich_types)
    }
    if (identical(vcov, "HAC")) need_package("sandwich", "choose the lags of HAC standard errors")
  }
  if (!inherits(fit, "lm")) {
    refuse(
      "To compute `vcov` takes one complete row for each case, which frequencies, pairwise",
      "deletion, summary data and databases do not give. It may still be a matrix."
    )
  }
}

# The user's covariance of the coefficients of a report's model, in the order of its columns. NULL
# where the usual one applies: a matrix can only belong to the final model.
given_covariance <- function(report, model) {
  vcov <- report$vcov
  is_final <- model == length(report$columns)
  if (is.null(vcov) || is.matrix(vcov) && !is_final) {
    return(NULL)
  }
  columns <- c(if (report$constant == 1) 0L, sort(report$columns[[model]]))
  covariance <- if (is.matrix(vcov)) {
    vcov
  } else if (is.function(vcov) || identical(vcov, "HAC")) {
    terms <- unique(report$design$assign[columns])
    fit <- if (is_final) report$fit else suppressWarnings(refit(report$fit, terms = terms))
    explain_errors(
      if (is.function(vcov)) vcov(as_lm(fit)) else hac_covariance(fit), "`vcov` failed"
    )
  } else if (length(columns) == 0) {
    diag(0)
  } else {
    sandwich_covariance(report, model, columns)
  }
  match_covariance(covariance, report$names[columns + 1])
}

sandwich_covariance <- function(report, model, columns) {
  slopes <- columns[columns > 0]
  equation <- list(
    columns = c(report$design_columns[slopes], list(frame_outcome(report$frame))),
    weights = row_weights(report$frame), moments = report$moments,
    solution = if (model == length(report$columns)) {
      report$solution
    } else {
      solution_for(report$moments, slopes, report$constant == 1)
    }
  )
  df <- report$df[model]
  if (identical(report$vcov, "HC1")) {
    core_sandwich(equation, "HC0", NULL) * report$n / df
  } else if (is.character(report$vcov)) {
    core_sandwich(equation, report$vcov, NULL)
  } else {
    cluster_covariance(equation, report$clusters) * (report$n - 1) / df
  }
}

# With several kinds of cluster, their overlaps are taken out again (Cameron, Gelbach and Miller,
# 2011).
cluster_covariance <- function(equation, clusters) {
  sets <- unlist(recursive = FALSE, lapply(seq_along(clusters), function(size) {
    utils::combn(unname(clusters), size, simplify = FALSE)
  }))
  Reduce(`+`, lapply(sets, function(set) {
    ids <- if (length(set) == 1) set[[1]] else as_groups(combination_ids(set, length(set[[1]])))
    weighted <- if (is.null(equation$weights)) ids else ids[equation$weights > 0]
    count <- sum(tabulate(weighted, nlevels(ids)) > 0)
    if (count < 2) refuse("`vcov` needs two or more clusters, and these cases are all in one.")
    (-1)^(length(set) + 1) * count / (count - 1) * core_sandwich(equation, "", ids)
  }))
}

# What sandwich::vcovHAC() gives, but with the sum over lags as a convolution.
hac_covariance <- function(fit) {
  fit$na.action <- NULL
  scores <- sandwich::estfun(fit)
  n <- nrow(scores)
  lags <- utils::head(sandwich::weightsAndrews(fit, prewhite = FALSE), n)
  size <- nextn(n + length(lags))
  kernel <- Re(fft(c(lags, double(size - 2 * length(lags) + 1), rev(lags[-1]))))
  meat <- apply(scores, 2, function(score) {
    spread <- Re(fft(fft(c(score, double(size - n))) * kernel, inverse = TRUE))
    crossprod(scores, spread[seq_len(n)] / size)
  })
  bread <- unscaled_covariance(fit)
  bread %*% meat %*% bread * nobs(fit) / fit$df.residual
}

match_covariance <- function(covariance, names) {
  if (is.matrix(covariance) && all(names %in% rownames(covariance)) &&
    all(names %in% colnames(covariance))) {
    covariance <- covariance[names, names, drop = FALSE]
  } else if (!identical(dim(covariance), rep(length(names), 2)) || !is.null(rownames(covariance))) {
    refuse("`vcov` must give a matrix with a row and a column for each of {enumerate(names)}.")
  }
  if (!all(is.finite(covariance)) || any(diag(covariance) < 0)) {
    refuse(
      "`vcov` gave variances that are missing or negative. A case with a leverage of 1 does that",
      "to HC2 and above; try \"HC1\"."
    )
  }
  covariance
}
