# The tables of refit_without().

refit_tables <- function(x, statistics) {
  if (length(x$cases) == 0) {
    return(list(cases = nothing_flagged_table(x$cases)))
  }
  reports <- lapply(x[c("with", "without")], new_report, models = "last")
  titles <- c("All cases", paste("Without", name_cases(x$cases, 4)))
  choose_tables(statistics = statistics, list(
    model_summary = refit_summary_table(reports, titles),
    coefficients = refit_coefficients_table(reports, titles, x$changes)
  ))
}

nothing_flagged_table <- function(cases) {
  note <- remark("No case is flagged, so there is nothing to compare. Name some with `cases`.")
  new_table(list(case = cases), "Flagged Cases",
    stubs = list(case = stub()), columns = list(), notes = list(note)
  )
}

refit_summary_table <- function(reports, titles) {
  rows <- bind_fields(lapply(reports, function(report) {
    statistics <- lapply(fit_statistics(report)[-1], `[`, report$models)
    c(list(n = report$n), statistics, model_tests(report)[c("f", "p")])
  }))
  new_table(c(list(fit = names(reports)), rows), "Model Summary With and Without the Cases",
    stubs = list(fit = stub(text = titles)),
    columns = list(
      n = count_column("N"), r_squared = column("R Square"),
      adj_r_squared = column("Adjusted R Square"),
      std_error = column("Std. Error of the Estimate", "estimate"), f = column("F"), p = p_column()
    ),
    notes = context_notes(reports$with)
  )
}

refit_coefficients_table <- function(reports, titles, changes) {
  columns_under <- function(title) {
    list(
      column("B", "estimate", spanner = title), column("Std. Error", "estimate", spanner = title),
      column("Beta", spanner = title), p_column(spanner = title)
    )
  }
  rows <- side_by_side_rows(reports)
  values <- c(rows$with, rows$without)
  columns <- c(columns_under(titles[1]), columns_under(titles[2]))
  names(values) <- names(columns) <- c(names(rows$with), paste0(names(rows$without), "_without"))
  unchanged <- if (length(changes) == 0) nothing_changes
  new_table(c(rows["term"], values), "Coefficients With and Without the Cases",
    stubs = list(term = stub(text = rows$label)), columns = columns,
    notes = lapply(c(unchanged, changes), remark)
  )
}
