# What the columns of a factor compare.

# A row for each level, and a column for each contrast.
factor_coding <- function(report, name) {
  design <- report$design
  contrasts(structure(
    integer(),
    levels = design$levels[[name]], class = "factor", contrasts = design$contrasts[[name]]
  ))
}

# For a factor coded as dummies, the level that is the reference and then each column's level.
dummy_levels <- function(report, name) {
  levels <- report$design$levels[[name]]
  scheme <- report$design$contrasts[[name]]
  if (is.null(scheme)) {
    return(NULL)
  }
  coding <- factor_coding(report, name)
  reference <- rowSums(coding) == 0
  if (all(coding %in% 0:1) && all(colSums(coding) == 1) && sum(reference) == 1 &&
    ncol(coding) == length(levels) - 1) {
    value_labels(report$frame, name, levels[c(which(reference), max.col(t(coding), "first"))])
  }
}

reference_level <- function(report, name) dummy_levels(report, name)[1]

# The value at which all of a variable's columns are zero, or NA if there is none.
resting_value <- function(report, name) {
  if (name %in% names(report$design$levels)) {
    return(reference_level(report, name) %||% NA_character_)
  }
  if (name %in% names(attr(report$frame, "centres"))) {
    return("at its mean")
  }
  if (NCOL(report$frame[[name]]) == 1) value_labels(report$frame, name, "0") else NA_character_
}

# What each of a variable's columns stands for. R's `suffixes` may be mere positions.
piece_labels <- function(report, name, suffixes) {
  levels <- report$design$levels[[name]]
  if (length(suffixes) == length(levels)) {
    return(value_labels(report$frame, name, suffixes))
  }
  dummies <- dummy_levels(report, name)
  if (!is.null(dummies)) {
    return(dummies[-1])
  }
  numbered <- identical(suffixes, as.character(seq_along(suffixes)))
  if (suffixes[1] == ".L" || numbered && startsWith(name, "poly(")) {
    trend_names(length(suffixes))
  } else if (numbered && !is.null(levels)) {
    paste("contrast", suffixes)
  } else {
    suffixes
  }
}

# The labels of the two categories whose difference a column is, the reference first, or NULL.
compared_levels <- function(report, column) {
  design <- report$design
  term <- design$assign[column]
  name <- names(design$pieces[[term]]) %||% design$names[column]
  if (length(name) > 1 || report$constant == 0) {
    return(NULL)
  }
  if (name %in% names(design$levels)) {
    return(dummy_levels(report, name)[c(1, 1 + sum(design$assign[seq_len(column)] == term))])
  }
  values <- report$frame[[name]]
  codes <- if (length(unique(utils::head(values, 100))) <= 2) sort(unique(values))
  if (is.numeric(codes) && length(codes) == 2 && diff(codes) == 1) {
    as.character(value_labels(report$frame, name, codes))
  }
}
