# The decimals, columns and notes that APA tables and sentences share.

# Enough decimals to show one digit of the standard error, and two of an estimate larger than it.
apa_decimals <- function(estimate, se) {
  of_error <- decimals_for_two_digits(se)
  of_estimate <- decimals_for_two_digits(estimate)
  pmax(2, of_error - 1, ifelse(is.na(se) | se == 0, of_estimate, pmin(of_estimate, of_error)))
}

# A column in the units of the data, where a value can exceed 1 and so has a leading zero.
measure_column <- function(header, decimals, spanner = "") {
  c(column(header, apa_style(decimals), decimals, spanner), list(leading_zero = TRUE))
}

# Decimals stop growing at six, and there a tiny estimate needs E-notation not to look like zero.
apa_style <- function(decimals) if (any(decimals >= 5, na.rm = TRUE)) "estimate" else "fixed"

interval_columns <- function(level, decimals) {
  spanner <- paste(format_percent(level), "CI")
  list(
    lower = measure_column(italic("LL"), decimals, spanner),
    upper = measure_column(italic("UL"), decimals, spanner)
  )
}

star_levels <- c(alpha_of(usual_level), .01, .001)

star_notes <- function(p, column, levels = star_levels, rows = seq_along(p)) {
  stars <- rowSums(outer(p, levels, `<`))
  lapply(seq_along(levels), function(i) {
    footnote(
      paste0(italic("p"), " < ", sub("^0", "", levels[i]), "."), column, rows[which(stars == i)],
      strrep("*", i)
    )
  })
}

interval_legend <- function() {
  paste0(
    "CI = confidence interval; ", italic("LL"), " = lower limit; ", italic("UL"), " = upper limit"
  )
}

# A small share of variance gets a third decimal, so that it is not shown as none.
share_decimals <- function(share) 2 + (abs(share %||% 1) < .01) %in% TRUE

note_texts <- function(notes) sub("([^.])$", "\\1.", unlist(lapply(notes, `[[`, "text")))

describing_columns <- function(decimals) {
  list(
    n = count_column(italic("n")), mean = measure_column(italic("M"), decimals),
    sd = measure_column(italic("SD"), decimals)
  )
}

in_apa_style <- function(table, title = NULL) {
  layout <- attr(table, "layout")
  layout$title <- title %||% layout$title
  layout$style <- "apa"
  structure(
    as.data.frame(table), layout = layout, name = "apa", class = c("plumbline_table", "data.frame")
  )
}
