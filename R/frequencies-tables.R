most_listed_values <- 200

frequencies_tables <- function(x, statistics) {
  keywords <- c(names(statistic_columns(0)), "percentiles")
  whole <- c("all", "default", "statistics", "frequencies", "counts")
  check_choice(statistics, c(whole, keywords), several = TRUE)
  shown <- if (any(c("all", "statistics") %in% statistics)) keywords else statistics
  if ("default" %in% statistics && any(has_many_values(x))) {
    shown <- c(shown, "mean", "median", "sd", "minimum", "maximum")
  }
  list(
    statistics = if (!identical(statistics, "frequencies")) tally_statistics_table(x, shown),
    frequencies = if (any(whole[-c(3, 5)] %in% statistics)) value_counts_table(x)
  )
}

has_many_values <- function(x) lengths(lapply(x$tallies, `[[`, "n")) > most_listed_values

tally_statistics_table <- function(x, shown) {
  names <- names(x$tallies)
  decimals <- vapply(names, variable_decimals, 0, frame = x$frame)
  percentiles <- percentile_columns(x$percentiles, decimals)
  rows <- bind_fields(lapply(x$tallies, function(tallied) {
    counted <- list(valid = sum(tallied$n), missing = round(x$n - sum(tallied$n), 8))
    if (!is.numeric(tallied$values)) tallied <- tally(double())
    described <- c(describe_tally(tallied), modes = sum(tallied$n == max(tallied$n, 0)))
    found <- setNames(as.list(percentiles_of(tallied, x$percentiles)), names(percentiles))
    c(counted, described[names(described) != "n"], found)
  }))
  columns <- statistic_columns(decimals)
  columns <- c(
    list(valid = count_column("N Valid"), missing = count_column("N Missing")),
    columns[names(columns) %in% shown], if ("percentiles" %in% shown) percentiles
  )
  notes <- c(
    list(footnote("Multiple modes exist. The smallest is shown.", "mode", which(rows$modes > 1))),
    sample_notes(x$frame, x$n)
  )
  new_table(c(list(term = names), rows[names(rows) != "modes"]), "Statistics", list(), columns,
    notes = notes, spread = spread("term", variable_labels(x$frame, names), names(columns))
  )
}

value_counts <- function(x, name) {
  tallied <- x$tallies[[name]]
  valid <- sum(tallied$n)
  rows <- function(status, values, n, is_value = TRUE, reached = NA) {
    labels <- if (is_value) shown_values(x$frame, name, values) else values
    lapply(list(
      term = name, status = status, value = as.character(values), label = labels, n = n,
      percent = 100 * n / x$n, valid_percent = if (status == "valid") 100 * n / valid else NA,
      cumulative_percent = 100 * reached / valid
    ), rep_len, length(n))
  }
  codes <- x$codes[[name]]
  blank <- round(x$n - valid - sum(codes$n), 8)
  gaps <- length(codes$n) + (blank > 0)
  bind_fields(list(
    if (!has_many_values(x)[[name]]) rows(
      "valid", tallied$values, tallied$n, TRUE, tallied$reached
    ),
    rows("valid", "Total", valid, FALSE),
    if (length(codes$n) %in% seq_len(most_listed_values)) rows("missing", codes$values, codes$n),
    if (blank > 0) rows("missing", "System", blank, FALSE),
    if (gaps > 1) rows("missing", "Total", x$n - valid, FALSE),
    if (gaps > 0) rows("total", "", x$n, FALSE)
  ))
}

# A number is shown to seven digits, unless it has a label.
shown_values <- function(frame, name, values) {
  texts <- as.character(values)
  labels <- value_labels(frame, name, texts)
  if (is.numeric(values)) ifelse(
    labels == texts, trimws(formatC(values, 7, 1, "fg")), labels
  ) else labels
}

value_counts_table <- function(x) {
  rows <- bind_fields(lapply(names(x$tallies), value_counts, x = x))
  labels <- setNames(variable_labels(x$frame, names(x$tallies)), names(x$tallies))
  new_table(rows[names(rows) != "label"], "Frequencies",
    stubs = list(
      term = stub(text = unname(labels[rows$term])), status = stub(text = capitalise(rows$status)),
      value = stub(text = rows$label)
    ),
    columns = list(
      n = count_column("Frequency"), percent = percent_column(),
      valid_percent = percent_column("Valid Percent"),
      cumulative_percent = percent_column("Cumulative Percent")
    ),
    notes = lapply(unname(many_values_sentences(x)), remark)
  )
}

many_values_sentences <- function(x) {
  many <- x$tallies[has_many_values(x)]
  sprintf(
    "%s has %s different values, too many to list. To count ranges of them, use cut().",
    variable_labels(x$frame, names(many)), format_count(lengths(lapply(many, `[[`, "n")))
  )
}
