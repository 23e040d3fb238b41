# Which of a regression's tables to make, and to show.

# For each table, its builder and the keywords that ask for it. Its name asks for the same.
regression_table_kinds <- function(type = 3) {
  kind <- function(build, ...) list(build = build, keywords = c(...))
  list(
    descriptives = kind(regression_descriptives_table, "descriptives"),
    correlations = kind(regression_correlations_table, "descriptives"),
    variables_entered = kind(variables_entered_table, "default"),
    model_summary = kind(model_summary_table, "r", "change", "selection", "durbin", "sizes"),
    anova = kind(anova_table, "anova"), subset_tests = kind(subset_tests_table, "anova"),
    coefficients = kind(coefficients_table, "coeff", "ci", "zpp", "tol", "sizes"),
    effects = kind(function(report) effects_table(report, type), "effects"),
    excluded_variables = kind(excluded_variables_table, "outs"),
    coefficient_correlations = kind(coefficient_correlations_table, "bcov"),
    collinearity = kind(collinearity_table, "collin"), casewise = kind(casewise_table, "casewise"),
    residual_statistics = kind(residual_statistics_table, "residuals")
  )
}

regression_tables <- function(x, statistics = NULL, level = usual_level, outliers = 3, vcov = NULL,
                              models = NULL, worst = NULL, id = NULL, type = 3, view) {
  check_fit(x)
  check_number(outliers, 0)
  shown <- if (is.null(statistics)) readable_choice(x, view) else list(statistics = statistics)
  kinds <- regression_table_kinds(type)
  choice <- choose_statistics(x, shown$statistics, lapply(kinds, `[[`, "keywords"))
  needs <- unique(c(
    "pred", "resid", "zresid", if ("residuals" %in% choice$keywords) names(residual_rows),
    if (isTRUE(shown$assumptions)) checked_statistics
  ))
  report <- new_report(
    x, choice$keywords, level, outliers, vcov, models %||% shown$models, case_needs = needs
  )
  tables <- map_with_progress(kinds[choice$tables], "Tables", function(kind) kind$build(report))
  if (!is.null(worst)) tables$outlier_statistics <- outlier_statistics_table(report, worst)
  listing <- intersect(c("casewise", "outlier_statistics"), names(tables))
  if (!is.null(id)) tables[listing] <- lapply(tables[listing], with_case_names, id, report)
  if (length(shown$notes) > 0) tables$coefficients <- add_notes(tables$coefficients, shown$notes)
  if (isTRUE(shown$assumptions)) {
    tables$assumptions <- assumptions_digest(judge_model(report, cutoffs()))
  }
  tables
}

most_matrix_columns <- 20
most_written_models <- 50

# What a view shows when nothing was asked for, less what would be too long to read.
readable_choice <- function(fit, view) {
  if (view == "data") {
    return(list(statistics = "all"))
  }
  wide <- view != "print" && model_width(fit) > most_matrix_columns
  long <- count_models(fit) > if (view == "document") most_written_models else most_detailed_models
  stepped <- count_models(fit) > 1 || selects(model_plan(fit))
  statistics <- c(
    "default", if (stepped) "change", if (anyDuplicated(fit$assign)) "effects",
    if (view != "print") c("change", "selection", "ci", "zpp", "tol"),
    if (view != "print" && has_rows(fit)) c("durbin", "casewise", "residuals"),
    if (view != "print" && !wide) c("descriptives", "bcov", "collin")
  )
  notes <- c(
    if (wide) {
      "With so many predictors, descriptives and matrices are not shown; see output_tables()."
    },
    if (long) "Only the last model is shown; see output_tables()."
  )
  list(
    statistics = statistics, models = if (long) "last", notes = lapply(notes, remark),
    assumptions = view != "print"
  )
}

choose_statistics <- function(fit, statistics, tables) {
  keywords <- unique(unlist(tables))
  if (is.character(statistics)) statistics <- tolower(statistics)
  check_choice(statistics, unique(c("all", keywords, names(tables))), several = TRUE)
  of_cases <- c("durbin", "casewise", "residuals")
  if (any(c(of_cases, "residual_statistics") %in% statistics)) check_rows(fit, "Residuals")
  if ("all" %in% statistics) statistics <- keywords
  if ("default" %in% statistics) statistics <- c(statistics, "r", "anova", "coeff", "outs")
  if (!has_rows(fit)) statistics <- setdiff(statistics, of_cases)
  named <- names(tables) %in% statistics
  asked <- vapply(tables, function(own) any(own %in% statistics), NA)
  keywords <- c(
    statistics, unlist(tables[named]), if ("excluded_variables" %in% statistics) "tol"
  )
  list(
    tables = names(tables)[named | asked],
    keywords = if (has_rows(fit)) keywords else setdiff(keywords, of_cases)
  )
}
