plot_fit <- function(scene) {
  scene$terms <- NULL
  names <- chosen_variables(scene)
  categorical <- names[vapply(scene$frame[names], is_categorical, NA)]
  numeric <- setdiff(names, categorical)
  expressions <- attr(scene$frame, "expressions")[numeric]
  sources <- unique(unlist(lapply(expressions, all.vars)))
  values <- used_statistics(scene$fit, c("pred", "resid", "zresid"))
  values$observed <- as.double(scene$frame[[1]])[values$row]
  if (!is.null(scene$without)) {
    scene$reduced <- refit_cases(scene$fit, scene$without, same_terms = TRUE)
  }
  simple <- is.null(scene$fit$offset)
  plain <- variable_classes(scene$fit$terms)[names] == "numeric"
  if (simple && length(sources) == 1 && length(categorical) <= 1) {
    draw_fitted_line(scene, values, numeric, as.symbol(sources), categorical)
  } else if (simple && length(names) == 2 && all(plain)) {
    draw_fitted_plane(scene, values, names)
  } else if (simple && identical(names, categorical[1])) {
    draw_fitted_means(scene, values, names)
  } else {
    draw_observed_against_predicted(scene, values)
  }
  list2DF(values[c("case", "observed", "pred", "resid")])
}

draw_fitted_means <- function(scene, values, factor) {
  groups <- scene$frame[[factor]][values$row]
  xlab <- variable_labels(scene$frame, factor)
  levels <- level_labels(scene, factor, groups)
  at <- draw_scatter(scene, groups, values$observed, "Fitted Means", xlab, scene$outcome, levels)
  first <- !duplicated(groups)
  centres <- round(at[first])
  graphics::segments(centres - 0.3, values$pred[first], centres + 0.3, lwd = 2)
  flag_fitted_cases(scene, values, at, values$observed)
}

draw_observed_against_predicted <- function(scene, values) {
  x <- values$pred
  y <- values$observed
  draw_scatter(scene, x, y, "Observed Against Predicted", "Predicted Value", scene$outcome)
  draw_residual_lines(x, y, x, x)
  graphics::abline(0, 1, lwd = 2)
  flag_fitted_cases(scene, values, x, y)
}
