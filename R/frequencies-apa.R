frequencies_apa_table <- function(x, labels = NULL) {
  x$frame <- in_words(x$frame, labels)
  table <- value_counts_table(x)
  layout <- attr(table, "layout")
  layout$stubs$term$header <- "Variable"
  layout$columns <- list(
    n = count_column(italic("n")), percent = percent_column("%"),
    valid_percent = percent_column("Valid %")
  )
  add_notes(structure(table, layout = layout), sample_notes(x$frame, x$n))
}

frequencies_sentences <- function(x, labels = NULL) {
  x$frame <- in_words(x$frame, labels)
  sentences <- lapply(names(x$tallies), function(name) {
    c(categories_sentence(x, name), gaps_sentence(x, name))
  })
  list(c(unlist(sentences), sample_sentences(x$frame, x$n)))
}

most_worded_values <- 6

categories_sentence <- function(x, name) {
  tallied <- x$tallies[[name]]
  label <- variable_labels(x$frame, name)
  count <- length(tallied$n)
  if (count == 0) {
    return(sprintf("No case had a value for %s.", label))
  }
  shown <- utils::head(order(-tallied$n), if (count > most_worded_values) 3 else count)
  listed <- enumerate(sprintf(
    "%s (%s)", worded_levels(shown_values(x$frame, name, tallied$values[shown]), label),
    stated_count(tallied$n[shown], sum(tallied$n))
  ))
  if (count > most_worded_values && max(tallied$n) <= 1) {
    sprintf("No two cases had the same %s.", label)
  } else if (count > most_worded_values) {
    sprintf(
      "Of the %s values of %s, the most frequent included %s.", format_count(count), label, listed
    )
  } else {
    sprintf("For %s, the groups were %s.", label, listed)
  }
}

gaps_sentence <- function(x, name) {
  gaps <- round(x$n - sum(x$tallies[[name]]$n), 8)
  if (gaps > 0 && gaps < x$n) {
    cases <- paste(format_count(gaps), if (gaps == 1) "case" else "cases")
    sprintf("Values of %s were missing for %s.", variable_labels(x$frame, name), cases)
  }
}
