# The first imputation's `report`, with the pooled `coefficients` and `models`.
study_pooled <- function(x, level = usual_level, vcov = NULL, labels = NULL, worded = FALSE) {
  reports <- lapply(x$fits, function(fit) {
    frame <- if (worded) in_words(whole_frame(fit), labels) else whole_frame(fit)
    times <- if (worded) paste("", sign_of("times"), "") else " * "
    new_report(fit, "bcov", level, vcov = vcov, times = times, frame = frame)
  })
  report <- reports[[1]]
  df <- Reduce(pmin, lapply(reports, `[[`, "df"))
  each <- lapply(reports, coefficient_statistics)
  across <- function(name, parts = each) do.call(cbind, lapply(parts, `[[`, name))
  keys <- each[[1]][c("model", "term", "column")]
  pooled <- pool_estimates(across("b"), across("se")^2, df[keys$model], level)
  r_squared <- apply(across("r_squared", lapply(reports, fit_statistics)), 1, pool_r_squared)
  earlier <- c(list(integer()), report$columns)
  tests <- function(columns) {
    bind_fields(Map(pooled_test, list(reports), seq_along(columns), columns, df))
  }
  change <- tests(Map(setdiff, report$columns, earlier[-length(earlier)]))
  list(
    report = report, m = length(reports),
    coefficients = c(keys, pooled, list(beta = rowMeans(across("beta")))),
    models = c(
      list(model = seq_along(df), r_squared = r_squared), tests(report$columns),
      list(r_squared_change = diff(c(0, r_squared))),
      setNames(change, paste0(names(change), "_change"))
    )
  )
}

pooled_test <- function(reports, model, columns, df) {
  if (length(columns) == 0) {
    return(list(f = NA, df1 = NA, df2 = NA, p = NA))
  }
  cells <- matrix_cells(columns)
  parts <- lapply(reports, function(report) {
    solution <- report$descriptions[[model]]$solution
    own <- match(columns, solution$columns)
    usual <- solution$inverse[own, own] * report$mse[model]
    covariance <- coefficient_covariances(report, model, cells[, 1], cells[, 2], usual)
    list(b = solution$b[own], covariance = matrix(covariance, length(own)))
  })
  pool_wald_test(do.call(cbind, lapply(parts, `[[`, "b")), lapply(parts, `[[`, "covariance"), df)
}

pooled_notes <- function(study) {
  report <- study$report
  c(
    sprintf("Estimates are pooled over %d imputations by Rubin's rules.", study$m),
    note_texts(list(robust_note(report, NULL, "Tests and intervals"))),
    subset_sentence(phrase = subset_text(report)), sample_sentences(report$frame, report$n)
  )
}

pooled_tables <- function(x, statistics, level = usual_level, vcov = NULL) {
  study <- study_pooled(x, level, vcov)
  builders <- list(model_summary = pooled_summary_table, coefficients = pooled_coefficients_table)
  build_tables(builders, statistics, study)
}

pooled_summary_table <- function(study) {
  tested <- function(spanner, suffix = "") {
    columns <- list(column("F"), count_column("df1"), column("df2", decimals = 1), p_column())
    setNames(
      lapply(columns, replace, "spanner", spanner), paste0(c("f", "df1", "df2", "p"), suffix)
    )
  }
  change <- "Change Statistics"
  is_stepped <- length(study$models$model) > 1
  columns <- c(list(r_squared = column("R Square")), tested(""), if (is_stepped) {
    c(
      list(r_squared_change = column("R Square Change", spanner = change)),
      tested(change, "_change")
    )
  })
  new_table(study$models, "Pooled Model Summary", list(model = stub("Model")), columns, c(
    context_notes(study$report), lapply(pooled_notes(study), remark)
  ))
}

pooled_coefficients_table <- function(study) {
  report <- study$report
  rows <- study$coefficients
  columns <- append(estimate_columns(report$level, "B"), list(beta = column("Beta")), 2)
  columns <- append(columns, list(df = column("df", decimals = 1)), 4)
  new_table(rows[names(rows) != "column"], "Pooled Coefficients",
    stubs = list(model = stub("Model"), term = stub(text = column_labels(report, rows$column))),
    columns = c(columns, list(fmi = column("Fraction Missing Info."))),
    notes = c(context_notes(report), coding_notes(report, rows))
  )
}
