# What any analysis says of the cases that it used.

# How many cases were used, and what became of the others.
sample_notes <- function(frame, n, pairwise = FALSE) {
  dropped <- attr(frame, "dropped") %||% (length(attr(frame, "na.action")) + c(0, nrow(frame)))
  weightless <- sum(row_weights(frame) == 0)
  substituted <- sum(attr(frame, "substituted"))
  lapply(c(
    subset_sentence(frame),
    if (dropped[1] > 0) {
      sprintf(
        "%s of %s cases %s left out for missing values.", format_count(dropped[1]),
        format_count(dropped[2]), if (dropped[1] == 1) "was" else "were"
      )
    },
    if (weightless > 0) {
      noun <- if ("(frequencies)" %in% names(frame)) "Rows" else "Cases"
      sprintf("%s left out for a weight of zero: %s.", noun, format_count(weightless))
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

# How `subset`, as it was written, picked the cases.
subset_phrase <- function(subset) {
  if (is.null(subset)) {
    NULL
  } else if (is.symbol(subset) || is_call_to(subset, "$")) {
    paste("selected by", deparse1(subset))
  } else if (is.call(subset) && !is_call_to(subset, c(":", "-", "c", "seq", "sample"))) {
    paste("for which", condition_words(subset))
  } else {
    "in selected rows"
  }
}

subset_sentence <- function(frame, phrase = subset_phrase(attr(frame, "subset"))) {
  if (!is.null(phrase)) paste("Only cases", phrase, "were analysed.")
}

argument_label <- function(frame, name) {
  expression <- attr(frame, "expressions")[[name]]
  if (is.symbol(expression)) {
    return(variable_labels(frame, name))
  }
  if (is.call(expression)) deparse1(expression) else "the given values"
}

sample_sentences <- function(frame, n, pairwise = FALSE) {
  sentences <- note_texts(sample_notes(frame, n, pairwise))
  sub("^([0-9,]+) of ([0-9,]+) cases", "Of \\2 cases, \\1", sentences)
}
