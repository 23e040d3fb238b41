crosstab_tables <- function(x, statistics) {
  keywords <- names(crossed_columns(x))
  shown <- intersect(keywords, statistics)
  chosen <- c(setdiff(statistics, keywords), if (length(shown) > 0) "cells")
  if (length(shown) == 0) shown <- if ("all" %in% statistics) keywords else c("n", "row_percent")
  builders <- list(
    cases = crossed_cases_table, cells = function(x) crossed_cells_table(x, shown),
    tests = chi_squared_table, measures = association_table
  )
  build_tables(builders, chosen, x)
}

crossed_title <- function(x) paste(variable_labels(x$frame, x$names), collapse = " * ")

crossed_labels <- function(x, side) shown_values(x$frame, x$names[side], x$values[[side]])

whole_counts <- function(x) x$layers[[length(x$layers)]]$counts

crossed_scores <- function(x) if (all(vapply(x$values, is.numeric, NA))) x$values

crossed_cases_table <- function(x) {
  case_summary_table(
    count_cases(x$frame), x$total, list(term = crossed_title(x)), list(term = stub())
  )
}

crossed_columns <- function(x) {
  within <- paste("% within", variable_labels(x$frame, x$names))
  tenths <- function(header) measure_column(header, 1)
  list(
    n = count_column("Count"), expected = tenths("Expected Count"), row_percent = tenths(within[1]),
    column_percent = tenths(within[2]), total_percent = tenths("% of Total"),
    residual = tenths("Residual"), standardized = tenths("Standardized Residual"),
    adjusted = tenths("Adjusted Residual")
  )
}

# What `describe` finds in each layer's counts, as `data` with the `stubs` of its layers.
layered_rows <- function(x, describe) {
  found <- lapply(x$layers, function(layer) describe(layer$counts))
  field <- function(name) rep(vapply(x$layers, `[[`, "", name), lengths(lapply(found, `[[`, 1)))
  if (length(x$names) == 2) {
    return(list(data = found[[1]], stubs = list()))
  }
  header <- cell_name(variable_labels(x$frame, x$names[-(1:2)]))
  list(
    data = c(list(layer = field("value")), bind_fields(found)),
    stubs = list(layer = stub(header, field("label")))
  )
}

# Each cell row by row, with the margins last.
cell_statistics <- function(counts) {
  n <- unname(addmargins(counts))
  across <- n[, ncol(n)][row(n)]
  down <- n[nrow(n), ][col(n)]
  total <- sum(counts)
  expected <- across * down / total
  residual <- replace(n - expected, row(n) == nrow(n) | col(n) == ncol(n), NA)
  standardized <- residual / sqrt(expected)
  lapply(list(
    row = row(n), column = col(n), n = n, expected = expected, row_percent = 100 * n / across,
    column_percent = 100 * n / down, total_percent = 100 * n / total, residual = residual,
    standardized = standardized,
    adjusted = standardized / sqrt((1 - across / total) * (1 - down / total))
  ), function(values) c(t(matrix(replace(values, is.nan(values), NA), nrow(n)))))
}

crossed_cells_table <- function(x, shown) {
  rows <- layered_rows(x, cell_statistics)
  data <- rows$data
  labels <- Map(
    function(side, at) c(crossed_labels(x, side), "Total")[at], 1:2, data[c("row", "column")]
  )
  data[c("row", "column")] <- Map(function(values, at) {
    c(as.character(values), "Total")[at]
  }, x$values, data[c("row", "column")])
  headers <- variable_labels(x$frame, x$names)
  stubs <- c(rows$stubs, list(row = stub(headers[1], labels[[1]])))
  new_table(data, paste(crossed_title(x), "Crosstabulation"), stubs, crossed_columns(x)[shown],
    notes = sample_notes(x$frame, count_cases(x$frame)),
    spread = spread("column", labels[[2]], shown, length(stubs), headers[2])
  )
}

small_counts_sentence <- function(counts) {
  expected <- expected_counts(counts)
  expected <- expected[which(expected > 0)]
  sprintf(
    "%d of the %d cells had an expected count under 5; the lowest was %.2f.", sum(expected < 5),
    length(expected), min(expected, Inf)
  )
}

chi_squared_table <- function(x) {
  rows <- layered_rows(x, function(counts) contingency_tests(counts, crossed_scores(x)))
  names <- c(
    pearson = "Pearson Chi-Square", continuity = "Continuity Correction",
    likelihood_ratio = "Likelihood Ratio", fisher = "Fisher's Exact Test",
    linear = "Linear-by-Linear Association", n = "N of Valid Cases"
  )
  tests <- rows$data$test
  columns <- list(
    value = column("Value", decimals = 3 * (tests != "n")), df = count_column("df"),
    p = p_column("Asymptotic Significance (2-sided)"), exact_p = p_column("Exact Sig. (2-sided)"),
    exact_p_one_tailed = p_column("Exact Sig. (1-sided)")
  )[seq_len(3 + 2 * ("fisher" %in% tests))]
  notes <- Map(function(layer, row) {
    constant <- "There is no test, because a variable is constant."
    text <- if (is.na(rows$data$value[row])) constant else small_counts_sentence(layer$counts)
    footnote(text, "value", row)
  }, x$layers, which(tests == "pearson"))
  stubs <- c(rows$stubs, list(test = stub(text = unname(names[tests]))))
  new_table(rows$data, "Chi-Square Tests", stubs, columns, notes)
}

association_table <- function(x) {
  rows <- layered_rows(x, function(counts) association_measures(counts, crossed_scores(x)))
  names <- c(
    phi = "Phi", v = "Cramer's V", contingency = "Contingency Coefficient", pearson = "Pearson's R",
    spearman = "Spearman Correlation", n = "N of Valid Cases"
  )
  measures <- rows$data$measure
  stubs <- c(rows$stubs, list(measure = stub(text = unname(names[measures]))))
  new_table(rows$data, "Symmetric Measures", stubs, list(
    value = column("Value", decimals = 3 * (measures != "n")), t = column("Approximate T"),
    p = p_column("Approximate Significance")
  )[c(TRUE, "pearson" %in% measures, TRUE)])
}
