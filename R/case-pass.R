# The core's pass over rows. It gives a named list with a vector of `length` for each statistic,
# and for a family, such as "dfbeta", one for each coefficient that was estimated.
case_pass <- function(fit, statistics, row_sets, length, level = .95, undefined = NA_real_) {
  state <- fit$plumbline
  estimated <- names(estimated_coefficients(fit))
  family <- statistics %in% c("dfbeta", "sdbeta", "unexplained")
  times <- ifelse(family, length(estimated), 1L)
  model <- list(
    moments = state$moments, solution = state$solution, sse = final_sse(fit),
    critical_t = critical_t(level, fit$df.residual), undefined = undefined
  )
  names <- rep(statistics, times)
  coefficients <- sequence(times)
  results <- core_case_statistics(row_sets, length, model, names, coefficients)
  if (!is.null(attr(results, "fingerprints"))) {
    known <- attr(state$frame, "fingerprints")[names(row_sets[[1]]$watched)]
    check_fingerprints(known, attr(results, "fingerprints"))
    attr(results, "fingerprints") <- NULL
  }
  names(results) <- ifelse(rep(family, times), paste0(names, "_", estimated[coefficients]), names)
  results
}

critical_t <- function(level, df) qt((1 + level) / 2, ifelse(df > 0, df, NA))

# The rows of a frame, or with none the fit's own, ready for the pass. Rows from outside the sample
# are given no outcome.
row_set <- function(fit, frame = NULL, in_sample = TRUE, positions = NULL,
                    weights = .subset2(frame, "(weights)")) {
  watched <- NULL
  if (is.null(frame)) {
    frame <- fit$model
    known <- names(attr(fit$plumbline$frame, "fingerprints"))
    if (!is.null(known)) watched <- .subset(frame, names(frame) %in% known)
  }
  terms <- predictor_terms(fit)
  columns <- new_design(terms, frame, fit$contrasts, fit$xlevels)$columns
  estimated <- !is.na(fit$coefficients[fit$assign > 0])
  outcome <- if (in_sample) frame_outcome(frame) else rep(NA_real_, nrow(frame))
  list(
    columns = c(columns[estimated], list(outcome)), weights = as_doubles(weights),
    offset = frame_offset(frame, terms), in_sample = in_sample, positions = positions,
    watched = watched
  )
}

predictor_terms <- function(fit) {
  terms <- delete.response(fit$terms)
  count <- length(term_variables(terms))
  variable_classes(terms) <- variable_classes(terms)[seq_len(count) + 1]
  terms
}

# Statistics of the rows of `fit$model`, in their order.
sample_statistics <- function(fit, statistics, ...) {
  case_pass(fit, statistics, list(row_set(fit)), nrow(fit$model), ...)
}
