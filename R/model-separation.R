# Where a logistic regression's predictors tell its outcome without error.

# NULL if a model has a finite estimate. Otherwise whether the separation is `complete`, the labels
# of the `terms` that make it, whether they do so only `together`, and any categories that are
# `pure`, with the outcome that each `has`.
find_separation <- function(report, model = length(report$columns)) {
  stage <- logistic_stage(report$fit, model)
  if (length(stage$unbounded) == 0) {
    return(NULL)
  }
  suspects <- sort(terms_of_columns(report, stage$unbounded))
  cells <- lapply(suspects, outcome_cells, report = report)
  pure <- lapply(cells, function(own) which(xor(own$events == 0, own$events == own$n)))
  alone <- lengths(pure) > 0 | vapply(suspects, splits_outcome, NA, report = report)
  # A pure category makes pure cells of every product that holds it, so the simplest term is named.
  margins <- term_margins(report$plan$terms)[suspects]
  alone <- alone & !vapply(margins, function(own) any(own %in% suspects[alone]), NA)
  found <- bind_fields(Map(function(own, pure) {
    list(pure = own$label[pure], has = outcome_labels(report)[1 + (own$events[pure] > 0)])
  }, cells[alone], pure[alone]))
  c(found, list(
    complete = stage$deviance < 1e-6 * report$n, together = !any(alone) && length(suspects) > 1,
    terms = report$labels$terms[if (any(alone)) suspects[alone] else suspects]
  ))
}

# For a term made of categories alone, each cell's `label`, `n` and `events`. Otherwise NULL.
outcome_cells <- function(term, report) {
  frame <- report$frame
  names <- names(frame)[term_members(report$plan$terms)[[term]]]
  has_categories <- function(x) is_categorical(x) || !is.null(two_values(x))
  if (!all(vapply(.subset(frame, names), has_categories, NA))) {
    return(NULL)
  }
  groups <- lapply(.subset(frame, names), as_groups)
  ids <- Reduce(function(id, own) (id - 1) * nlevels(own) + as.integer(own), groups, 1)
  size <- prod(vapply(groups, nlevels, 0))
  counts <- matrix(count_by(2 * ids - !is_event(frame[[1]]), 2 * size, row_counts(frame)), 2)
  parts <- Map(function(name, own) {
    paste(variable_labels(frame, name), "is", value_labels(frame, name, levels(own)))
  }, names, groups)
  labels <- Reduce(function(a, b) c(t(outer(a, b, paste, sep = " and "))), parts)
  list(label = labels, n = colSums(counts), events = counts[2, ])
}

# Whether the two outcomes lie on either side of some value of a term that is one score.
splits_outcome <- function(term, report) {
  values <- report$frame[term_members(report$plan$terms)[[term]]]
  if (length(values) > 1 || is_categorical(values[[1]]) || NCOL(values[[1]]) > 1) {
    return(FALSE)
  }
  groups <- as_groups(is_event(report$frame[[1]]))
  ranges <- summarise_columns(list(as.double(values[[1]])), row_counts(report$frame), groups)
  any(ranges$maximum <= rev(ranges$minimum))
}
