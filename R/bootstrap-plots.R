bootstrap_plot <- function(x, terms = NULL, style = list()) {
  estimates <- attr(x, "estimates")
  usual <- x$term[x$term != "(Intercept)" | nrow(x) == 1]
  names <- if (is.null(terms)) usual else check_choice(terms, x$term, several = TRUE)
  heading <- "Coefficients in the Resamples"
  main <- if (length(names) == 1) heading else ""
  draw_pages(setNames(nm = names), list(style = style), heading, function(name, scene) {
    row <- match(name, x$term)
    label <- paste("B of", stub_text(x, "term")[row])
    interval <- c(x$lower[row], x$upper[row])
    draw_histogram(scene, estimates[, name], NULL, main, label, guides = interval)
  })
}
