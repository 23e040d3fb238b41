means_plot <- function(x, level = NULL, vcov = NULL, style = list()) {
  study <- study_means(x, level, vcov)
  probes <- c(study$focal, study$given)
  if (!length(probes) %in% 1:3) refuse("A profile plot takes from one to three factors.")
  draw_profile(list(style = style), study$report, probes, study$held)
}
