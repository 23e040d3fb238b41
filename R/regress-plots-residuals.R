# Standardized residuals against anything, with the zero line, the cut-offs and a smooth.
draw_residuals <- function(scene, values, x, main, xlab, levels = NULL) {
  limit <- scene$rules$outlier
  at <- draw_scatter(scene, x, values$zresid, main, xlab, zresid_label, levels, c(-limit, limit))
  graphics::abline(h = 0)
  draw_guides(h = c(-limit, limit))
  if (!is_categorical(x)) draw_smooth(at, values$zresid)
  flag_outliers(scene, values, at, values$zresid)
}

plot_zresid <- function(scene) {
  values <- used_statistics(scene$fit, c("zresid", "zpred"))
  if (all(is.na(values$zpred))) values$zpred[] <- 0
  xlab <- "Regression Standardized Predicted Value"
  draw_residuals(scene, values, values$zpred, "Scatterplot", xlab)
  list2DF(values[c("case", "zpred", "zresid")])
}

plot_sequence <- function(scene) {
  values <- used_statistics(scene$fit, "zresid")
  draw_residuals(scene, values, values$case, "Sequence Chart", "Case Number")
  if (length(values$case) <= 300) {
    graphics::lines(values$case, values$zresid, col = faded(plot_colours$case, 0.4))
  }
  list2DF(values[c("case", "zresid")])
}

plot_predictors <- function(scene) {
  values <- used_statistics(scene$fit, "zresid")
  names <- setNames(nm = chosen_variables(scene))
  main <- if (length(names) == 1) "Residuals Against a Predictor" else ""
  draw_pages(names, scene, "Residuals Against Each Predictor", function(name, scene) {
    x <- on_rows(scene$frame[[name]], values$row)
    xlab <- variable_labels(scene$frame, name)
    draw_residuals(scene, values, x, main, xlab, level_labels(scene, name, x))
    list2DF(list(case = values$case, x = x, zresid = values$zresid))
  })
}

plot_partial <- function(scene) {
  fit <- scene$fit
  b <- fit$coefficients[!is.na(fit$coefficients) & fit$assign > 0]
  names <- setNames(nm = choose_terms(scene, names(b)))
  values <- used_statistics(fit, c("resid", "zresid", "unexplained"))
  report <- new_report(fit)
  main <- if (length(names) == 1) "Partial Regression Plot" else ""
  draw_pages(names, scene, "Partial Regression Plots", function(name, scene) {
    x <- values[[paste0("unexplained_", name)]]
    y <- values$resid + b[[name]] * x
    draw_scatter(scene, x, y, main, report$labels$columns[match(name, report$names)], scene$outcome)
    graphics::abline(0, b[[name]], lwd = 2)
    flag_outliers(scene, values, x, y)
    draw_legend(x, y, paste("B =", format_numbers(b[[name]], style = "estimate")))
    list2DF(list(case = values$case, x = x, y = y))
  })
}

plot_matrix <- function(scene) {
  names <- c(names(scene$frame)[1], chosen_variables(scene))
  draw_matrix(scene$frame, names, scene$style, limited = is.null(scene$terms))
}
