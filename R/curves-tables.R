curve_formulas <- alist(
  linear = y ~ x, logarithmic = y ~ log(x), inverse = y ~ I(1 / (x)), quadratic = y ~ x + I(x^2),
  cubic = y ~ x + I(x^2) + I(x^3), compound = log(y) ~ x, power = log(y) ~ log(x),
  s = log(y) ~ I(1 / (x)), growth = log(y) ~ x, exponential = log(y) ~ x
)

curves_tables <- function(x, statistics) {
  equations <- structure(list(),
    groups = list(curve = names(x$fits)), labels = list(curve = capitalise(names(x$fits))),
    headers = ""
  )
  builders <- lapply(setNames(nm = c("model_summary", "anova", "coefficients")), function(name) {
    function(x) {
      stack_tables(lapply(x$fits, function(fit) output_tables(fit, name)[[name]]), equations)
    }
  })
  builders <- c(list(curves = curves_table), if (!identical(statistics, "default")) builders)
  build_tables(builders, statistics, x)
}

is_of_logarithm <- function(x) {
  vapply(curve_formulas[names(x$fits)], function(own) is.call(own[[2]]), NA, USE.NAMES = FALSE)
}

curve_rows <- function(x) {
  bind_fields(Map(function(fit, curve) {
    report <- new_report(fit)
    b <- unname(coef(fit))[1:4]
    raised <- c(curve %in% c("compound", "power", "exponential"), curve == "compound", FALSE, FALSE)
    c(
      list(curve = curve), fit_statistics(report)["r_squared"], model_tests(report),
      setNames(as.list(ifelse(raised, exp(b), b)), c("constant", "b1", "b2", "b3"))
    )
  }, x$fits, names(x$fits)))
}

# The labels of the outcome and the predictor.
curve_labels <- function(x, labels = NULL) {
  names <- variable_names(x$sides)
  check_labels(labels, names)
  frame <- whole_frame(x$fits[[1]])
  label <- function(name) as.list(labels)[[name]] %||% source_label(frame, name)
  vapply(names, label, "", USE.NAMES = FALSE)
}

curves_table <- function(x, labels = NULL) {
  rows <- curve_rows(x)
  estimates <- c(constant = "Constant", b1 = "b1", b2 = "b2", b3 = "b3")
  estimates <- estimates[!vapply(rows[names(estimates)], function(b) all(is.na(b)), NA)]
  columns <- c(
    list(r_squared = column("R Square")), f_test_columns("F"),
    lapply(estimates, column, "estimate", spanner = "Parameter Estimates")
  )
  names <- curve_labels(x, labels)
  report <- new_report(x$fits[[1]])
  remarks <- c(
    sprintf("The outcome is %s, and the predictor %s.", names[1], names[2]),
    subset_sentence(phrase = subset_text(report))
  )
  new_table(rows, "Model Summary and Parameter Estimates",
    stubs = list(curve = stub("Equation", capitalise(rows$curve))), columns = columns,
    notes = c(
      list(footnote("This is of the outcome's logarithm.", "r_squared", which(is_of_logarithm(x)))),
      lapply(remarks, remark), sample_notes(report$frame, report$n)
    )
  )
}
