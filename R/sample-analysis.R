#' Describe the participants
#'
#' Gives the table and the sentences of a Method section. A measurement has its mean, SD and range.
#' A factor, text, a logical, and a number whose values are only two or all labelled have counts,
#' with percentages of those who answered.
#'
#' @param formula The variables, as in `~ age + gender`.
#' @inheritParams descriptive_table
#' @return A result with one table, `sample`. `plot()` draws each variable.
#' @examples
#' result <- sample_table(~ age + education, infert)
#' result
#' apa_report(result)
#' @export
sample_table <- function(formula, data = NULL, by = NULL, subset, frequencies) {
  tally_variables(formula, data, spelt_out(match.call()), by, list(), "plumbline_sample")
}

#' @rawNamespace S3method(analysis_of, plumbline_sample, sample_methods)
sample_methods <- function(x) {
  tables <- function(x, statistics) choose_tables(list(sample = participants_table(x)), statistics)
  new_analysis("a sample", tables, participants_apa_table, participants_sentences, frequencies_plot)
}

participant_rows <- function(x, name) {
  tallied <- x$tallies[[name]]
  valid <- sum(tallied$n)
  measures <- c("mean", "sd", "minimum", "maximum")
  rows <- function(value, label, n, percent = NA, described = describe_tally(tally(double()))) {
    own <- list(term = name, value = value, label = label, n = n, percent = percent)
    lapply(c(own, described[measures]), rep_len, length(n))
  }
  gaps <- round(x$n - valid, 8)
  bind_fields(list(
    if (x$measured[[name]]) {
      rows("", "", valid, NA, describe_tally(tallied))
    } else if (has_many_values(x)[[name]]) {
      rows("", paste(format_count(length(tallied$n)), "different values"), valid)
    } else {
      labels <- shown_values(x$frame, name, tallied$values)
      rows(as.character(tallied$values), labels, tallied$n, 100 * tallied$n / valid)
    },
    if (gaps > 0) rows(NA_character_, "Missing", gaps)
  ))
}

participants_table <- function(x, headers = c("N", "Mean", "Std. Deviation")) {
  rows <- bind_fields(lapply(names(x$tallies), participant_rows, x = x))
  decimals <- vapply(rows$term, variable_decimals, 0, frame = x$frame)
  new_table(rows[names(rows) != "label"], "Characteristics of the Sample",
    stubs = list(
      term = stub("Characteristic", variable_labels(x$frame, rows$term)),
      value = stub(text = rows$label)
    ),
    columns = list(
      n = count_column(headers[1]), percent = percent_column("%"),
      mean = measure_column(headers[2], 2), sd = measure_column(headers[3], 2),
      minimum = measure_column("Minimum", decimals), maximum = measure_column("Maximum", decimals)
    )[c(TRUE, any(!is.na(rows$percent)), rep(any(!is.na(rows$mean)), 4))],
    notes = c(
      list(remark(sprintf("N = %s. Percentages leave out missing values.", format_count(x$n)))),
      sample_notes(x$frame, x$n)
    )
  )
}

participants_apa_table <- function(x, labels = NULL) {
  x$frame <- in_words(x$frame, labels)
  participants_table(x, italic(c("n", "M", "SD")))
}

participants_sentences <- function(x, labels = NULL, digits = NULL) {
  x$frame <- in_words(x$frame, labels)
  sentences <- lapply(names(x$tallies), function(name) {
    worded <- if (x$measured[[name]] && sum(x$tallies[[name]]$n) > 1) {
      own <- describe_tally(x$tallies[[name]])
      decimals <- apa_decimals(own$sd, own$sd, digits)
      ends <- c(own$minimum, own$maximum)
      ends <- format_numbers(ends, decimals * any(ends %% 1 > 0), leading_zero = TRUE)
      sprintf(
        "Values of %s ranged from %s to %s (%s, %s).", variable_labels(x$frame, name), ends[1],
        ends[2],
        stated("M", own$mean, decimals), stated("SD", own$sd, decimals)
      )
    } else {
      categories_sentence(x, name)
    }
    c(worded, gaps_sentence(x, name))
  })
  size <- paste(format_count(x$n), if (x$n == 1) "participant" else "participants")
  list(c(sprintf("The sample had %s.", size), sample_sentences(x$frame, x$n), unlist(sentences)))
}
