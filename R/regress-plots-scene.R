# A scene is what a regression's plots share: the `fit`, its `frame`, the `rules`, the user's
# `style`, the `outcome`'s label, a `subtitle`, and any `terms`, `without` or `data` that were
# given.

# The final model's predictors, or those that the user chose.
chosen_variables <- function(scene) {
  terms <- scene$fit$terms
  names <- names(scene$fit$model)[sort(unique(unlist(term_members(terms))))]
  choose_terms(scene, names)
}

choose_terms <- function(scene, names) {
  if (length(names) == 0) refuse("The model has no predictors to plot.")
  if (is.null(scene$terms)) names else check_choice(scene$terms, names, TRUE, name = "terms")
}

level_labels <- function(scene, name, values) {
  if (is_categorical(values)) value_labels(scene$frame, name, levels(as.factor(values)))
}

outlier_excess <- function(scene, zresid) abs(zresid) / scene$rules$outlier

flag_outliers <- function(scene, values, x, y) {
  flag_cases(x, y, values$case, outlier_excess(scene, values$zresid))
}

zresid_label <- "Regression Standardized Residual"

most_residual_lines <- 200

draw_residual_lines <- function(x, y, to_x, to_y) {
  if (length(x) <= most_residual_lines) {
    graphics::segments(x, y, to_x, to_y, col = faded(plot_colours$guide, 0.6))
  }
}

flag_fitted_cases <- function(scene, values, x, y) {
  excess <- replace(outlier_excess(scene, values$zresid), values$case %in% scene$without, Inf)
  flag_cases(x, y, values$case, excess)
}

without_label <- function(scene) paste("Without", name_cases(scene$without, 3))
