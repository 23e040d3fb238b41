# Running an analysis on each group of `by`. The result is a split: a list of the groups' results,
# with their `groups` (the values), `labels`, `headers` and `titles`, and the `failures` of others.

most_groups <- 5e5
most_told_failures <- 10

# Calls analyse(frame, condition) for each group of a source, with a condition on the data that
# picks that group. As in SPSS, cases with no group are a group of their own. If there is a function
# `together(source, rows, conditions)`, it goes first, and gives NULL for the groups that it leaves.
analyse_groups <- function(source, analyse, together = NULL) {
  frame <- source$frame
  keys <- grep("(by) ", names(frame), fixed = TRUE, value = TRUE)
  codes <- lapply(.subset(frame, keys), function(x) {
    coded <- code_values(x)
    addNA(factor(coded$values), ifany = TRUE)[coded$codes]
  })
  combined <- Reduce(
    function(a, b) as_groups((as.double(a) - 1) * nlevels(b) + as.integer(b)), codes
  )
  offered <- source$rows %||% seq_len(nrow(frame))
  selected <- source$selected[source$selected %in% offered] %||% offered
  if (length(selected) == 0) check_has_rows(take_rows(frame, selected))
  selected <- split(selected, combined[selected])
  rows <- if (is.null(source$selected)) selected else split(offered, combined[offered])
  rows <- unname(rows[lengths(selected) > 0])
  selected <- unname(selected[lengths(selected) > 0])
  check_group_count(lengths(selected))
  about <- split_attributes(frame, codes, vapply(rows, `[`, 0L, 1))
  conditions <- .mapply(
    function(...) all_of(list(...)), lapply(keys, group_conditions, frame, rows), NULL
  )

  source$frame <- drop_variables(frame, keys)
  results <- if (is.null(together)) vector("list", length(rows)) else together(
    source, selected, conditions
  )
  left <- which(vapply(results, is.null, NA))
  results[left] <- map_with_progress(left, "Groups", function(i) {
    within_group(about$titles[i], analyse(
      source_frame(source, rows[[i]], if (!is.null(source$selected)) selected[[i]]), conditions[[i]]
    ))
  })
  gather_groups(results, about)
}

check_group_count <- function(sizes) {
  if (length(sizes) > most_groups) {
    refuse(
      "`by` may make up to {format_count(most_groups)} groups, not {format_count(length(sizes))}."
    )
  }
  if (length(sizes) > 1000 && mean(sizes) < 2) {
    refuse(
      "`by` makes {format_count(length(sizes))} groups of {format_count(sum(sizes))} cases.",
      "If it is a measurement, group it with cut()."
    )
  }
}

# The attributes of a split, from the `first` row of each group.
split_attributes <- function(frame, codes, first) {
  keys <- names(codes)
  groups <- list2DF(lapply(codes, function(code) as.character(code[first])))
  labels <- Map(function(key, values) {
    replace(value_labels(frame, key, values), is.na(values), "(missing)")
  }, keys, groups)
  headers <- variable_labels(frame, keys)
  names(groups) <- substring(keys, nchar("(by) ") + 1)
  list(
    names = do.call(paste, c(unname(groups), sep = ".")), groups = groups, labels = labels,
    headers = headers,
    titles = do.call(paste, c(unname(Map(paste, headers, "=", labels)), sep = ", "))
  )
}

# A split of the `results` that are not errors. `about` has the attributes of a split of them all.
gather_groups <- function(results, about) {
  failed <- vapply(results, inherits, NA, "plumbline_error")
  if (all(failed)) refuse("No group could be analysed. {conditionMessage(results[[1]])}")
  reasons <- vapply(results[failed], conditionMessage, "")
  failures <- sprintf("%s could not be analysed. %s", about$titles[failed], reasons)
  if (length(failures) > most_told_failures) {
    others <- about$titles[failed][-seq_len(most_told_failures - 1)]
    failures <- c(failures[seq_len(most_told_failures - 1)], sprintf(
      "Nor could %s other groups: %s.", format_count(length(others)), enumerate(others)
    ))
  }
  for (failure in failures) caution("{failure}")
  about$failures <- c(about$failures, failures)
  some_groups(results, !failed, about)
}

some_groups <- function(results, kept, about = attributes(results)) {
  structure(.subset(results, kept),
    names = about$names[kept], class = "plumbline_split",
    groups = about$groups[kept, , drop = FALSE], labels = lapply(about$labels, `[`, kept),
    headers = about$headers, titles = about$titles[kept], failures = about$failures
  )
}

drop_variables <- function(frame, names) {
  terms <- attr(frame, "terms")
  variable_classes(terms) <- variable_classes(terms)[!names(frame) %in% names]
  frame[names] <- NULL
  structure(frame, terms = terms)
}

group_conditions <- function(key, frame, rows) {
  expression <- attr(frame, "expressions")[[key]]
  all <- .subset2(frame, key)
  if (is.object(all)) {
    if (!is.factor(all)) expression <- call("as.character", expression)
    all <- as.character(all)
  }
  lapply(rows, function(own) {
    # Numbers that differ only past their fifteenth digit are one group.
    values <- if (is.double(all)) unique.default(all[own]) else all[[own[1]]]
    if (length(values) > 1 || identical(values, NaN)) {
      call("%in%", expression, values)
    } else if (is.na(values)) {
      call("is.na", expression)
    } else {
      call("==", expression, values)
    }
  })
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
