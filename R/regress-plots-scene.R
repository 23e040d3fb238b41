# A scene is what a regression's plots share: the `fit`, its `frame`, the `rules`, the user's
# `style`, the `outcome`'s label, a `subtitle`, and any `terms`, `without`, `order` or `data`
# that were given.

# The final model's predictors, or those that the user chose.
chosen_variables <- function(scene) choose_terms(scene, predictor_names(scene$fit))

choose_terms <- function(scene, names) {
  if (length(names) == 0) refuse("The model has no predictors to plot.")
  if (is.null(scene$terms)) names else check_choice(scene$terms, names, TRUE, name = "terms")
}

most_axis_codes <- 8

# The named places on a variable's axis: its categories, its two values, or a few labelled codes.
axis_codes <- function(frame, name, values) {
  if (is_categorical(values)) {
    return(category_codes(value_labels(frame, name, levels(as.factor(values)))))
  }
  codes <- labelled_codes(frame, name) %||% two_values(values)
  if (length(codes) %in% 2:most_axis_codes) setNames(codes, code_labels(frame, name, codes))
}

# A value with no label is shown to a few digits.
code_labels <- function(frame, name, codes) {
  labels <- value_labels(frame, name, unname(codes))
  ifelse(labels == as.character(codes), format(codes, digits = 4, trim = TRUE), labels)
}

outlier_excess <- function(scene, zresid) abs(zresid) / scene$rules$outlier

flag_outliers <- function(scene, values, x, y, avoid = NULL) {
  flag_cases(x, y, values$case, outlier_excess(scene, values$zresid), avoid = avoid)
}

zresid_label <- c("Regression Standardized Residual", "Standardized Residual")

most_residual_lines <- 200

draw_residual_lines <- function(x, y, to_x, to_y) {
  if (length(x) <= most_residual_lines) {
    graphics::segments(x, y, to_x, to_y, col = faded(plot_colours$guide, 0.6))
  }
}

flag_fitted_cases <- function(scene, values, x, y, avoid = NULL) {
  excess <- replace(outlier_excess(scene, values$zresid), values$case %in% scene$without, Inf)
  flag_cases(x, y, values$case, excess, avoid = avoid)
}

without_label <- function(scene) paste("Without", name_cases(scene$without, 3))
