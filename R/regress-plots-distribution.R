standardized_residuals <- function(scene) {
  values <- used_statistics(scene$fit, "zresid")
  if (anyNA(values$zresid)) lapply(values, `[`, !is.na(values$zresid)) else values
}

plot_histogram <- function(scene) {
  values <- standardized_residuals(scene)
  bars <- draw_histogram(scene, values$zresid, values$counts, "Histogram", zresid_label, c(-3, 3))
  extreme <- values$zresid[abs(values$zresid) >= scene$rules$outlier]
  if (length(extreme) > 0) {
    graphics::rug(unique(round(extreme, 2)), col = plot_colours$flagged, lwd = 1.5, quiet = TRUE)
  }
  bars
}

# Every outlier is kept.
ranked_residuals <- function(scene) {
  values <- standardized_residuals(scene)
  outliers <- sum(abs(values$zresid) >= scene$rules$outlier)
  rank_cases(values$case, values$zresid, values$counts, outliers)
}

plot_pp <- function(scene) {
  main <- c(paste("Normal P-P Plot of", zresid_label), "Normal P-P Plot")
  draw_pp(scene, ranked_residuals(scene), main)
}

plot_qq <- function(scene) {
  main <- c(paste("Normal Q-Q Plot of", zresid_label), "Normal Q-Q Plot")
  data <- draw_qq(scene, ranked_residuals(scene), main)
  flag_outliers(scene, list(case = data$case, zresid = data$observed), data$expected, data$observed)
  data
}
