# The tables of a logistic regression's cases.

logistic_cases_table <- function(report) {
  frame <- report$frame
  used <- nrow(frame) - sum(row_counts(frame) == 0)
  selected <- nrow(frame) + length(attr(frame, "na.action"))
  # The other rows of the data may be other groups'.
  all <- if (is.null(report$fit$call$group)) attr(frame, "n_supplied")
  n <- c(
    `Included in Analysis` = used, `Missing Cases` = selected - used, `Selected Cases` = selected,
    `Unselected Cases` = all - selected, Total = all
  )
  new_table(
    list(cases = names(n), n = n, percent = 100 * n / c(rep(selected, 3), all, all)),
    "Case Processing Summary", list(cases = stub("Unweighted Cases")),
    list(n = count_column("N"), percent = column("Percent", decimals = 1)),
    sample_notes(frame, report$n)
  )
}

encoding_table <- function(report) {
  outcome <- logistic_outcome(report$fit)
  new_table(
    list(value = outcome$values, code = 0:1, n = outcome$counts), "Dependent Variable Encoding",
    list(value = stub("Original Value", outcome_labels(report))),
    list(code = count_column("Internal Value"), n = count_column("N")),
    list(footnote(sprintf("The event is that %s.", event_phrase(report)), "code", 2))
  )
}

codings_table <- function(report) {
  names <- names(Filter(function(levels) length(levels) > 1, report$design$levels))
  rows <- bind_fields(lapply(names, function(name) {
    coding <- factor_coding(report, name)
    levels <- report$design$levels[[name]]
    codes <- match(as.character(report$frame[[name]]), levels)
    at <- matrix_cells(seq_along(levels), seq_len(ncol(coding)))
    list(
      variable = rep(name, nrow(at)), level = levels[at[, 1]], parameter = at[, 2],
      n = count_by(codes, length(levels), row_counts(report$frame))[at[, 1]], coding = coding[at],
      label = named_levels_of(report$frame, name, levels)[at[, 1]]
    )
  }))
  if (is.null(rows)) {
    return(NULL)
  }
  labels <- variable_labels(report$frame, names)[match(rows$variable, names)]
  new_table(rows[names(rows) != "label"], "Categorical Variables Codings",
    list(variable = stub(text = labels), level = stub(text = rows$label)),
    list(n = count_column("Frequency"), coding = column("Coding")),
    spread = spread("parameter", sprintf("(%d)", rows$parameter), "coding", 2, "Parameter coding")
  )
}

# Block 0's tables say so, since they stand beside the others.
block_title <- function(title, models) if (models[1] == 0) paste("Block 0:", title) else title

classification_table <- function(report, predictions, models) {
  values <- logistic_outcome(report$fit)$values
  labels <- outcome_labels(report)
  rows <- bind_fields(lapply(models, function(model) {
    counts <- predictions$classification(model)
    list(
      model = rep(as.integer(model), 3), observed = c(values, "(Overall)"),
      predicted_0 = c(counts[, 1], NA), predicted_1 = c(counts[, 2], NA),
      percent_correct = 100 * c(diag(counts) / rowSums(counts), sum(diag(counts)) / sum(counts))
    )
  }))
  observed <- rep(c(labels, "Overall Percentage"), length(models))
  new_table(rows, block_title("Classification Table", models),
    list(model = stub("Step"), observed = stub(paste("Observed", report$labels$outcome), observed)),
    list(
      predicted_0 = count_column(labels[1], spanner = "Predicted"),
      predicted_1 = count_column(labels[2], spanner = "Predicted"),
      percent_correct = column("Percentage Correct", decimals = 1)
    ),
    list(footnote(paste("The cut value is", format_numbers(report$settings$cut))))
  )
}

logistic_casewise_table <- function(report, outliers) {
  values <- used_logistic_values(report$fit, c("pred", "resid", "zresid", "sresid"))
  rows <- lapply(values, `[`, which(abs(values$sresid) > outliers))
  group <- rows$pred > report$settings$cut
  shown <- function(event) outcome_labels(report)[1 + event]
  coded <- function(event) logistic_outcome(report$fit)$values[1 + event]
  table <- new_table(
    c(
      list(case = rows$case, observed = coded(rows$event), pred = rows$pred, pgroup = coded(group)),
      rows[c("resid", "zresid", "sresid")]
    ),
    "Casewise List", list(case = stub("Case")),
    list(
      observed = stub(paste("Observed", report$labels$outcome), shown(rows$event)),
      pred = column("Predicted"), pgroup = stub("Predicted Group", shown(group)),
      resid = column("Resid"), zresid = column("ZResid"), sresid = column("SResid")
    ),
    list(
      footnote("Misclassified.", "observed", which(group != rows$event), "**"),
      remark(sprintf(
        if (length(group) > 0) {
          "Cases with studentized residuals beyond %s are listed."
        } else {
          "No case has a studentized residual beyond %s."
        },
        outliers
      ))
    )
  )
  show_worst_cases(table, rows$sresid, outliers)
}
