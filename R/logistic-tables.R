# Which of a logistic regression's tables to make.

logistic_tables <- function(x, statistics = NULL, level = usual_level, outliers = 2, models = NULL,
                            id = NULL, view) {
  check_number(outliers, 0)
  long <- view != "data" && is.null(models) && count_models(x) > most_detailed_models
  report <- logistic_report(x, level, if (long) "last" else models)
  predictions <- prediction_summaries(report)
  builders <- logistic_builders(report, predictions, outliers)
  asked <- statistics %||% if (view == "print") "default" else "all"
  check_choice(asked, c("all", "default", names(builders)), several = TRUE, name = "statistics")
  chosen <- c(
    asked, if ("all" %in% asked) names(builders), if ("default" %in% asked) usual_logistic_tables(x)
  )
  if (is.null(statistics) && view != "data" && model_width(x) > most_matrix_columns) {
    chosen <- setdiff(chosen, c("coefficient_correlations", "codings"))
  }
  tables <- build_tables(builders, intersect(chosen, names(builders)))
  if (!is.null(id) && !is.null(tables$casewise)) {
    tables$casewise <- with_case_names(tables$casewise, id, report)
  }
  if (long && !is.null(tables$coefficients)) {
    note <- remark("Only the last model is shown; see output_tables().")
    tables$coefficients <- add_notes(tables$coefficients, list(note))
  }
  if (is.null(statistics) && view %in% c("summary", "document")) {
    tables$assumptions <- assumptions_digest(judge_logistic(report, cutoffs(), predictions))
  }
  tables
}

usual_logistic_tables <- function(fit) {
  c(
    "cases", "encoding", "null_classification", "null_coefficients", "null_excluded", "omnibus",
    "model_summary", "classification", "coefficients",
    if (selects(model_plan(fit))) c("term_removed", "excluded_variables")
  )
}

logistic_builders <- function(report, predictions, outliers) {
  models <- report$models
  list(
    cases = function() logistic_cases_table(report), encoding = function() encoding_table(report),
    codings = function() codings_table(report),
    null_classification = function() classification_table(report, predictions, 0),
    null_coefficients = function() in_equation_table(report, 0),
    null_excluded = function() not_in_equation_table(report, 0),
    omnibus = function() omnibus_table(report),
    model_summary = function() logistic_summary_table(report),
    hosmer_lemeshow = function() hosmer_lemeshow_table(report, predictions),
    hosmer_lemeshow_groups = function() hosmer_lemeshow_groups_table(report, predictions),
    classification = function() classification_table(report, predictions, models),
    roc = function() roc_table(report, predictions),
    coefficients = function() in_equation_table(report, models),
    coefficient_correlations = function() logit_correlations_table(report),
    term_removed = function() term_removed_table(report),
    excluded_variables = function() not_in_equation_table(report, models),
    casewise = function() logistic_casewise_table(report, outliers)
  )
}
