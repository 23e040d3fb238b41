# The main tables of many groups at once. A run of groups with the same single model is reported as
# if they were the models of one fit.

stackable_keywords <- c(
  "default", "r", "anova", "coeff", "outs", "ci", "zpp", "tol", "coefficients", "variables_entered"
)

regression_runs <- function(fits, arguments, view) {
  statistics <- arguments$statistics %||% if (view == "print") "default" else "all"
  others <- setdiff(names(arguments), c("statistics", "level"))
  if (!all(statistics %in% stackable_keywords) || length(others) > 0) {
    return(fits)
  }
  # The model summary says how many cases each group lost.
  runs <- runs_of_fits(fits, same_losses = any(c("default", "r") %in% statistics))
  unlist(recursive = FALSE, lapply(runs, function(run) {
    by_itself <- length(run) == 1 || view == "print" && anyDuplicated(run[[1]]$assign)
    if (by_itself) run else list(structure(run, size = length(run), class = "plumbline_run"))
  }))
}

#' @rawNamespace S3method(analysis_of, plumbline_run, run_methods)
run_methods <- function(x) new_analysis("a regression", run_tables)

run_tables <- function(x, statistics = "default", level = usual_level) {
  kinds <- regression_table_kinds()
  choice <- choose_statistics(x[[1]], statistics, lapply(kinds, `[[`, "keywords"))
  report <- run_report(x, choice$keywords, level)
  tables <- lapply(
    kinds[setdiff(choice$tables, "excluded_variables")], function(kind) kind$build(report)
  )
  lapply(Filter(length, tables), function(table) {
    table$model <- attr(table, "layout")$keys$model <- rep(1L, nrow(table))
    table
  })
}
