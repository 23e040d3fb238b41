# Several regressions side by side.

models_apa_table <- function(x, level = usual_level, vcov = NULL, labels = NULL) {
  if (!all(vapply(x, inherits, NA, "plumbline"))) {
    refuse("A list must hold only fits of regress(), which then stand side by side.")
  }
  variables <- lapply(x, function(fit) c(names(whole_frame(fit)), all.vars(fit$terms)))
  check_labels(labels, unlist(variables))
  reports <- Map(function(fit, own) {
    apa_regression(fit, level, vcov, "last", labels[names(labels) %in% own])
  }, x, variables)
  titles <- names(x) %||% character(length(x))
  titles[!nzchar(titles)] <- paste("Model", seq_along(x))[!nzchar(titles)]
  coefficients <- lapply(reports, labelled_coefficients)
  all <- bind_fields(unname(coefficients))
  terms <- unique(all$term[order(all$term != "(Intercept)")])
  shares <- c(squared(italic("R")), paste("Adjusted", squared(italic("R"))))
  below <- c(r_squared = shares[1], adj_r_squared = shares[2], f = italic("F"), n = italic("N"))
  parts <- unname(
    Map(model_columns_of_table, reports, coefficients, titles, seq_along(x), list(terms))
  )
  joined <- function(part) unlist(lapply(parts, `[[`, part), recursive = FALSE)
  outcomes <- vapply(reports, outcome_label, "")
  stars <- joined("stars")
  new_table(
    c(list(term = c(terms, names(below))), joined("data")),
    paste("Regressions Predicting", enumerate(unique(outcomes))),
    stubs = list(term = stub("Predictor", unname(c(all$label[match(terms, all$term)], below)))),
    columns = joined("columns"),
    notes = c(
      lapply(models_notes(reports, coefficients, titles, outcomes), remark),
      stars[order(vapply(stars, function(note) nchar(note$mark), 0))]
    )
  )
}

labelled_coefficients <- function(report) {
  rows <- coefficient_statistics(report)
  rows$label <- replace(column_labels(report, rows$column), rows$column == 0, "Constant")
  rows
}

# One model's B, SE and beta for all the `terms`, with its fit under B.
model_columns_of_table <- function(report, rows, title, position, terms) {
  at <- match(terms, rows$term)
  fit <- lapply(fit_statistics(report), `[`, length(report$columns))
  test <- model_tests(report)
  decimals <- c(apa_decimals(rows$b, rows$se)[at], 2, 2, 2, 0)
  blank <- rep(NA, 4)
  keys <- paste0(c("b_", "se_", "beta_"), position)
  b <- c(rows$b[at], fit$r_squared, fit$adj_r_squared, test$f, report$n)
  b_column <- measure_column(italic("B"), decimals, title)
  b_column$leading_zero <- !seq_along(b) %in% (length(terms) + 1:2)
  list(
    data = setNames(list(b, c(rows$se[at], blank), c(rows$beta[at], blank)), keys),
    columns = setNames(list(
      b_column, measure_column(italic("SE"), decimals, title),
      column(sign_of("beta"), "fixed", 2, title)
    ), keys),
    stars = Filter(
      length, star_notes(c(rows$p[at], NA, NA, test$p), keys[1], stars_at(report$level))
    )
  )
}

# What holds for every model is said once, and the rest under its model's name.
models_notes <- function(reports, coefficients, titles, outcomes) {
  notes <- Map(function(report, rows, outcome) {
    own_outcome <- if (any(outcomes != outcome)) paste0("The outcome is ", outcome, ".")
    c(own_outcome, apa_model_notes(report, rows))
  }, reports, coefficients, outcomes)
  shared <- Reduce(intersect, notes)
  own <- Map(function(own, title) sprintf("%s: %s", title, setdiff(own, shared)), notes, titles)
  c(shared, unlist(own, use.names = FALSE))
}

# A plain list is a list of fits.
#' @rawNamespace S3method(analysis_of, list, models_methods)
models_methods <- function(x) {
  if (length(x) > 0) new_analysis("a list of fits", NULL, models_apa_table)
}
