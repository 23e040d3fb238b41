coefficients_table <- function(report) {
  rows <- coefficient_statistics(report)
  shown <- c(
    "model", "term", "b", "se", "beta", "t", "p", if (wants(report, "ci")) c("lower", "upper"),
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
      beta = column("Beta", spanner = "Standardized Coefficients"), t = column("t"), p = p_column(),
      lower = column("Lower Bound", "estimate", spanner = interval),
      upper = column("Upper Bound", "estimate", spanner = interval),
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

tolerance_column <- function(header) column(header, "estimate", spanner = "Collinearity Statistics")
vif_column <- function() column("VIF", spanner = "Collinearity Statistics")

beta_notes <- function(report, rows) {
  order <- c(0, attr(report$plan$terms, "order")[report$design$assign])[rows$column + 1]
  reversed <- rows$b * rows$zero_order < 0 & abs(rows$zero_order) >= .1 &
    (abs(rows$part) >= .1 | is_significant(rows$p, report$level))
  list(
    footnote(paste(
      "As in SPSS, this beta standardizes the product itself. It is not the coefficient of a",
      "product of standardized variables."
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

interval_title <- function(level) sprintf("%.1f%% Confidence Interval", 100 * level)
