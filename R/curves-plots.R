curves_plot <- function(x, style = list()) {
  report <- new_report(x$fits[[1]])
  cases <- lapply(Map(raw_values, list(report), variable_names(x$sides), x$sides), as.double)
  along <- seq(min(cases[[2]]), max(cases[[2]]), length.out = 100)
  curves <- bind_fields(Map(function(fit, curve, logged, line) {
    terms <- delete.response(terms(eval(curve_formulas[[curve]])))
    b <- replace(coef(fit), is.na(coef(fit)), 0)
    y <- drop(model.matrix(terms, data.frame(x = along)) %*% b)
    if (logged) y <- exp(y)
    list(x = along, y = y, lower = y, upper = y, line = rep(line, length(y)))
  }, x$fits, names(x$fits), is_of_logarithm(x), seq_along(x$fits)))
  names <- curve_labels(x)
  titles <- list(main = "Fitted Curves", x = names[2], y = names[1])
  drawn <- list(x = cases[[2]], y = cases[[1]])
  draw_curves(list(style = style), curves, titles, capitalise(names(x$fits)), cases = drawn)
  list2DF(curves[c("line", "x", "y")])
}
