# How tables and sentences show the values of moderators, and the tests of effects.

probe_number <- function(probe, values) {
  whole <- all(values %% 1 == 0)
  decimals <- if (whole) 0 else max(2, decimals_for_two_digits(probe$sd, 30))
  format_numbers(values, decimals, leading_zero = TRUE)
}

# Each value as a table shows it.
probe_texts <- function(probe) {
  if (!is.null(probe$levels)) {
    return(probe$called)
  }
  numbers <- probe_number(probe, probe$at)
  ifelse(probe$called == "", numbers, sprintf("%s (%s)", numbers, probe$called))
}

# The `data` and `stubs` of some probes at some `places` among their values. A key has its
# variable's name, unless the table's `other` columns have that.
probe_keys <- function(probes, places, other) {
  names <- vapply(probes, `[[`, "", "name")
  names <- ifelse(names %in% other, paste0(names, "_value"), names)
  values <- function(probe, place) (probe$levels[probe$at] %||% probe$at)[place]
  shown <- function(probe, place) stub(probe$label, probe_texts(probe)[place])
  list(
    data = setNames(Map(values, probes, places), names),
    stubs = setNames(Map(shown, probes, places), names)
  )
}

# A table of `rows` that each belong to a `point` of the probes' grid.
new_probed_table <- function(rows, title, probes, point, columns, notes = list(), before = list(),
                             after = list()) {
  rows <- Filter(Negate(is.null), rows[c(names(before), names(after), names(columns))])
  keys <- probe_keys(probes, lapply(probe_grid(probes)$places, `[`, point), names(rows))
  stubs <- c(before, keys$stubs, after)
  stubs <- stubs[names(stubs) %in% c(names(rows), names(keys$data))]
  data <- c(rows, keys$data)
  new_table(data[union(names(stubs), names(data))], title, stubs, columns,
    notes = c(notes, lapply(outside_sentences(probes), remark))
  )
}

outside_sentences <- function(probes) {
  unlist(lapply(probes, function(probe) {
    if (any(probe$outside)) {
      values <- probe_number(probe, c(probe$range, probe$at[probe$outside]))
      sprintf(
        "The data has %s from %s to %s, so what is said of %s is extrapolation.", probe$label,
        values[1], values[2], enumerate(values[-(1:2)])
      )
    }
  }))
}

# "age was 31.20 (mean) and sex was male", for each point of the grid.
point_phrases <- function(probes, verb = "was") {
  phrase <- function(probe, place) paste(probe$label, verb, probe_texts(probe)[place])
  do.call(paste, c(unname(Map(phrase, probes, probe_grid(probes)$places)), sep = " and "))
}

estimate_columns <- function(level, header = "Effect", name = "b") {
  interval <- interval_title(level)
  c(setNames(list(column(header, "estimate")), name), list(
    se = column("Std. Error", "estimate"), t = column("t"), p = p_column(),
    lower = column("Lower Bound", "estimate", spanner = interval),
    upper = column("Upper Bound", "estimate", spanner = interval)
  ))
}

interval_title <- function(level) sprintf("%.1f%% Confidence Interval", 100 * level)

# The same table with APA's columns.
with_apa_estimates <- function(table, title, level, notes, header = italic("B"), name = "b") {
  decimals <- apa_decimals(table[[name]], table$se)
  layout <- attr(table, "layout")
  layout$title <- title
  layout$columns <- c(
    setNames(list(measure_column(header, decimals)), name),
    list(se = measure_column(italic("SE"), decimals)), interval_columns(level, decimals),
    list(t = measure_column(italic("t"), 2), p = p_column(italic("p")))
  )
  layout$columns <- layout$columns[names(layout$columns) %in% names(table)]
  layout$notes <- lapply(c(paste0(interval_legend(), "."), notes), remark)
  structure(table, layout = layout)
}

# An estimate with its interval and its t test.
stated_estimate <- function(rows, level, df, digits = NULL, name = "B", b = rows$b) {
  decimals <- apa_decimals(b, rows$se, digits)
  paste(
    stated(name, b, decimals), stated_interval(level, rows$lower, rows$upper, decimals),
    stated_t(rows$t, df, rows$p),
    sep = ", "
  )
}

with_contrast <- function(label, contrast) {
  ifelse(nzchar(contrast), sprintf("%s (%s)", label, contrast), label)
}
