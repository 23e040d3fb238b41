# Moments are all that a model needs to know about the rows: `n` cases, their total `weight`, the
# columns' `means` and their centred cross-`products`, with the outcome last. `means_low` and
# `products_low` hold what a double cannot, and `precise` says whether the pass kept those digits.

# Moments from figures that were computed elsewhere, in double precision.
new_moments <- function(n, means, products, weight = n) {
  list(
    n = n, weight = weight, means = as.double(means), means_low = double(length(means)),
    products = unname(products), products_low = array(0, dim(products)), precise = FALSE
  )
}

# Each column's sum of squares about its mean, or about zero.
moment_squares <- function(moments, centred = TRUE) {
  size <- length(moments$means)
  squares <- moments$products[seq.int(1, by = size + 1, length.out = size)]
  if (centred) squares else squares + moments$weight * moments$means^2
}

# Which columns have no variance, but for rounding.
is_constant <- function(moments, centred = TRUE) {
  moment_squares(moments, centred) <= 1e-28 * moment_squares(moments, centred = FALSE)
}

# What moving each of some `sets` of columns would do to each of some `models`.
moved_sums <- function(moments, constant, models, sets) {
  described <- core_describe_models(moments, constant, models, sets, FALSE)
  bind_fields(lapply(described, `[[`, "candidates"))
}


solution_for <- function(moments, columns, constant = TRUE) {
  core_describe_models(moments, constant, list(columns), list(list()), TRUE)[[1]]$solution
}
