# The fields of an lm that are as long as the data. They are ordinary vectors to any code that
# reads them, but nothing is computed until some code does.

# A function that calls `compute` once, and gives each of its results by name. It then forgets that
# result, because R would copy a vector that two things refer to.
dispenser <- function(compute) {
  results <- NULL
  function(name) {
    if (is.null(results)) results <<- list2env(compute())
    result <- results[[name]]
    results[[name]] <- NULL
    result
  }
}

lazy_residuals <- function(fit) {
  force(fit)
  take <- dispenser(function() sample_statistics(fit, c("resid", "pred")))
  names <- list(names = as.character(attr(fit$model, "row.names")))
  n <- length(names$names)
  list(
    core_lazy_vector(n, function() take("resid"), names),
    core_lazy_vector(n, function() take("pred"), names)
  )
}

# `problem()` gives the outcome `y` and the `weights`. Rows whose `prior` weight is zero stay out.
lazy_qr <- function(fit, prior = fit$weights,
                    problem = function() list(y = frame_outcome(fit$model), weights = prior)) {
  names <- names(fit$coefficients)
  pivot <- c(which(!is.na(fit$coefficients)), which(is.na(fit$coefficients)), use.names = FALSE)
  rows <- attr(fit$model, "row.names")
  used <- if (!is.null(prior) && min(prior) == 0) prior > 0
  if (!is.null(used)) rows <- rows[used]
  n <- length(rows)
  take <- dispenser(function() decompose(fit, pivot, problem(), used %||% TRUE))
  effect_names <- function() c(names[pivot[seq_len(fit$rank)]], character(n - fit$rank))
  qr <- list(
    qr = core_lazy_vector(as.double(n) * length(pivot), function() take("qr"), list(
      dim = c(n, length(pivot)), dimnames = list(as.character(rows), names[pivot]),
      assign = fit$assign, contrasts = fit$contrasts
    )),
    qraux = core_lazy_vector(length(pivot), function() take("qraux"), NULL),
    pivot = pivot, tol = 1e-7, rank = fit$rank
  )
  class(qr) <- "qr"
  effects <- core_lazy_vector(n, function() take("effects"), list(
    names = core_lazy_vector(n, effect_names, NULL, strings = TRUE)
  ))
  list(effects, qr)
}

# lm()'s decomposition, but with our choice of the columns that can be estimated.
decompose <- function(fit, pivot, problem, used) {
  x <- model.matrix(fit$terms, own_model_frame(fit), fit$contrasts)
  dimnames(x) <- NULL
  if (is.unsorted(pivot)) x <- x[, pivot, drop = FALSE]
  y <- as.double(problem$y)
  weights <- problem$weights
  if (!is.null(weights)) {
    x <- (x * sqrt(weights))[used, , drop = FALSE]
    y <- (y * sqrt(weights))[used]
  }
  qr <- qr(x, tol = 0)
  qr$rank <- fit$rank
  list(qr = qr$qr, qraux = qr$qraux, effects = qr.qty(qr, y))
}
