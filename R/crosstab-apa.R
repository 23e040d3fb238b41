crosstab_apa_table <- function(x, labels = NULL) {
  x$frame <- in_words(x$frame, labels)
  table <- crossed_cells_table(x, c("n", "row_percent"))
  names <- variable_labels(x$frame, x$names)
  attr(table, "layout")$title <- paste("Frequencies of", names[2], "by", enumerate(names[-2]))
  attr(table, "layout")$columns$n$header <- italic("n")
  table
}

crosstab_sentences <- function(x, level = usual_level, labels = NULL) {
  x$frame <- in_words(x$frame, labels)
  names <- variable_labels(x$frame, x$names)
  layers <- vapply(x$layers, `[[`, "", "label")
  openers <- sprintf("Where %s was %s, the", cell_name(names[-(1:2)]), layers)
  openers[length(layers)] <- if (length(layers) > 1) "Over all layers, the" else "The"
  shown <- if (length(layers) > 7) length(layers) else seq_along(layers)
  list(c(
    unlist(Map(function(layer, opener) {
      subject <- paste(opener, "association between", names[1], "and", names[2])
      association_sentences(x, layer$counts, subject, level)
    }, x$layers[shown], openers[shown])),
    sample_sentences(x$frame, count_cases(x$frame)), alpha_sentence(level)
  ))
}

association_sentences <- function(x, counts, subject, level) {
  tests <- contingency_tests(counts)
  if (is.na(tests$value[1])) {
    return(paste(subject, "could not be tested, because one of them did not vary."))
  }
  expected <- expected_counts(counts)
  small <- expected[expected > 0] < 5
  exact <- if (any(small) && "fisher" %in% tests$test) tests$exact_p[tests$test == "fisher"]
  test <- if (is.null(exact)) {
    stated_chi_squared(tests$value[1], tests$df[1], tests$p[1], sum(counts))
  } else {
    sprintf("by Fisher's exact test (%s), %s", stated("N", sum(counts), 0), p_phrase(exact, italic))
  }
  p <- exact %||% tests$p[1]
  size <- stated("V", association_measures(counts)$value[2], 2, leading_zero = FALSE)
  c(
    sprintf("%s was %s, %s, Cramer's %s.", subject, significant_or_not(p, level), test, size),
    if (is_significant(p, level)) excess_sentence(x, counts),
    if (is.null(exact) && (mean(small) > 0.2 || any(expected > 0 & expected < 1))) {
      paste("That test is only approximate:", small_counts_sentence(counts))
    }
  )
}

excess_sentence <- function(x, counts) {
  cells <- list2DF(cell_statistics(counts))
  cell <- cells[which.max(round(cells$adjusted, 8)), ]
  names <- variable_labels(x$frame, x$names)
  sprintf(
    "Most notably, where %s was \"%s\", %s was \"%s\" in %.1f%% of cases, against %.1f%% in all.",
    names[1],
    crossed_labels(x, 1)[cell$row], names[2], crossed_labels(x, 2)[cell$column], cell$row_percent,
    100 * sum(counts[, cell$column]) / sum(counts)
  )
}
