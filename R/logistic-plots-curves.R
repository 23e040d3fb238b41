# The predicted probability along each predictor.

# The variables that some of a frame's are made from. A factor stands for itself.
curve_variables <- function(report, names) {
  expressions <- attr(report$frame, "expressions")[names]
  found <- unique(unlist(Map(function(name, expression) {
    columns <- intersect(all.vars(expression), attr(report$frame, "columns"))
    is_own <- name %in% names(report$design$levels) || length(columns) == 0
    if (is_own) list(expression) else lapply(columns, as.symbol)
  }, names, expressions)))
  setNames(as.list(found), variable_names(found))
}

# Under separation, the other predictors have no place at which to be held.
has_curves <- function(report) {
  report$fit$converged || length(curve_variables(report, predictor_names(report$fit))) == 1
}

plot_logistic_curves <- function(scene) {
  report <- scene$report
  if (!has_curves(report)) {
    refuse("Some coefficients have no finite estimate, so there is no curve. See assumptions().")
  }
  variables <- curve_variables(report, predictor_names(report$fit))
  chosen <- choose_terms(scene, names(variables))
  if (!is.null(scene$strongest)) {
    own <- names(report$frame)[term_members(report$plan$terms)[[scene$strongest]]]
    chosen <- if (is.null(scene$terms)) names(curve_variables(report, own))[1] else chosen[1]
  }
  curves <- draw_pages(variables[chosen], scene, "Fitted Probabilities", draw_logistic_curve)
  if (length(curves) == 1) curves[[1]] else curves
}

draw_logistic_curve <- function(variable, scene) {
  report <- scene$report
  probe <- new_probe(report, variable)
  along <- probe_places(report, probe, seq(probe$range[1], probe$range[2], length.out = 100))
  moderator <- first_moderator(report, probe)
  lines <- if (!is.null(moderator)) probe_places(
    report, moderator, moderator$mean + -1:1 * moderator$sd
  )
  pairs <- matrix_cells(seq_len(max(length(lines$x), 1)), seq_along(along$x))
  points <- list(along$points(pairs[, 2]), if (!is.null(lines)) lines$points(pairs[, 1]))
  rows <- rows_at(report, Filter(length, list(probe, moderator)), Filter(length, points))
  curve <- c(list(line = pairs[, 1], x = along$x[pairs[, 2]]), probabilities_at(report, rows))
  cases <- if (is.null(along$codes)) {
    list(x = probe$values, y = as.double(is_event(report$frame[[1]])))
  }
  scene$heights <- 0:1
  main <- if (!is.null(scene$subtitle) || !is.null(scene$strongest)) "Fitted Probability" else ""
  titles <- list(main = main, x = probe$label, y = "Probability", lines = moderator$label)
  names <- names(lines$codes) %||% c("-1 SD", "Mean", "+1 SD")
  draw_curves(scene, curve, titles, names, along$codes, cases)
  list2DF(curve)
}

# The values `x` at which to show a probe: its named `codes`, or else these `scores`. `points` gives
# some of them as rows_at() takes them.
probe_places <- function(report, probe, scores) {
  if (!is.null(probe$levels)) {
    codes <- category_codes(probe$level_labels)
    return(list(x = unname(codes), codes = codes, points = function(at) level_weights(probe, at)))
  }
  two <- two_values(probe$values)
  x <- two %||% scores
  codes <- if (!is.null(two)) setNames(two, code_labels(report$frame, probe$name, two))
  list(x = x, codes = codes, points = function(at) x[at])
}

# The probe of the first variable that multiplies this one, or NULL.
first_moderator <- function(report, probe) {
  members <- lapply(term_members(report$fit$terms), function(own) names(report$fit$model)[own])
  partners <- unlist(Filter(function(own) any(own %in% probe$variables), members))
  variables <- curve_variables(report, setdiff(partners, probe$variables))
  if (length(variables) > 0) new_probe(report, variables[[1]])
}
