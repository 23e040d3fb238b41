# The test of each term of the final model. Type III adjusts a term for all the others, with every
# level of a factor counting alike; Type II for those that do not contain it; and Type I for those
# before it.

term_tests <- function(report, type = 3) {
  terms <- sort(final_terms(report$fit))
  assign <- report$design$assign
  estimated <- setdiff(report$solution$columns, 0)
  redundant <- unique(assign[setdiff(which(assign %in% terms), estimated)])
  margins <- term_margins(report$plan$terms)
  # Such a term's test is the same as dropping its columns, which costs far less.
  droppable <- type > 1 & !terms %in% unlist(margins[terms]) &
    vapply(terms, function(term) all(redundant == term) || type == 2, NA) &
    (report$constant == 1 | !vapply(terms, is_factor_term, NA, report = report))
  sets <- lapply(terms[droppable], function(term) estimated[assign[estimated] == term])
  dropped <- if (any(droppable)) {
    with_mean_squares(report, drop_tests(report, length(report$columns), list(sets)))
  }
  fields <- c("ss", "df1", "ms", "f", "p", "partial_eta_squared")
  others <- lapply(terms[!droppable], function(term) {
    contains <- vapply(margins[terms], function(own) term %in% own, NA)
    adjusted_for <- if (type == 1) terms < term else !contains
    rows <- if (type == 3) {
      type_3_rows(report, term)
    } else {
      adjusted_rows(report, term, union(terms[adjusted_for], term))
    }
    whole_test(report, rows)[fields]
  })
  tests <- bind_fields(c(list(dropped[fields]), others))
  c(list(term = terms), lapply(tests, `[`, order(order(!droppable))))
}

# Missing unless all of the hypothesis can be tested.
whole_test <- function(report, rows) {
  if (nrow(rows) == 0) rows <- matrix(0, 1, ncol(rows))
  test <- test_rows_jointly(report, rows)
  if (all(test$estimable)) test else lapply(test, function(value) NA_real_)
}

is_factor_term <- function(report, term) {
  names <- names(report$design$pieces[[term]])
  length(names) > 0 && all(names %in% names(report$design$levels))
}

# A term's coefficients in a `smaller` model, as weights on those of the whole.
adjusted_rows <- function(report, term, smaller) {
  assign <- report$design$assign
  estimated <- setdiff(report$solution$columns, 0)
  inside <- estimated[assign[estimated] %in% smaller]
  solution <- solution_for(report$moments, inside, report$constant == 1)
  others <- setdiff(which(assign %in% final_terms(report$fit)), inside)
  rows <- matrix(0, length(solution$columns), length(assign) + 1)
  rows[, solution$columns + 1] <- diag(nrow(rows))
  rows[, others + 1] <- projection_weights(report, solution, others)
  rows[c(0, assign)[solution$columns + 1] == term, , drop = FALSE]
}

# Every term of factors alone contains the constant.
constant_rows <- function(report, type) {
  if (type == 3) {
    return(type_3_rows(report, 0))
  }
  terms <- final_terms(report$fit)
  of_factors <- vapply(terms, is_factor_term, NA, report = report)
  adjusted_rows(report, 0, terms[type == 2 & !of_factors])
}

# The differences among a term's levels, averaged over the other factors, with the other covariates
# at zero. Term 0 is the constant.
type_3_rows <- function(report, term) {
  design <- report$design
  members <- lapply(term_members(report$plan$terms), function(own) names(report$frame)[own])
  own <- if (term > 0) members[[term]]
  factors <- names(design$levels)
  inside <- final_terms(report$fit)
  # With no constant, another factor takes its place.
  absorbed <- report$constant == 0 && length(own) == 1 && own %in% factors &&
    sum(vapply(inside, is_factor_term, NA, report = report) & lengths(members[inside]) == 1) > 1
  width <- function(term, name) length(design$pieces[[term]][[name]] %||% "")
  picks <- lapply(setNames(nm = own), function(name) {
    count <- length(design$levels[[name]])
    contrasted <- count > 1 && (absorbed || width(term, name) < count)
    if (contrasted) diff(diag(count)) else diag(width(term, name))
  })
  places <- if (term > 0) expand.grid(lapply(picks, function(pick) seq_len(nrow(pick))))
  size <- max(nrow(places), 1)
  blocks <- lapply(seq_along(members), function(other) {
    names <- members[[other]]
    if (!other %in% inside || !all(own %in% names) || !all(setdiff(names, own) %in% factors)) {
      return(matrix(0, size, sum(design$assign == other)))
    }
    multiply_columns(lapply(names, function(name) {
      count <- length(design$levels[[name]])
      weights <- picks[[name]][places[[name]], , drop = FALSE] %||% matrix(1 / count, size, count)
      coded_values(report, other, name, weights)
    }))
  })
  unname(do.call(cbind, c(list(rep(as.double(term == 0), size)), blocks)))
}

# The test of adding to a model the products of its factors' terms and its covariates, or NULL if
# it has no such terms or has their products already.
equal_slopes_test <- function(report) {
  terms <- report$fit$terms
  of_factors <- vapply(final_terms(report$fit), is_factor_term, NA, report = report)
  covariates <- !of_factors & attr(terms, "order") == 1
  if (!any(of_factors) || !any(covariates) || any(!of_factors & !covariates)) {
    return(NULL)
  }
  formula <- formula_of_terms(terms, seq_along(covariates))
  part <- function(kept) call("(", sum_of(lapply(attr(terms, "term.labels")[kept], str2lang)))
  formula[[3]] <- call("+", formula[[3]], call(":", part(of_factors), part(covariates)))
  wider <- terms(formula)
  variable_classes(wider) <- variable_classes(terms)[variable_names(term_variables(wider))]
  frame <- own_model_frame(report$fit)
  design <- new_design(wider, frame)
  old <- term_keys(wider) %in% term_keys(terms)
  blocks <- lapply(list(which(old), which(!old)), function(own) list(method = "enter", terms = own))
  moments <- frame_moments(frame, design, report$moments$precise)
  path <- core_path(moments, path_options(wider, design, blocks))
  df2 <- report$n - length(path$solution$columns)
  df1 <- report$fit$df.residual - df2
  sse <- path$steps$sse[length(path$steps$sse)]
  gain <- final_sse(report$fit) - sse
  c(f_test(gain, df1, sse / df2, df2), list(df1 = df1, df2 = df2, share = gain / (gain + sse)))
}
