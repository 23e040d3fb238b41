# A regression in every imputation of mice. `fit_to` fits one completed data frame.
fit_imputations <- function(imputations, plan, fit_to) {
  need_package("mice", "use imputed data")
  if (selects(plan)) {
    refuse(
      "Selection may choose other terms in each imputation, and different models cannot be pooled.",
      "Choose the terms first, and use enter()."
    )
  }
  if (imputations$m < 2) refuse("Pooling needs at least two imputations.")
  fits <- lapply(seq_len(imputations$m), function(i) fit_to(mice::complete(imputations, i)))
  if (inherits(fits[[1]], "plumbline_split")) map_groups(
    fits_by_group(fits), new_pooled
  ) else new_pooled(fits)
}

new_pooled <- function(fits) {
  shapes <- lapply(fits, function(fit) {
    list(names(fit$coefficients), lapply(new_report(fit)$columns, sort))
  })
  if (length(unique(shapes)) > 1) {
    refuse("The imputations give different coefficients, as a rare category may. Merge it first.")
  }
  if (length(unique(lapply(fits, model_cases))) > 1) {
    refuse("The imputations have different cases. Select or split only by complete variables.")
  }
  if (min(vapply(fits, `[[`, 0, "df.residual")) < 1) refuse("There are too few cases to pool.")
  new_result(list(fits = fits), "plumbline_pooled")
}

#' @rawNamespace S3method(analysis_of, plumbline_pooled, pooled_methods)
pooled_methods <- function(x) {
  new_analysis(
    "a pooled regression", pooled_tables, pooled_apa_table, pooled_sentences, pooled_plot,
    "coefficients"
  )
}

#' @export
coef.plumbline_pooled <- function(object, ...) rowMeans(do.call(cbind, lapply(object$fits, coef)))
