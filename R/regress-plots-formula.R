plot_formula <- function(scene, formula) {
  check_formula(formula, 2, "cook ~ lever", "which")
  if (is_call_to(formula[[3]], c("+", "*", ":"))) {
    refuse("A plot takes one variable on each side of ~.")
  }
  values <- used_statistics(scene$fit, "zresid")
  y <- formula_axis(scene, formula[[2]], values)
  x <- formula_axis(scene, formula[[3]], values)
  y_name <- deparse1(formula[[2]])
  check_numeric(y$values, y_name, "The left side of a plot")
  if (tolower(y_name) == "zresid") {
    draw_residuals(scene, values, x$values, "Scatterplot", x$label)
  } else {
    at <- draw_scatter(scene, x$values, y$values, "Scatterplot", x$label, y$label)
    if (endsWith(tolower(y_name), "resid")) graphics::abline(h = 0)
    flag_outliers(scene, values, at, y$values)
  }
  list2DF(list(case = values$case, x = x$values, y = y$values))
}

# The `values` and `label` of one side of the formula: a case statistic, or else a variable.
formula_axis <- function(scene, expression, used) {
  name <- variable_names(list(expression))
  # SPSS writes the statistics in capitals.
  if (name %in% toupper(names(case_statistic_labels))) name <- tolower(name)
  if (name == "case" || statistic_family(name) %in% names(case_statistic_labels)) {
    return(statistic_axis(scene$fit, name, used$case))
  }
  variable <- supplied_variable(scene$fit, expression, scene$data)
  if (holds_several_variables(variable$values)) {
    refuse("`{name}` has several columns. Plot one of them, as in {name}[, 1].")
  }
  list(values = on_rows(variable$values, used$row), label = variable$label)
}

statistic_axis <- function(fit, name, cases) {
  statistics <- case_statistics(fit, if (name == "case") "pred" else name)
  values <- statistics[[name]][cases] %||% refuse("Name one coefficient: {name}_<term>.")
  family <- statistic_family(name)
  family_label <- c(case = "Case Number", case_statistic_labels)[[family]]
  term <- substring(name, nchar(family) + 2)
  list(values = values, label = trimws(paste(family_label, term)))
}

# The name without its term, as "dfbeta" of "dfbeta_age".
statistic_family <- function(name) sub("^(dfbeta|sdbeta)_.*", "\\1", name)
