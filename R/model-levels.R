# What the columns of a factor compare.

# The label of the level that a factor's others are compared with, if its coding has one.
reference_level <- function(report, name) {
  levels <- report$design$levels[[name]]
  scheme <- report$design$contrasts[[name]]
  coding <- contrasts(structure(integer(), levels = levels, class = "factor", contrasts = scheme))
  reference <- rowSums(coding) == 0
  if (all(coding %in% 0:1) && all(colSums(coding) == 1) && sum(reference) == 1) {
    value_labels(report$frame, name, levels[reference])
  }
}

# The labels of the two categories whose difference a column is, the reference first, or NULL.
compared_levels <- function(report, column) {
  design <- report$design
  term <- design$assign[column]
  name <- names(design$pieces[[term]]) %||% column_names(report, column)
  if (length(name) > 1 || report$constant == 0) {
    return(NULL)
  }
  if (!name %in% names(design$levels)) {
    codes <- labelled_codes(report$frame, name)
    return(if (length(codes) == 2 && diff(codes) == 1) names(codes))
  }
  level <- design$pieces[[term]][[1]][sum(design$assign[seq_len(column)] == term)]
  reference <- reference_level(report, name)
  if (!is.null(reference)) c(reference, value_labels(report$frame, name, level))
}
