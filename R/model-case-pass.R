# The core's pass over rows. It gives a named list with a vector of `length` for each statistic,
# and for a family, such as "dfbeta", one for each coefficient that was estimated.
case_pass <- function(fit, statistics, row_sets, length, level = usual_level,
                      undefined = NA_real_, state = fit$plumbline) {
  estimated <- names(estimated_coefficients(fit))
  family <- statistics %in% c("dfbeta", "sdbeta", "unexplained", "whitened")
  times <- ifelse(family, length(estimated), 1L)
  model <- list(
    moments = state$moments, solution = state$solution, sse = final_sse(fit),
    critical_t = critical_t(level, fit$df.residual), undefined = undefined
  )
  names <- rep(statistics, times)
  coefficients <- sequence(times)
  results <- core_case_statistics(row_sets, length, model, names, coefficients)
  if (!is.null(attr(results, "fingerprints"))) {
    known <- attr(fit$plumbline$frame, "fingerprints")[names(row_sets[[1]]$watched)]
    check_fingerprints(known, attr(results, "fingerprints"))
    attr(results, "fingerprints") <- NULL
  }
  names(results) <- ifelse(rep(family, times), paste0(names, "_", estimated[coefficients]), names)
  results
}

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

# Adds zpred, which the pass cannot give since it needs the mean and SD of all the predictions.
with_zpred <- function(fit, statistics, pass) {
  if (!"zpred" %in% statistics) {
    return(pass(statistics))
  }
  values <- pass(union(setdiff(statistics, "zpred"), "pred"))
  scale <- prediction_scale(fit)
  values$zpred <- (values$pred - scale$mean) / if (isTRUE(scale$sd > 0)) scale$sd else NA
  values
}

prediction_scale <- function(fit) {
  state <- fit$plumbline
  weighted <- !is.null(fit$weights) || !is.null(fit$offset) || !has_constant(fit)
  if (weighted) {
    return(summarise_vector(fit$fitted.values, row_counts(fit$model)))
  }
  list(
    mean = state$moments$means[length(state$moments$means)],
    sd = sqrt(final_explained(fit) / (state$moments$n - 1))
  )
}

# Statistics of the rows that count, with their `case` numbers and, if not all 1, their `counts`.
used_statistics <- function(fit, statistics) {
  values <- with_zpred(fit, statistics, function(statistics) sample_statistics(fit, statistics))
  values$case <- attr(fit$plumbline$frame, "cases")
  values$row <- seq_along(values$case)
  counts <- values$counts <- row_counts(fit$model)
  if (is.null(counts) || min(counts) > 0) values else lapply(values, `[`, counts > 0)
}

predict_frame <- function(fit, frame, statistics = "pred", weights = NULL, level = usual_level) {
  rows <- row_set(fit, frame, in_sample = FALSE, weights = weights)
  case_pass(fit, statistics, list(rows), nrow(frame), level)
}

# Of the `cases` of used_statistics(). Neighbours of a dropped case count as adjacent, and so do the
# copies of a case with a frequency.
durbin_watson <- function(cases) {
  if (anyNA(cases$zresid)) cases <- lapply(cases[c("zresid", "counts")], `[`, !is.na(cases$zresid))
  if (length(cases$zresid) == 0) NA else durbin_watson_of(cases$zresid, cases$counts)
}

press <- function(fit) {
  if (fit$plumbline$source != "rows") {
    return(NA)
  }
  sum((row_weights(fit$model) %||% 1) * sample_statistics(fit, "dresid")$dresid^2)
}

# The columns of every block's terms, on the fit's cases.
fitted_columns <- function(fit, frame = check_unchanged(whole_frame(fit))) {
  design <- fit$plumbline$design
  new_design(model_plan(fit)$terms, frame, design$contrasts, design$levels)$columns
}
