# The cases' statistics that several checks share, or the reason why there are none.
gather_evidence <- function(report) {
  fit <- report$fit
  if (!has_rows(fit)) {
    return(list(lacking = no_cases_reason))
  }
  if (final_sse(fit) == 0 || fit$df.residual < 4) {
    return(list(lacking = "The fit is perfect, or has too few cases to judge."))
  }
  values <- report$cases
  if (anyNA(values$zresid)) values <- lapply(values, `[`, !is.na(values$zresid))
  if (length(values$case) < fit$rank + 4) {
    return(list(lacking = "Too few cases have every variable."))
  }
  add_error_evidence(c(values, list(n = sum(values$counts %||% length(values$case)))), report)
}

add_error_evidence <- function(evidence, report) {
  evidence$shape <- summarise_vector(evidence$zresid, evidence$counts)
  evidence$shapiro <- shapiro_test(evidence)
  some_left_out <- length(evidence$row) < nrow(report$frame)
  evidence$frame <- if (some_left_out) take_rows(report$frame, evidence$row) else report$fit$model
  evidence$columns <- utils::head(row_set(report$fit, evidence$frame)$columns, -1)
  evidence
}

shapiro_test <- function(evidence) {
  counts <- evidence$counts %||% 1
  if (evidence$n <= 5000 && all(counts == round(counts)) && evidence$shape$sd > 1e-8) {
    shapiro.test(rep(evidence$zresid, counts))
  }
}

# The used `rows` in their order of observation, or NULL if none is declared.
observation_order <- function(fit, order, rows) {
  if (is.null(order) || isFALSE(order)) {
    return(NULL)
  }
  if (isTRUE(order)) {
    return(seq_along(rows))
  }
  check_formula(order, 1, "~ time, or TRUE for the rows' own order")
  times <- case_clusters(fit, order, "order")
  do.call(base::order, unname(lapply(times, `[`, rows)))
}
