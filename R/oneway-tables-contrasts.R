# The planned contrasts of a one-way ANOVA.

contrast_coefficients_table <- function(x, level) {
  if (is.null(x$contrasts)) {
    return(NULL)
  }
  cells <- matrix_cells(seq_len(nrow(x$contrasts)), seq_len(ncol(x$contrasts)))
  new_table(
    list(
      contrast = rownames(x$contrasts)[cells[, 1]], group = x$groups$level[cells[, 2]],
      coefficient = x$contrasts[cells]
    ),
    "Contrast Coefficients",
    stubs = list(contrast = stub("Contrast")),
    columns = list(coefficient = column("Coefficient", "df")),
    spread = spread(
      "group", x$groups$label[cells[, 2]], "coefficient",
      spanner = variable_labels(x$frame)[2]
    )
  )
}

contrasts_table <- function(x, level) {
  if (is.null(x$contrasts)) {
    return(NULL)
  }
  rows <- test_contrasts(x$contrasts, x$groups, level)
  assumed <- c(equal = "Assumes equal variances", unequal = "Does not assume equal variances")
  unbalanced <- which(rep(abs(rowSums(x$contrasts)) > 1e-8, 2))
  decimals <- outcome_decimals(x)
  interval <- paste(format_percent(level), "Confidence Interval")
  new_table(rows, "Contrast Tests",
    stubs = list(
      variances = stub(text = unname(assumed[rows$variances])), contrast = stub("Contrast")
    ),
    columns = list(
      estimate = column("Value of Contrast", "estimate", decimals + 2),
      se = column("Std. Error", "estimate", decimals + 3),
      t = column("t"), df = column("df", "df"), p = p_column("Sig. (2-tailed)"),
      lower = column("Lower", "estimate", decimals + 2, interval),
      upper = column("Upper", "estimate", decimals + 2, interval)
    ),
    notes = list(
      outcome_note(x),
      footnote("The sum of the contrast coefficients is not zero.", "estimate", unbalanced)
    )
  )
}
