# SPSS's planned contrasts of k levels, as a matrix with a named row of weights for each.

contrast_kinds <- c("simple", "deviation", "difference", "helmert", "repeated", "polynomial")

contrast_weights <- function(kind, labels) {
  k <- length(labels)
  parts <- strsplit(kind[1], "_", fixed = TRUE)[[1]]
  kind <- check_choice(parts[1], contrast_kinds, name = "contrasts")
  left_out <- level_left_out(parts, k)
  one <- diag(k)
  mean_of <- function(among) among / rowSums(among)
  versus <- function(weights, rows, other) {
    `rownames<-`((one - weights)[rows, , drop = FALSE], paste(labels, "vs.", other)[rows])
  }
  switch(kind,
    simple = versus(one[rep(left_out, k), ], -left_out, labels[left_out]),
    deviation = versus(1 / k, -left_out, "the mean"),
    difference = versus(mean_of(lower.tri(one)), -1, "earlier levels"),
    helmert = versus(mean_of(upper.tri(one)), -k, "later levels"),
    repeated = versus(one[c(2:k, 1), ], -k, labels[c(2:k, 1)]),
    polynomial = `rownames<-`(t(contr.poly(k)), trend_names(k - 1))
  )
}

# The 2 of "simple_2", or else the last level.
level_left_out <- function(parts, k) {
  as.integer(
    check_choice(c(parts[-1], k)[1], as.character(seq_len(k)), name = "the level left out")
  )
}

is_named_coding <- function(scheme) {
  is.character(scheme) && sub("_[0-9]+$", "", scheme[1]) %in% c("indicator", contrast_kinds)
}

# The columns that make a factor's coefficients one of SPSS's contrasts.
named_coding <- function(kind, levels, labels) {
  parts <- strsplit(kind[1], "_", fixed = TRUE)[[1]]
  switch(parts[1],
    indicator = contr.treatment(levels, level_left_out(parts, length(levels))),
    polynomial = contr.poly(length(levels)),
    coding_of_contrasts(contrast_weights(kind, labels))
  )
}

coding_of_contrasts <- function(weights) {
  zapsmall(solve(rbind(1 / ncol(weights), weights))[, -1, drop = FALSE], 12)
}

trend_names <- function(count) {
  c("linear", "quadratic", "cubic", paste("degree", seq_len(count) + 3))[seq_len(count)]
}

# One contrast in each row.
as_contrast_matrix <- function(contrasts, groups) {
  if (length(contrasts) == 0) {
    return(NULL)
  }
  if (is.matrix(contrasts)) contrasts <- asplit(contrasts, 1)
  if (!is.list(contrasts)) contrasts <- list(contrasts)
  rows <- lapply(contrasts, function(weights) {
    if (!is.numeric(weights) || length(weights) != length(groups$level) ||
      !all(is.finite(weights)) || all(weights == 0)) {
      refuse(
        "Each contrast needs a number for each of the {length(groups$level)} groups, not all zero:",
        "{enumerate(groups$label)}."
      )
    }
    names <- if (all(names(weights) %in% groups$level)) groups$level else groups$label
    as.double(weights)[order_of_names(names(weights), names, "contrasts")]
  })
  names <- names(contrasts) %||% character(length(rows))
  do.call(rbind, setNames(rows, make.unique(replace(names, names == "", which(names == "")))))
}
