correlations_apa_table <- function(x, level = usual_level, labels = NULL) {
  x$frame <- in_words(x$frame, labels)
  summary <- summarise_columns(.subset(check_unchanged(x$frame), x$names), row_counts(x$frame))
  size <- length(x$names)
  # Part correlations differ on the two sides of the diagonal, so both are shown.
  shown <- if (x$type == "part") !diag(size) else lower.tri(diag(size))
  r <- replace(x$pairs$r, !shown, NA)
  p <- correlation_p_values(x)
  numbers <- which(colSums(shown) > 0)
  values <- lapply(numbers, function(j) r[, j])
  columns <- lapply(as.character(numbers), column, decimals = 2)
  names(values) <- names(columns) <- paste0("r_", numbers)

  described <- describing_columns(apa_decimals(summary$sd, summary$sd))
  if (all(x$pairs$n == x$pairs$n[1])) {
    described$n <- NULL
    sample <- paste0(italic("N"), " = ", format_count(x$pairs$n[1]), ".")
  } else {
    sample <- "Each correlation uses the cases that have both variables."
  }
  remarks <- lapply(c(sample, subset_sentence(x$frame), note_texts(control_notes(x))), remark)
  labels <- paste0(seq_len(size), ". ", variable_labels(x$frame, x$names))
  data <- c(list(term = x$names), summary[c("n", "mean", "sd")], values)
  new_table(data, paste("Means, Standard Deviations and", correlations_title(x)),
    stubs = list(term = stub("Variable", labels)), columns = c(described, columns),
    notes = c(remarks, correlation_stars(replace(p, !shown, NA), names(columns), level))
  )
}

# The notes for all `columns`, with one star before two.
correlation_stars <- function(p, columns, level) {
  by_column <- lapply(
    seq_along(columns), function(j) star_notes(p[, j], columns[j], utils::head(stars_at(level), 2))
  )
  stars <- Filter(Negate(is.null), unlist(by_column, recursive = FALSE))
  stars[order(vapply(stars, function(note) nchar(note$mark), 0))]
}

most_reported_correlations <- 10

correlations_sentences <- function(x, level = usual_level, labels = NULL, digits = NULL) {
  x$frame <- in_words(x$frame, labels)
  rows <- correlation_matrix_table(x, "all")
  labels <- setNames(variable_labels(x$frame, x$names), x$names)
  # A part correlation is read along the first variable's row, and the others are symmetric.
  first <- match(rows$term, x$names)
  rows <- rows[first < match(rows$with, x$names) & (first == 1 | x$type != "part"), ]
  tested <- rows[!is.na(rows$p), ]
  found <- tested[is_significant(tested$p, level), ]
  shown <- found[utils::head(order(-abs(found$r)), most_reported_correlations), ]
  absent <- tested[!is_significant(tested$p, level), ]
  pair <- function(rows) paste(labels[rows$term], "and", labels[rows$with])
  test <- function(rows) {
    symbol <- c(
      pearson = italic("r"), partial = italic("pr"), part = italic("sr"), spearman = sign_of("rho"),
      kendall = sign_of("tau")
    )[[x$type]]
    df <- if (x$type == "kendall") "" else sprintf("(%s)", format_df(rows$df))
    r <- format_numbers(rows$r, digits %||% 2)
    sprintf("%s%s = %s, %s", symbol, df, r, p_phrase(rows$p, italic))
  }
  size <- size_word(shown$r, c(weakly = 0, moderately = .3, strongly = .5))
  direction <- paste(size, "and", ifelse(shown$r > 0, "positively", "negatively"))
  list(c(
    correlations_design(x, labels), sample_sentences(x$frame, max(rows$n)), alpha_sentence(level),
    if (nrow(shown) < nrow(found)) {
      sprintf(
        "Of the %d significant correlations, the %d strongest follow.", nrow(found), nrow(shown)
      )
    },
    # A name keeps its case, so one in lower case cannot open a sentence.
    sprintf(
      "%s%s were %s correlated, %s.", ifelse(grepl("^[a-z]", pair(shown)), "The variables ", ""),
      pair(shown), direction, test(shown)
    ),
    if (nrow(absent) > 3) {
      sprintf(
        "%s%d correlations were not significant.", if (nrow(found) > 0) "The other " else "All ",
        nrow(absent)
      )
    } else {
      sprintf("The correlation between %s was not significant, %s.", pair(absent), test(absent))
    },
    if (nrow(tested) < nrow(rows)) {
      sprintf(
        "Of the %d correlations, %d could not be tested.", nrow(rows), nrow(rows) - nrow(tested)
      )
    }
  ))
}

correlations_design <- function(x, labels) {
  n <- range(x$pairs$n[lower.tri(x$pairs$n)])
  sample <- paste(italic("N"), "=", paste(unique(format_count(n)), collapse = " to "))
  controls <- enumerate(variable_labels(x$frame, control_names(x)))
  kind <- capitalise(x$type)
  several <- length(labels) > 2
  paste0(
    if (several) paste(kind, "correlations were") else paste(
      "A", sub("^Part", "part", kind), "correlation was"
    ),
    " computed ", if (several) "among " else "between ", enumerate(labels), " (", sample, ")",
    switch(x$type,
      partial = paste(", controlling for", controls),
      part = sprintf(", with %s taken out of all but %s", controls, labels[1])
    ), "."
  )
}
