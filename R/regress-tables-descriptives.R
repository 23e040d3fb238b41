described_columns <- function(report) c(outcome_column(report), report$command_order)

regression_descriptives_table <- function(report) {
  columns <- described_columns(report)
  pairs <- report$pairs
  data <- list(
    term = column_names(report, columns), mean = pairs$means[columns], sd = pairs$sds[columns],
    n = diag(pairs$n)[columns]
  )
  new_descriptives_table(
    data, column_labels(report, columns), column_decimals(report, columns),
    context_notes(report, outcome = FALSE)
  )
}

regression_correlations_table <- function(report) {
  cells <- matrix_cells(described_columns(report))
  r <- report$pairs$r[cells]
  n <- report$pairs$n[cells]
  p <- replace(correlation_p(r, n - 2), cells[, 1] == cells[, 2], NA)
  new_table(
    list(
      term = column_names(report, cells[, 1]), with = column_names(report, cells[, 2]),
      r = r, p_one_tailed = p / 2, p = p, n = n
    ),
    "Correlations",
    stubs = list(term = stub(text = column_labels(report, cells[, 1]))),
    columns = list(
      r = column("Pearson Correlation"), p_one_tailed = p_column("Sig. (1-tailed)"),
      p = p_column("Sig. (2-tailed)"), n = count_column("N")
    ),
    notes = context_notes(report, outcome = FALSE),
    spread = spread("with", column_labels(report, cells[, 2]), c("r", "p_one_tailed", "p", "n"))
  )
}
