# A model's predictions at chosen values of its variables, as rows of weights on its columns.
#
# A probe is a variable that is given values. It has its `name` and `label`, the cases' raw
# `values`, and the model's `variables` that are made from it. A numeric one has its `mean`, `sd`
# and `range`. A categorical one has `levels`, and its value at a point is a row of weights on them.

new_probe <- function(report, expression) {
  frame <- report$frame
  name <- variable_names(list(expression))
  used <- predictor_names(report$fit)
  expressions <- attr(frame, "expressions")[used]
  made <- if (is.symbol(expression)) vapply(expressions, function(x) name %in% all.vars(x), NA)
  variables <- used[used == name | made %||% FALSE]
  if (length(variables) == 0) {
    refuse("`{name}` is not in the model.{suggestion(name, c(used, all.vars(report$fit$terms)))}")
  }
  probe <- list(name = name, variables = variables)
  if (any(variables %in% names(report$design$levels))) {
    if (length(variables) > 1) refuse("`{name}` is in the model both as categories and otherwise.")
    levels <- report$design$levels[[variables]]
    return(c(probe, list(
      label = variable_labels(frame, variables), levels = levels,
      level_labels = named_levels_of(frame, variables, levels),
      values = frame[[variables]]
    )))
  }
  values <- raw_values(report, name, expression)
  if (!is.numeric(values) || NCOL(values) > 1) {
    refuse("`{name}` must be one number for each case. Name the variable that it is made from.")
  }
  summary <- summarise_vector(as.double(values), row_counts(frame))
  c(probe, summary[c("mean", "sd")], list(
    label = if (name %in% names(frame)) variable_labels(frame, name) else source_label(frame, name),
    values = as.double(values), range = c(summary$minimum, summary$maximum)
  ))
}

named_levels_of <- function(frame, name, levels) {
  replace(as.character(value_labels(frame, name, levels)), is.na(levels), "(missing)")
}

source_label <- function(frame, name) {
  attr(frame, "spoken")[[name]] %||% attr(frame, "dictionary")[[name]]$label %||% name
}

centre_of <- function(report, name) as.list(attr(report$frame, "centres"))[[name]] %||% 0

raw_values <- function(report, name, expression = as.symbol(name)) {
  own <- report$frame[[name]]
  if (is.null(own)) {
    return(supplied_variable(report$fit, expression)$values)
  }
  if (centre_of(report, name) == 0) own else own + centre_of(report, name)
}

# A row for each point, with a column for the constant and each of the design's. `points` has each
# probe's values. Other variables are at their means, and other factors' levels count alike.
rows_at <- function(report, probes, points) {
  size <- max(1, vapply(points, NROW, 0))
  values <- point_values(report, probes, points, size)
  members <- term_members(report$plan$terms)
  inside <- final_terms(report$fit)
  blocks <- lapply(seq_along(members), function(term) {
    if (!term %in% inside) {
      return(matrix(0, size, sum(report$design$assign == term)))
    }
    names <- names(report$frame)[members[[term]]]
    multiply_columns(lapply(names, function(name) coded_values(report, term, name, values[[name]])))
  })
  unname(do.call(cbind, c(list(rep(report$constant, size)), blocks)))
}

coded_values <- function(report, term, name, values) {
  contrasted <- name %in% names(report$design$levels) &&
    length(report$design$pieces[[term]][[name]]) < ncol(values)
  if (contrasted) values %*% factor_coding(report, name) else values
}

# Every product of one column from each matrix, the first changing fastest.
multiply_columns <- function(matrices) {
  Reduce(function(a, b) {
    a[, rep(seq_len(ncol(a)), ncol(b)), drop = FALSE] * b[, rep(seq_len(ncol(b)), each = ncol(a))]
  }, matrices)
}

# A matrix for each of the model's predictors, with a row for each point.
point_values <- function(report, probes, points, size) {
  frame <- report$frame
  terms <- report$fit$terms
  names <- predictor_names(report$fit)
  recipes <- as.list(attr(terms, "predvars"))[-1]
  given <- setNames(points, vapply(probes, `[[`, "", "name"))
  categories <- setNames(points, vapply(probes, function(probe) probe$variables[1], ""))
  numeric <- names(Filter(function(x) is.numeric(x) && NCOL(x) == 1, .subset(frame, names)))
  raw <- lapply(setNames(nm = numeric), function(name) {
    variable_mean(report, name) + centre_of(report, name)
  })
  raw[names(given)] <- given
  lapply(setNames(nm = names), function(name) {
    count <- length(report$design$levels[[name]])
    recipe <- recipes[[match(name, names(report$fit$model))]]
    sources <- all.vars(recipe)
    value <- if (count > 0) {
      categories[[name]] %||% matrix(1 / count, 1, count)
    } else if (name %in% names(given)) {
      given[[name]] - centre_of(report, name)
    } else if (all(sources %in% names(raw)) || any(sources %in% names(given))) {
      lacking <- setdiff(sources, names(raw))
      lacking <- intersect(lacking, attr(frame, "columns"))
      raw[lacking] <- lapply(lacking, function(own) mean(raw_values(report, own)))
      eval(recipe, lapply(raw[names(raw) %in% sources], rep_len, size), environment(terms))
    } else {
      rbind(variable_mean(report, name))
    }
    matrix(as.double(value), NROW(value))[rep_len(seq_len(NROW(value)), size), , drop = FALSE]
  })
}

# From the moments, if the variable is a column of its own.
variable_mean <- function(report, name) {
  column <- match(name, report$design$names)
  if (!is.na(column) && is.null(report$fit$weights)) {
    return(report$moments$means[column])
  }
  columns <- asplit(as.matrix(unclass(report$frame[[name]])), 2)
  summarise_columns(lapply(columns, as.double), row_counts(report$frame))$mean
}

# The weights on a probe's levels that pick each of some.
level_weights <- function(probe, positions) diag(length(probe$levels))[positions, , drop = FALSE]

# For each of a predictor's contrasts, or its one slope, the rows of its effect at the points.
effect_rows <- function(report, focal, probes, points) {
  size <- max(1, vapply(points, NROW, 0))
  is_focal <- vapply(probes, function(probe) probe$name == focal$name, NA)
  at <- function(value) {
    rows_at(report, c(list(focal), probes[!is_focal]), c(list(value), points[!is_focal]))
  }
  if (!is.null(focal$levels)) {
    coding <- factor_coding(report, focal$variables)
    weights <- qr.solve(cbind(1, coding), diag(nrow(coding)))[-1, , drop = FALSE]
    none <- at(matrix(0, size, nrow(coding)))
    weights <- zapsmall(weights, 12)
    contrast <- function(j) at(weights[rep(j, size), , drop = FALSE]) - none
    return(setNames(lapply(seq_len(ncol(coding)), contrast), contrast_labels(report, focal)))
  }
  if (identical(focal$variables, focal$name) && !is.matrix(report$frame[[focal$name]])) {
    zero <- rep(centre_of(report, focal$name), size)
    return(list(at(zero + 1) - at(zero)))
  }
  # Exact for a polynomial up to the fourth degree.
  x <- rep_len(if (any(is_focal)) points[is_focal][[1]] else focal$mean, size)
  step <- 2^round(log2(focal$sd / 1000))
  across <- function(steps) at(x + steps * step) - at(x - steps * step)
  list((8 * across(1) - across(2)) / (12 * step))
}

contrast_labels <- function(report, probe) {
  dummies <- dummy_levels(report, probe$variables)
  if (!is.null(dummies)) {
    return(paste(dummies[-1], "vs.", dummies[1]))
  }
  piece_labels(report, probe$variables, column_suffixes(factor_coding(report, probe$variables)))
}

# test_hypothesis() for such rows. One that depends on a redundant column in a way that the data
# cannot settle has no estimate, and takes no part in the joint test.
test_rows <- function(report, rows) {
  columns <- report$solution$columns
  known <- is_estimable(report, rows)
  tested <- test_hypothesis(report, rows[, columns + 1, drop = FALSE] * known)
  for (name in c("estimate", "se", "t", "p", "lower", "upper")) tested[[name]][!known] <- NA
  c(tested, list(estimable = known))
}

# The joint test of some rows, with its sum of squares and partial eta squared.
test_rows_jointly <- function(report, rows) {
  tested <- test_rows(report, rows)
  weights <- rows[tested$estimable, report$solution$columns + 1, drop = FALSE]
  ss <- tested$ss %||% if (any(tested$estimable)) test_hypothesis(report, weights, usual = TRUE)$ss
  c(with_mean_squares(report, c(list(ss = ss %||% NA), tested$joint)), tested["estimable"])
}

with_mean_squares <- function(report, test) {
  test$ss[test$df1 == 0] <- NA
  c(test, list(
    ms = test$ss / test$df1, partial_eta_squared = test$ss / (test$ss + final_sse(report$fit))
  ))
}

is_estimable <- function(report, rows) {
  columns <- report$solution$columns
  redundant <- setdiff(which(report$design$assign %in% final_terms(report$fit)), columns)
  if (length(redundant) == 0) {
    return(rep(TRUE, nrow(rows)))
  }
  gaps <- rows[, redundant + 1, drop = FALSE] -
    rows[, columns + 1, drop = FALSE] %*% projection_weights(report, report$solution, redundant)
  rowSums(abs(gaps)) <= 1e-7 * pmax(rowSums(abs(rows)), 1e-300)
}

# The coefficients of some `others` on the columns of a `solution`.
projection_weights <- function(report, solution, others) {
  moments <- report$moments
  columns <- solution$columns
  means <- c(1, moments$means)
  products <- rbind(0, moments$products)[columns + 1, others, drop = FALSE] +
    moments$weight * outer(means[columns + 1], moments$means[others])
  solution$inverse %*% products
}
