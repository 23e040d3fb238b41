# The footnotes that a regression's tables share.

# What every table says about the outcome and about how the cases were used.
context_notes <- function(report, outcome = TRUE, subset = "Selecting only cases for which") {
  lapply(c(
    if (outcome) paste("Dependent Variable:", outcome_label(report)),
    if (report$constant == 0 && outcome) "Linear Regression through the Origin",
    if ("(weights)" %in% names(report$frame)) {
      paste(
        "Weighted Least Squares Regression - Weighted by", argument_label(report$frame, "(weights)")
      )
    },
    if (!is.null(subset_text(report))) paste(subset, subset_text(report))
  ), footnote)
}

# The condition that selected the cases, unless they were picked by number.
subset_text <- function(report) {
  subset <- report$fit$call$subset
  group <- report$fit$call$group
  # A split's tables name the group already.
  if (is_call_to(subset, "&") && identical(subset[[3]], group)) subset <- subset[[2]]
  if (!identical(subset, group) && is.call(subset) && !is_call_to(subset, c(":", "-", "c"))) {
    gsub(" == ", " = ", deparse1(subset), fixed = TRUE)
  }
}

outcome_label <- function(report) {
  paste0(report$labels$outcome, if (!is.null(report$fit$offset)) ", less the offset")
}

argument_label <- function(frame, name) {
  expression <- attr(frame, "expressions")[[name]]
  if (is.symbol(expression)) {
    return(variable_labels(frame, name))
  }
  if (is.call(expression)) deparse1(expression) else "the given values"
}

# A "Predictors:" footnote on one row for each model. A long path lists only what each step changed.
predictor_notes <- function(report, column, rows, models = seq_along(report$columns),
                            heading = "Predictors:") {
  if (length(models) > most_detailed_models) {
    return(list(remark("The predictors of each model are in Variables Entered/Removed.")))
  }
  Map(function(model, rows) {
    labels <- c(
      if (report$constant == 1) "(Constant)",
      report$labels$terms[terms_of_columns(report, report$columns[[model]])]
    )
    footnote(paste(heading, if (length(labels) > 0) list_labels(labels) else "none"), column, rows)
  }, models, rows)
}

list_labels <- function(labels, most = 60) {
  if (length(labels) > most + 1) enumerate(labels, most) else paste(labels, collapse = ", ")
}

# How many cases were used, and what became of the others.
sample_notes <- function(frame, n, pairwise = FALSE) {
  dropped <- attr(frame, "dropped") %||% (length(attr(frame, "na.action")) + c(0, nrow(frame)))
  weightless <- sum(row_weights(frame) == 0)
  substituted <- sum(attr(frame, "substituted"))
  lapply(c(
    if (dropped[1] > 0) {
      sprintf(
        "%s of %s cases %s left out for missing values.", format_count(dropped[1]),
        format_count(dropped[2]), if (dropped[1] == 1) "was" else "were"
      )
    },
    if (weightless > 0) {
      sprintf("Cases left out for a weight of zero: %s.", format_count(weightless))
    },
    if (substituted > 0) {
      sprintf("Missing values replaced by their variable's mean: %s.", format_count(substituted))
    },
    if (pairwise) sprintf("Pairwise deletion: the tests use the smallest N, %s.", format_count(n)),
    if ("(frequencies)" %in% names(frame)) {
      sprintf("Cases are weighted by %s.", argument_label(frame, "(frequencies)"))
    }
  ), remark)
}

# Why some models have no tests.
untestable_notes <- function(report, models = seq_along(report$columns)) {
  df <- report$df[models]
  list(
    if (any(df <= 0)) {
      remark("There are as many coefficients as cases, so nothing is left to test them against.")
    },
    if (any(df > 0 & report$steps$sse[models] == 0)) {
      remark("The fit is perfect, so there is no error to test against and the tests are blank.")
    }
  )
}

selection_note <- function(report) {
  if (selects(report$state$plan)) {
    remark("The same data chose the terms and tests them, so these p values are too small.")
  }
}
