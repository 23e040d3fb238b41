# Running an analysis on each group of `by`. The result is a split: a list of the groups' results,
# with their `groups` (the values), `labels`, `headers` and `titles`, and the `failures` of others.

most_groups <- 1000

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
  gather_groups(results, list(
    names = do.call(paste, c(unname(groups), sep = ".")), groups = groups, labels = labels,
    headers = headers, titles = titles
  ))
}

# A split of the `results` that are not errors. `about` has the attributes of a split of them all.
gather_groups <- function(results, about) {
  failed <- vapply(results, inherits, NA, "plumbline_error")
  if (all(failed)) refuse("No group could be analysed. {conditionMessage(results[[1]])}")
  reasons <- vapply(results[failed], conditionMessage, "")
  failures <- sprintf("%s could not be analysed. %s", about$titles[failed], reasons)
  for (failure in failures) caution("{failure}")
  structure(results[!failed],
    names = about$names[!failed], class = "plumbline_split",
    groups = about$groups[!failed, , drop = FALSE], labels = lapply(about$labels, `[`, !failed),
    headers = about$headers, titles = about$titles[!failed], failures = c(about$failures, failures)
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

run_analysis <- function(source, by, analyse) {
  # Nothing is evaluated after this, and a saved result would take the surroundings along.
  analyse_alone <- function(frame, ...) {
    environment(attr(frame, "terms")) <- baseenv()
    attr(frame, "subset") <- source$subset
    analyse(frame)
  }
  if (!is.null(by)) {
    return(analyse_groups(source, analyse_alone))
  }
  frame <- source_frame(source)
  check_has_rows(frame)
  analyse_alone(frame)
}
