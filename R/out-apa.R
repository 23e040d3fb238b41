# The decimals, columns and notes that APA tables and sentences share.

# Enough decimals to show one digit of the standard error, and two of an estimate larger than it.
apa_decimals <- function(estimate, se, digits = NULL) {
  if (!is.null(digits)) {
    return(rep(digits, length(estimate)))
  }
  of_error <- decimals_for_two_digits(se, 30)
  of_estimate <- decimals_for_two_digits(estimate, 30)
  exact <- ifelse(of_estimate > 12, 0, of_estimate)
  pmax(2, of_error - 1, ifelse(is.na(se) | se == 0, exact, pmin(of_estimate, of_error)))
}

# A column in the units of the data, where a value can exceed 1 and so has a leading zero.
measure_column <- function(header, decimals, spanner = "") {
  c(column(header, "fixed", decimals, spanner), list(leading_zero = TRUE))
}

interval_columns <- function(level, decimals) {
  spanner <- paste(format_percent(level), "CI")
  list(
    lower = measure_column(italic("LL"), decimals, spanner),
    upper = measure_column(italic("UL"), decimals, spanner)
  )
}

star_levels <- c(alpha_of(usual_level), .01, .001)

stars_at <- function(level) c(alpha_of(level), star_levels[-1][star_levels[-1] < alpha_of(level)])

star_notes <- function(p, column, levels = star_levels, rows = seq_along(p)) {
  stars <- rowSums(outer(p, levels, `<`))
  lapply(seq_along(levels), function(i) {
    footnote(
      paste0(italic("p"), " < ", bare_number(levels[i]), "."), column, rows[which(stars == i)],
      strrep("*", i)
    )
  })
}

interval_legend <- function() {
  paste0(
    "CI = confidence interval; ", italic("LL"), " = lower limit; ", italic("UL"), " = upper limit"
  )
}

# A share of variance near none or all gets a third decimal, so that it is not shown as that.
share_decimals <- function(share) 2 + (abs(abs(share %||% .5) - .5) > .49) %in% TRUE

note_texts <- function(notes) sub("([^.])$", "\\1.", unlist(lapply(notes, `[[`, "text")))

describing_columns <- function(decimals) {
  list(
    n = count_column(italic("n")), mean = measure_column(italic("M"), decimals),
    sd = measure_column(italic("SD"), decimals)
  )
}

in_apa_style <- function(table, title = NULL, number = NULL, digits = NULL) {
  layout <- attr(table, "layout")
  layout$title <- title %||% layout$title
  layout$number <- number %||% layout$number
  layout$style <- "apa"
  layout$columns <- lapply(layout$columns, function(column) {
    if (column$style == "p") column$style <- "apa_p"
    is_measure <- column$style %in% c("fixed", "estimate", "adaptive") && any(column$decimals > 0)
    if (!is.null(digits) && isTRUE(is_measure)) column$decimals <- digits
    column
  })
  structure(
    as.data.frame(table), layout = layout, name = "apa", class = c("plumbline_table", "data.frame")
  )
}

# `labels` name the table's columns, or the variables in its rows.
relabel_table <- function(x, labels = NULL) {
  layout <- attr(x, "layout")
  headers <- vapply(c(layout$stubs, layout$columns), `[[`, "", "header")
  check_labels(labels, c(headers, x[["term"]]))
  relabel <- function(text, keys = text) unname(ifelse(keys %in% names(labels), labels[keys], text))
  for (part in c("stubs", "columns")) {
    layout[[part]] <- lapply(
      layout[[part]], function(own) replace(own, "header", relabel(own$header))
    )
  }
  if (!is.null(layout$stubs$term)) layout$stubs$term$text <- relabel(stub_text(x, "term"), x$term)
  structure(x, layout = layout)
}

check_table_number <- function(number) {
  if (is.character(number)) check_string(number) else check_number(number, 1)
}
