means_tables <- function(x, statistics, level = NULL, vcov = NULL) {
  study <- study_means(x, level, vcov)
  builders <- list(means = means_table, comparisons = pairwise_table, tests = univariate_table)
  build_tables(builders, statistics, study)
}

means_table <- function(study) {
  report <- study$report
  rows <- test_rows(report, study$rows)
  rows$mean <- rows$estimate
  columns <- estimate_columns(report$level, "Mean", "mean")[c("mean", "se", "lower", "upper")]
  new_probed_table(rows, "Estimated Marginal Means", study$shown, seq_along(rows$mean), columns, c(
    context_notes(report), lapply(c(held_sentence(study), outside_sentences(study$held)), remark),
    list(
      robust_note(report, "se", "Standard errors and intervals"),
      footnote("An empty cell leaves this mean with no estimate.", "mean", which(is.na(rows$mean)))
    )
  ))
}

pairwise_table <- function(study) {
  if (!study$size %in% 2:most_post_hoc_groups) {
    return(NULL)
  }
  report <- study$report
  rows <- compare_means(study)
  names <- focal_names(study)
  header <- toString(vapply(study$focal, `[[`, "", "label"))
  stubs <- list(
    i = stub(paste("(I)", header), names$labels[rows$i]),
    j = stub(paste("(J)", header), names$labels[rows$j])
  )
  rows[c("i", "j")] <- list(names$values[rows$i], names$values[rows$j])
  adjustment <- if (study$adjust == "lsd") "none (LSD)" else post_hoc_methods[[study$adjust]]$name
  new_probed_table(rows, "Pairwise Comparisons", study$given, rows$point,
    pair_columns(report$level, variable_decimals(report$frame, names(report$frame)[1])),
    after = stubs, notes = list(
      pair_stars(rows$p, report$level), robust_note(report, "se", "The tests"),
      footnote(sprintf("Adjustment for multiple comparisons: %s.", adjustment), "p"),
      footnote(
        "An empty cell leaves this with no estimate, and the adjustment does not count it.",
        "difference", which(is.na(rows$difference))
      )
    )
  )
}

univariate_table <- function(study) {
  if (study$size > 1) {
    rows <- test_families(study)
    columns <- c(anova_columns()[c("ss", "ms")], f_test_columns("F"))
    columns$partial_eta_squared <- column("Partial Eta Squared")
    new_probed_table(rows, "Univariate Tests", study$given, seq_along(rows$f), columns,
      notes = list(robust_note(study$report, "f", "The tests"), footnote(
        "This compares only the means that have an estimate.", "f", which(rows$df1 < study$size - 1)
      ))
    )
  }
}
