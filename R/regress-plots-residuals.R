# Standardized residuals against anything, with the zero line, the cut-offs and a smooth.
draw_residuals <- function(scene, values, x, main, xlab, codes = NULL) {
  limit <- scene$rules$outlier
  at <- draw_scatter(scene, x, values$zresid, main, xlab, zresid_label, codes, c(-limit, limit))
  graphics::abline(h = 0)
  draw_guides(h = c(-limit, limit))
  if (!is_categorical(x)) draw_smooth(at, values$zresid)
  flag_outliers(scene, values, at, values$zresid)
  at
}

plot_zresid <- function(scene) {
  values <- used_statistics(scene$fit, c("zresid", "zpred"))
  if (all(is.na(values$zpred))) values$zpred[] <- 0
  xlab <- c("Regression Standardized Predicted Value", "Standardized Predicted Value")
  draw_residuals(scene, values, values$zpred, "Scatterplot", xlab)
  list2DF(values[c("case", "zpred", "zresid")])
}

plot_sequence <- function(scene) {
  values <- used_statistics(scene$fit, "zresid")[c("case", "row", "zresid")]
  axis <- list(values = values$case, label = "Case Number")
  shown <- c("case", "zresid")
  if (inherits(scene$order, "formula")) {
    axis <- observation_times(scene, values)
    values$order <- axis$values
    values <- lapply(values, `[`, order(axis$values))
    shown <- c("case", "order", "zresid")
  }
  at <- draw_residuals(scene, values, values$order %||% values$case, "Sequence Chart", axis$label)
  if (length(at) <= 300) graphics::lines(at, values$zresid, col = faded(plot_colours$case, 0.4))
  list2DF(values[shown])
}

# The `values` and `label` of the variable that `order` names, for the cases that were `used`.
observation_times <- function(scene, used) {
  name <- deparse1(scene$order[[2]])
  times <- supplied_variable(scene$fit, scene$order[[2]], scene$data)
  if (is.character(times$values) || NCOL(times$values) > 1) {
    refuse("`order` needs one column of numbers, dates or factor levels, and `{name}` is not.")
  }
  times$values <- on_rows(times$values, used$row)
  lacking <- used$case[is.na(times$values)]
  if (length(lacking) > 0) {
    refuse("`{name}` is missing for {name_cases(lacking)}. Every case needs a place in the order.")
  }
  times
}

plot_predictors <- function(scene) {
  values <- used_statistics(scene$fit, "zresid")
  variables <- plotted_variables(scene$frame, chosen_variables(scene))
  main <- if (length(variables) == 1) "Residuals Against a Predictor" else ""
  names <- setNames(nm = names(variables))
  draw_pages(names, scene, "Residuals Against Each Predictor", function(name, scene) {
    x <- variables[[name]]$values[values$row]
    codes <- axis_codes(scene$frame, name, x)
    # In a small panel, a scale's numbers say more than the stumps of its labels.
    if (length(variables) > 1 && is.numeric(x) && length(codes) > 2) codes <- NULL
    draw_residuals(scene, values, x, main, variables[[name]]$label, codes)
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
    along <- seq(graphics::par("usr")[1], graphics::par("usr")[2], length.out = 50)
    slope <- paste("B =", format_numbers(b[[name]], style = "estimate"))
    legend <- draw_legend(c(x, along), c(y, b[[name]] * along), slope, x.intersp = 0)
    flag_outliers(scene, values, x, y, avoid = legend)
    list2DF(list(case = values$case, x = x, y = y))
  })
}

plot_matrix <- function(scene) {
  names <- c(names(scene$frame)[1], chosen_variables(scene))
  draw_matrix(scene$frame, names, scene$style, limited = is.null(scene$terms))
}
