# A split answers each verb with its groups' answers.

#' @rawNamespace S3method(analysis_of, plumbline_split, split_methods)
split_methods <- function(x) {
  new_analysis("a split", split_tables, split_apa_table, split_sentences, split_plot)
}

split_tables <- function(x, ..., view) {
  tables <- lapply(x, result_tables, list(...), view)
  stacked <- lapply(setNames(nm = names_of_fullest(tables)), function(name) {
    stack_tables(lapply(tables, `[[`, name), x)
  })
  stacked[[1]] <- note_failures(stacked[[1]], x)
  stacked
}

note_failures <- function(table, split) add_notes(table, lapply(attr(split, "failures"), remark))

split_apa_table <- function(x, ...) {
  note_failures(stack_tables(lapply(x, ask_result, "apa_table", list(...)), x), x)
}

split_sentences <- function(x, ...) {
  groups <- Map(function(result, title) {
    paragraphs <- ask_result(result, "sentences", list(...))
    paragraphs[[1]] <- c(sprintf("These results are for %s.", title), paragraphs[[1]])
    setNames(paragraphs, rep(title, length(paragraphs)))
  }, x, attr(x, "titles"))
  c(unlist(unname(groups), recursive = FALSE), setNames(nm = as.character(attr(x, "failures"))))
}

split_plot <- function(x, ..., view) {
  titles <- attr(x, "titles")
  plots <- Map(function(result, title) {
    within_group(title, with_group_title(title, ask_result(result, "plot", list(...), view)))
  }, x, titles)
  failed <- vapply(plots, inherits, NA, "plumbline_error")
  if (all(failed)) stop(plots[[1]])
  for (i in which(failed)) caution("{titles[i]} is not plotted. {conditionMessage(plots[[i]])}")
  plots[!failed]
}

# The split of what `f` makes of each group's result.
map_groups <- function(split, f, ...) {
  titles <- attr(split, "titles")
  results <- Map(function(result, title) within_group(title, f(result, ...)), split, titles)
  gather_groups(results, attributes(split))
}

# One table from an analysis `f` that gives a table for each group. It keeps those as its "split".
stack_results <- function(split, f, ...) {
  split <- map_groups(split, f, ...)
  stacked <- note_failures(stack_tables(split, split), split)
  structure(stacked, name = attr(split[[1]], "name"), split = split, class = class(split[[1]]))
}

#' @export
coef.plumbline_split <- function(object, ...) {
  estimates <- lapply(object, coef)
  terms <- unique(unlist(lapply(estimates, names)))
  do.call(rbind, lapply(estimates, function(b) setNames(b[terms], terms)))
}

#' @export
nobs.plumbline_split <- function(object, ...) vapply(object, nobs, 0)

#' @export
getCall.plumbline_split <- function(x, ...) attr(x, "call")

# These need one fit, and say to pick a group.
#' @rawNamespace S3method(anova, plumbline_split, refuse_lm_method)
#' @rawNamespace S3method(confint, plumbline_split, refuse_lm_method)
#' @rawNamespace S3method(cooks.distance, plumbline_split, refuse_lm_method)
#' @rawNamespace S3method(deviance, plumbline_split, refuse_lm_method)
#' @rawNamespace S3method(df.residual, plumbline_split, refuse_lm_method)
#' @rawNamespace S3method(fitted, plumbline_split, refuse_lm_method)
#' @rawNamespace S3method(formula, plumbline_split, refuse_lm_method)
#' @rawNamespace S3method(hatvalues, plumbline_split, refuse_lm_method)
#' @rawNamespace S3method(logLik, plumbline_split, refuse_lm_method)
#' @rawNamespace S3method(predict, plumbline_split, refuse_lm_method)
#' @rawNamespace S3method(residuals, plumbline_split, refuse_lm_method)
#' @rawNamespace S3method(rstandard, plumbline_split, refuse_lm_method)
#' @rawNamespace S3method(rstudent, plumbline_split, refuse_lm_method)
#' @rawNamespace S3method(sigma, plumbline_split, refuse_lm_method)
#' @rawNamespace S3method(vcov, plumbline_split, refuse_lm_method)
NULL

# From a split for each equation, a split of the groups that have them all.
fits_by_group <- function(splits) {
  map_groups(splits[[1]], function(fit) {
    fits <- lapply(splits, function(split) {
      Find(function(own) identical(own$call$group, fit$call$group), split)
    })
    if (any(lengths(fits) == 0)) refuse("One of its equations could not be fitted.")
    fits
  })
}
