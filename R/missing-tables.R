missing_tables <- function(x, statistics) {
  builders <- list(counts = gap_counts_table, patterns = patterns_table, little = little_table)
  build_tables(builders, statistics, x)
}

gap_counts <- function(x) {
  missing <- colSums(x$patterns * x$n)
  list(
    term = x$names, n = sum(x$n) - missing, missing = missing, percent = 100 * missing / sum(x$n)
  )
}

no_little_sentence <- function(x) sprintf("Little's test was not computed: %s.", x$little$reason)

gap_counts_table <- function(x, valid = "N") {
  new_table(gap_counts(x), "Missing Values",
    stubs = list(term = stub("Variable", variable_labels(x$frame, x$names))),
    columns = list(
      n = count_column(valid), missing = count_column("Missing"),
      percent = percent_column("% Missing")
    ),
    notes = c(lapply(no_little_sentence(x), remark), sample_notes(x$frame, sum(x$n)))
  )
}

most_listed_patterns <- 20

patterns_table <- function(x) {
  shown <- utils::head(order(-x$n), most_listed_patterns)
  listed <- function(names) {
    vapply(shown, function(i) sub("^$", "(none)", enumerate(names[x$patterns[i, ]])), "")
  }
  data <- list(lacking = listed(x$names), n = x$n[shown], percent = 100 * x$n[shown] / sum(x$n))
  rest <- if (length(x$n) > length(shown)) {
    remark(sprintf(
      "The other %s patterns have %s cases.", format_count(length(x$n) - length(shown)),
      format_count(sum(x$n[-shown]))
    ))
  }
  new_table(data, "Patterns of Missing Values",
    stubs = list(lacking = stub("Missing", listed(variable_labels(x$frame, x$names)))),
    columns = list(n = count_column("Cases"), percent = percent_column()), notes = list(rest)
  )
}

little_table <- function(x) {
  if (is.null(x$little$reason)) {
    unused <- variable_labels(x$frame, setdiff(x$names, x$little$names))
    new_table(x$little[c("chi_squared", "df", "p")], "Little's MCAR Test", list(),
      columns = list(chi_squared = column("Chi-Square"), df = count_column("df"), p = p_column()),
      notes = list(if (length(unused) > 0) {
        remark(sprintf("It leaves out what is constant or not numeric: %s.", enumerate(unused)))
      })
    )
  }
}

missing_apa_table <- function(x, labels = NULL) {
  x$frame <- in_words(x$frame, labels)
  gap_counts_table(x, italic("n"))
}

missing_sentences <- function(x, level = usual_level, labels = NULL) {
  x$frame <- in_words(x$frame, labels)
  counts <- gap_counts(x)
  n <- sum(x$n)
  lacking <- order(-counts$missing)[seq_len(sum(counts$missing > 0))]
  if (length(lacking) == 0) {
    return(list(sprintf("No values were missing (%s = %s).", italic("N"), format_count(n))))
  }
  complete <- sum(x$n[rowSums(x$patterns) == 0])
  listed <- sprintf(
    "%s (%s)", variable_labels(x$frame, x$names[lacking]), stated_count(counts$missing[lacking], n)
  )
  test <- x$little
  finding <- if (isTRUE(is_significant(test$p, level))) {
    "significant, %s, so the values do not appear to be missing completely at random."
  } else {
    "not significant, %s, which is consistent with values missing completely at random."
  }
  list(c(
    sprintf(
      "Of the %s cases, %s (%.1f%%) were complete. Values were missing for %s.", format_count(n),
      format_count(complete), 100 * complete / n, enumerate(listed, 5)
    ),
    if (is.null(test$reason)) {
      sprintf(
        paste("Little's test was", finding), stated_chi_squared(test$chi_squared, test$df, test$p)
      )
    },
    no_little_sentence(x), sample_sentences(x$frame, n), alpha_sentence(level)
  ))
}

missing_plot <- function(x, style = list()) {
  bars <- one_series(gap_counts(x)$percent)
  titles <- list(main = "Missing Values", x = "", y = "Percent of Cases")
  draw_bars(list(style = style), bars, titles, category_codes(variable_labels(x$frame, x$names)))
}
