#' @section The functions, by task:
#' | Task | Functions |
#' |---|---|
#' | Read a file | [read_data()]; [summary_data()] for a paper's means, SDs and correlations |
#' | Score a questionnaire | [reverse_code()], [scale_score()], [scale_reliability()] |
#' | Describe | [sample_table()], [descriptive_table()], [frequency_table()], [explore()] |
#' | Look at the gaps | [missing_table()] |
#' | Relate two variables | [correlation_table()], [cross_table()], [curve_fit()] |
#' | Compare means | [t_test()], [oneway_anova()], [factorial_anova()], [adjusted_means()] |
#' | Fit a regression | [regress()], [logistic_regression()] |
#' | Read it | [output_tables()], [plot()][plot.plumbline()], [model_equation()] |
#' | Predict | [predict()][predict.plumbline()], [cross_validate()] |
#' | Select predictors | [step_criteria()], [compare_methods()] |
#' | Check it | [assumptions()], [cutoffs()], [case_statistics()], [refit_without()] |
#' | Repair it | [bulge()], [variance_weights()], [bootstrap_coefficients()] |
#' | Ask when and how | [simple_slopes()], [mediation()] |
#' | Plan a study | [power_analysis()] |
#' | Write it up | [apa_report()], [apa_table()], [write_output()] |
#' | Run SPSS syntax | [run_syntax()], [check_syntax()] |
#' | Hand it to another package | [as_lm()] |
#'
#' The course starts at `vignette("plumbline")`, on the data of [album_sales] and [student_survey].
#' `vignette("from-spss")` has each dialog's equivalent, and `vignette("methods")` the formulas.
#' For a results chapter to edit, run
#' `rmarkdown::draft("results.Rmd", "results-chapter", package = "plumbline")`.
#'
#' @section Options:
#' * `plumbline.threads`: the most threads to use. The default is the number of cores, up to 8.
#'   Results do not depend on it.
#' * `plumbline.progress`: whether work that takes over two seconds shows its progress. The default
#'   is `interactive()`.
#' * `plumbline.vector_width`: the most doubles in one instruction: 2, 4 (AVX2) or 8 (AVX-512). The
#'   default is the widest that the processor has.
#' @useDynLib plumbline, .registration = TRUE
#' @import stats
#' @importFrom Rcpp sourceCpp
"_PACKAGE"

.onLoad <- function(libname, pkgname) {
  if (is.null(getOption("plumbline.progress"))) options(plumbline.progress = interactive())
}

`%||%` <- function(value, otherwise) if (is.null(value)) otherwise else value
