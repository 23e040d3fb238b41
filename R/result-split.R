# A split answers each verb with its groups' answers.

#' @rawNamespace S3method(analysis_of, plumbline_split, split_methods)
split_methods <- function(x) {
  new_analysis("a split", split_tables, split_apa_table, split_sentences, split_plot)
}

most_printed_groups <- 1000

# A run is one result, which stands for as many groups as its attribute "size" says.
split_tables <- function(x, ..., view) {
  hidden <- if (view == "print") length(x) - most_printed_groups else 0
  if (hidden > 0) x <- some_groups(x, seq_len(most_printed_groups))
  join <- analysis_of(open_result(x[[1]]))$runs
  arguments <- list(...)
  runs <- if (is.null(join)) x else join(x, arguments, view)
  tables <- map_with_progress(runs, "Tables", function(run) {
    tryCatch(result_tables(run, arguments, view), plumbline_error = identity)
  })
  sizes <- vapply(runs, function(run) attr(run, "size", exact = TRUE) %||% 1L, 0L)
  failed <- vapply(tables, inherits, NA, "plumbline_error")
  if (all(failed)) stop(tables[[1]])
  if (any(failed)) {
    x <- gather_groups(
      replace(c(x), rep(failed, sizes), rep(tables[failed], sizes[failed])), attributes(x)
    )
  }
  stacked <- lapply(setNames(nm = names_of_fullest(tables[!failed])), function(name) {
    stack_tables(lapply(tables[!failed], `[[`, name), x, sizes[!failed])
  })
  stacked[[1]] <- add_notes(note_failures(stacked[[1]], x), list(if (hidden > 0) {
    remark(paste(format_count(hidden), "more groups are not shown; output_tables() has them all."))
  }))
  stacked
}

note_failures <- function(table, split) add_notes(table, lapply(attr(split, "failures"), remark))

split_apa_table <- function(x, ...) {
  arguments <- list(...)
  tables <- map_with_progress(x, "Tables", function(own) ask_result(own, "apa_table", arguments))
  note_failures(stack_tables(tables, x), x)
}

split_sentences <- function(x, ...) {
  arguments <- list(...)
  groups <- map_with_progress(seq_along(x), "Groups", function(i) {
    title <- attr(x, "titles")[i]
    paragraphs <- ask_result(x[[i]], "sentences", arguments)
    paragraphs[[1]] <- c(sprintf("These results are for %s.", title), paragraphs[[1]])
    setNames(paragraphs, rep(title, length(paragraphs)))
  })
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
  results <- map_with_progress(seq_along(split), "Groups", function(i) {
    within_group(titles[i], f(split[[i]], ...))
  })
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
  names <- unlist(lapply(estimates, names), use.names = FALSE)
  terms <- unique(names)
  table <- matrix(NA_real_, length(object), length(terms), dimnames = list(names(object), terms))
  cells <- cbind(rep(seq_along(object), lengths(estimates)), match(names, terms))
  replace(table, cells, unlist(estimates, use.names = FALSE))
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
  key <- function(fit) deparse1(fit$call$group)
  indexed <- lapply(splits, function(split) list2env(setNames(c(split), vapply(split, key, ""))))
  map_groups(splits[[1]], function(fit) {
    fits <- lapply(indexed, `[[`, key(fit))
    if (any(lengths(fits) == 0)) refuse("One of its equations could not be fitted.")
    fits
  })
}
