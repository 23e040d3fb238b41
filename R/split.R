most_groups <- 1000

# The variables of `by`, as extras for read_frame().
group_expressions <- function(by) {
  if (is.null(by)) {
    return(list())
  }
  check_formula(by, 1, "~ group")
  expressions <- term_variables(read_terms(by))
  if (length(expressions) == 0) refuse("`by` must name a variable, as in by = ~ group.")
  setNames(expressions, paste0("(by) ", variable_names(expressions)))
}

# Calls analyse(frame, condition) for each group of a source, with a condition on the data that
# picks that group. As in SPSS, cases with no group are a group of their own.
analyse_groups <- function(source, analyse) {
  frame <- source$frame
  keys <- grep("(by) ", names(frame), fixed = TRUE, value = TRUE)
  codes <- lapply(frame[keys], function(x) addNA(factor(x), ifany = TRUE))
  combined <- Reduce(function(a, b) {
    as.integer(factor((as.double(a) - 1) * nlevels(b) + as.integer(b)))
  }, codes, 1)
  offered <- source$rows %||% seq_len(nrow(frame))
  selected <- if (is.null(source$selected)) offered else source$selected
  selected <- selected[selected %in% offered]
  if (length(selected) == 0) check_has_rows(take_rows(frame, selected))
  selected <- split(selected, combined[selected])
  if (length(selected) > most_groups) {
    refuse("`by` may make up to {most_groups} groups, not {length(selected)}. Is it a measurement?")
  }
  rows <- split(offered, combined[offered])[names(selected)]
  first <- vapply(rows, `[`, 0L, 1)
  groups <- list2DF(lapply(codes, function(code) as.character(code[first])))
  labels <- Map(function(key, values) {
    replace(value_labels(frame, key, values), is.na(values), "(missing)")
  }, keys, groups)
  headers <- variable_labels(frame, keys)
  titles <- do.call(paste, c(unname(Map(paste, headers, "=", labels)), sep = ", "))
  names(groups) <- substring(keys, nchar("(by) ") + 1)

  source$frame <- drop_variables(frame, keys)
  results <- map_with_progress(seq_along(rows), "Groups", function(i) {
    within_group(titles[i], analyse(
      source_frame(source, rows[[i]], if (!is.null(source$selected)) selected[[i]]),
      all_of(lapply(keys, group_condition, frame, rows[[i]]))
    ))
  })
  failed <- vapply(results, inherits, NA, "plumbline_error")
  failures <- sprintf(
    "%s could not be analysed. %s", titles[failed], vapply(results[failed], conditionMessage, "")
  )
  if (all(failed)) refuse("No group could be analysed. {conditionMessage(results[[1]])}")
  for (failure in failures) caution("{failure}")
  structure(results[!failed],
    names = do.call(paste, c(unname(groups), sep = "."))[!failed], class = "plumbline_split",
    groups = groups[!failed, , drop = FALSE], labels = lapply(labels, `[`, !failed),
    headers = headers, titles = titles[!failed], failures = failures
  )
}

drop_variables <- function(frame, names) {
  terms <- attr(frame, "terms")
  variable_classes(terms) <- variable_classes(terms)[!names(frame) %in% names]
  frame[names] <- NULL
  structure(frame, terms = terms)
}

group_condition <- function(key, frame, rows) {
  expression <- attr(frame, "expressions")[[key]]
  values <- unique(frame[[key]][rows])
  if (is.object(values)) {
    if (!is.factor(values)) expression <- call("as.character", expression)
    values <- as.character(values)
  }
  if (length(values) > 1 || identical(values, NaN)) {
    call("%in%", expression, values)
  } else if (is.na(values)) {
    call("is.na", expression)
  } else {
    call("==", expression, values)
  }
}

# The result of a group's `code`, or its error. A warning gains the group's title.
within_group <- function(title, code) {
  name_the_group <- function(warning) {
    caution("{title}: {conditionMessage(warning)}")
    invokeRestart("muffleWarning")
  }
  tryCatch(
    withCallingHandlers(code, plumbline_warning = name_the_group), plumbline_error = identity
  )
}

split_tables <- function(x, ...) {
  tables <- lapply(x, output_tables, ...)
  names <- unique(unlist(lapply(tables[order(-lengths(tables))], names)))
  stacked <- lapply(
    setNames(nm = names), function(name) stack_tables(lapply(tables, `[[`, name), x)
  )
  stacked[[1]] <- add_notes(stacked[[1]], lapply(attr(x, "failures"), remark))
  stacked
}

# One table from a function that gives a table for each group's result.
stack_results <- function(split, f, ...) {
  tables <- lapply(split, f, ...)
  stacked <- add_notes(stack_tables(tables, split), lapply(attr(split, "failures"), remark))
  structure(stacked, name = attr(tables[[1]], "name"))
}

#' @export
print.plumbline_split <- function(x, ...) {
  print(default_tables(x), ...)
  invisible(x)
}

#' @export
summary.plumbline_split <- function(object, ...) summary_tables(object, ...)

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
