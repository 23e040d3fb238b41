# Which terms are a power or a product of which others.
related_terms <- function(report, terms) {
  all <- report$plan$terms
  members <- term_members(all)[terms]
  expressions <- lapply(members, function(own) as.call(c(quote(c), term_variables(all)[own])))
  sources <- lapply(expressions, function(x) setdiff(all.vars(x), data_frame_names(x)))
  product <- lengths(members) > 1 |
    vapply(expressions, function(x) any(c("*", "^") %in% all.names(x)), NA)
  for (made in products_in_the_data(report, members)) {
    sources[[made[1]]] <- unique(unlist(sources[made]))
    product[made[1]] <- TRUE
  }
  if (!anyDuplicated(unlist(sources))) {
    return(matrix(FALSE, length(terms), length(terms)))
  }
  shared <- count_shared(sources)
  contained <- shared == lengths(sources)
  same_sources <- contained & t(contained)
  shared > 0 & (outer(product, product, `|`) | same_sources) & !diag(length(terms))
}

# For each pair of sets, the number of names that are in both.
count_shared <- function(sets) {
  names <- unique(unlist(sets))
  uses <- vapply(sets, function(set) names %in% set, logical(length(names)))
  crossprod(matrix(uses, length(names)))
}

# SPSS users compute squares and products as new columns. Gives c(product, factor, factor) for each
# that it finds, by comparing arbitrary weighted sums over some rows.
products_in_the_data <- function(report, members) {
  classes <- variable_classes(report$plan$terms)
  is_plain <- function(own) length(own) == 1 && classes[[own]] == "numeric"
  plain <- which(vapply(members, is_plain, NA))
  if (!has_rows(report$fit) || length(plain) < 2 || length(plain) > 200) {
    return(list())
  }
  rows <- evenly(nrow(report$frame), 500)
  variables <- report$frame[unlist(members[plain])]
  x <- do.call(cbind, lapply(variables, function(values) as.double(values[rows])))
  x <- x[complete.cases(x), , drop = FALSE]
  weights <- 1 + spread_out(nrow(x))
  products <- crossprod(x * weights, x)
  sums <- colSums(x * weights)
  Filter(length, lapply(seq_along(plain), function(j) {
    found <- which(abs(products - sums[j]) < 1e-9 * abs(sums[j]), arr.ind = TRUE)
    found <- found[found[, 1] != j & found[, 2] != j, , drop = FALSE]
    if (nrow(found) > 0) plain[c(j, found[1, ])]
  }))
}

# The names of the other variables in the final model's interactions that contain a term.
moderators_of <- function(report, term) {
  members <- term_members(report$plan$terms)
  inside <- members[terms_of_columns(report, report$columns[[length(report$columns)]])]
  containing <- Filter(function(own) all(members[[term]] %in% own), inside)
  names(report$frame)[setdiff(unlist(containing), members[[term]])]
}
