plot_fit <- function(scene) {
  scene$terms <- NULL
  names <- chosen_variables(scene)
  categorical <- grouping_variables(scene$frame, names)
  numeric <- setdiff(names, categorical)
  values <- used_statistics(scene$fit, c("pred", "resid", "zresid"))
  values$observed <- as.double(scene$frame[[1]])[values$row]
  if (!is.null(scene$without)) {
    scene$reduced <- refit_cases(scene$fit, scene$without, same_terms = TRUE)
  }
  simple <- is.null(scene$fit$offset)
  plain <- variable_classes(scene$fit$terms)[names] == "numeric"
  axis <- if (simple && length(categorical) <= 1) line_axis(scene, numeric)
  if (!is.null(axis)) {
    draw_fitted_line(scene, values, numeric, axis, categorical)
  } else if (simple && length(names) == 2 && all(plain)) {
    draw_fitted_plane(scene, values, names)
  } else if (simple && identical(names, categorical[1])) {
    draw_fitted_means(scene, values, names)
  } else if (simple && !is.null(product <- plotted_product(scene))) {
    given <- list(fit = scene$fit, focal = product[[1]], moderators = product[-1], at = "sd")
    draw_predictions(scene, study_slopes(given, usual_level), "Fitted Lines")
  } else {
    draw_observed_against_predicted(scene, values)
  }
  list2DF(values[c("case", "observed", "pred", "resid")])
}

# The variables of the model's highest product, with a numeric one first if it has one, or NULL.
plotted_product <- function(scene) {
  terms <- scene$fit$terms
  order <- attr(terms, "order")
  members <- term_members(terms)[[which.max(order)]]
  classes <- variable_classes(terms)[members]
  complete <- model_source(scene$fit) == "rows" && is.null(scene$without)
  if (max(order) %in% 2:3 && complete && !any(startsWith(classes, "nmatrix"))) {
    term_variables(terms)[members[base::order(classes != "numeric")]]
  }
}

# The categorical predictors. If there are none, one with two values serves, as long as another
# variable is left for the axis.
grouping_variables <- function(frame, names) {
  categorical <- Filter(function(name) is_categorical(frame[[name]]), names)
  if (length(categorical) > 0 || length(source_variables(frame, names)) < 2) {
    return(categorical)
  }
  utils::tail(Filter(function(name) !is.null(two_values(frame[[name]])), names), 1)
}

draw_fitted_means <- function(scene, values, factor) {
  groups <- scene$frame[[factor]][values$row]
  xlab <- variable_labels(scene$frame, factor)
  codes <- axis_codes(scene$frame, factor, groups)
  at <- draw_scatter(scene, groups, values$observed, "Fitted Means", xlab, scene$outcome, codes)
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
