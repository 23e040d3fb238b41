coefficients_table <- function(report) {
  rows <- coefficient_statistics(report)
  if (has_z_scored_betas(report)) rows$beta_z <- z_scored_coefficients(report, rows)
  shown <- c(
    "model", "term", "b", "se", "beta", intersect("beta_z", names(rows)), "t", "p",
    if (wants(report, "ci")) c("lower", "upper"),
    if (wants(report, "sizes")) c("beta_lower", "beta_upper"),
    if (wants(report, "zpp")) c("zero_order", "partial", "part", "part_squared"),
    if (wants(report, "tol")) c("tolerance", "vif")
  )
  raw <- "Unstandardized Coefficients"
  interval <- paste(interval_title(report$level), "for B")
  correlations <- "Correlations"
  new_table(rows[shown], "Coefficients",
    stubs = list(model = stub("Model"), term = stub(text = column_labels(report, rows$column))),
    columns = list(
      b = column("B", "estimate", spanner = raw),
      se = column("Std. Error", "estimate", spanner = raw),
      beta = column("Beta", spanner = "Standardized Coefficients"),
      beta_z = column("From z Scores", spanner = "Standardized Coefficients"), t = column("t"),
      p = p_column(),
      lower = column("Lower Bound", "estimate", spanner = interval),
      upper = column("Upper Bound", "estimate", spanner = interval),
      beta_lower = column("Lower Bound", spanner = sub("B$", "Beta", interval)),
      beta_upper = column("Upper Bound", spanner = sub("B$", "Beta", interval)),
      zero_order = column("Zero-order", spanner = correlations),
      partial = column("Partial", spanner = correlations),
      part = column("Part", spanner = correlations),
      part_squared = column("Part Squared", spanner = correlations),
      tolerance = tolerance_column("Tolerance"), vif = vif_column()
    ),
    notes = c(
      context_notes(report), coding_notes(report, rows), coded_number_notes(report, rows),
      beta_notes(report, rows),
      list(robust_note(report, "se", "Standard errors, t, Sig. and intervals")),
      list(left_out_note(report), selection_note(report)), untestable_notes(report, report$models)
    )
  )
}

has_z_scored_betas <- function(report) {
  terms <- report$plan$terms
  multiplied <- unlist(term_members(terms)[attr(terms, "order") > 1])
  report$constant == 1 && length(report$design$names) <= 200 &&
    any(variable_classes(terms)[multiplied] == "numeric")
}

tolerance_column <- function(header) column(header, "estimate", spanner = "Collinearity Statistics")
vif_column <- function() column("VIF", spanner = "Collinearity Statistics")

beta_notes <- function(report, rows) {
  order <- c(0, attr(report$plan$terms, "order")[report$design$assign])[rows$column + 1]
  reversed <- rows$b * rows$zero_order < 0 & abs(rows$zero_order) >= .1 &
    (abs(rows$part) >= .1 | is_significant(rows$p, report$level))
  list(
    footnote(paste(
      "As in SPSS, this beta standardizes the product itself, and so changes with the zero",
      "of its variables.",
      if (!is.null(rows$beta_z)) "For a size, read the coefficient from z-scored variables."
    ), "beta", which(order > 1)),
    footnote(paste(
      "A beta beyond 1 is not an error. It arises when correlated predictors offset one another",
      "(suppression)."
    ), "beta", which(abs(rows$beta) > 1 + 1e-9)),
    footnote(paste(
      "The sign is the reverse of the zero-order correlation's: holding the other predictors",
      "constant turns the relation round."
    ), "beta", which(reversed))
  )
}
