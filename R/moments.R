# A sample is a frame with the `design` and the `moments` of its model, and the `source` of those:
# "rows", "pairwise", "summary" or "database". The moments have the outcome last.
take_sample <- function(frame, settings) {
  check_has_rows(frame)
  check_numeric(.subset2(frame, 1), names(frame)[1], "The outcome")
  if (settings$missing == "pairwise") {
    return(pairwise_sample(frame, settings))
  }
  if (settings$missing == "mean") frame <- substitute_means(frame)
  # The pass itself notices a missing value, which saves complete data a pass to look for them.
  sample <- if (is_all_in_the_pass(frame) && !is.function(settings$na_action)) {
    complete_sample(frame, settings)
  }
  if (is.null(sample)) {
    frame <- drop_unused_levels(drop_incomplete(frame, settings$na_action))
    check_weights(frame)
    sample <- complete_sample(frame, settings) %||% refuse_not_finite(frame)
  }
  sample
}

is_all_in_the_pass <- function(frame) {
  terms <- attr(frame, "terms")
  order <- attr(terms, "order")
  length(frame) == length(order) + 1 && all(order == 1) &&
    all(variable_classes(terms) == "numeric")
}

complete_sample <- function(frame, settings) {
  design <- new_design(attr(frame, "terms"), frame, settings$contrasts)
  moments <- frame_moments(frame, design, watched = watched_variables(frame))
  if (!is.null(moments)) {
    frame <- secure_frame(frame, attr(moments, "fingerprints"))
    attr(moments, "fingerprints") <- NULL
    list(frame = frame, design = design, moments = moments, source = "rows")
  }
}

frame_moments <- function(frame, design, precise = FALSE, watched = NULL) {
  columns <- c(design$columns, list(frame_outcome(frame)))
  moments <- core_moments(columns, row_weights(frame), precise, watched)
  if (is.null(moments)) {
    return(NULL)
  }
  mean_squares <- moments$means^2 + moment_squares(moments) / moments$weight
  if (any(abs(log(mean_squares)) > log(largest_magnitude))) check_magnitudes(frame)
  moments$n <- count_cases(frame)
  moments
}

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

substitute_means <- function(frame) {
  terms <- attr(frame, "terms")
  weights <- row_weights(frame) %||% rep(1, nrow(frame))
  filled <- list()
  for (name in names(Filter(anyNA, .subset(frame, seq_along(term_variables(terms)))))) {
    values <- frame[[name]]
    if (!is.numeric(values) || NCOL(values) > 1) {
      refuse(
        "`{name}` has missing values, and no mean to fill them with. Use missing = \"listwise\"."
      )
    }
    known <- !is.na(values) & !is.na(weights)
    if (!any(known)) refuse_no_complete_case(frame)
    filled[[name]] <- attr(frame, "cases")[is.na(values)]
    values[is.na(values)] <- weighted.mean(values[known], weights[known])
    frame[[name]] <- values
  }
  structure(frame, substituted = lengths(filled), filled = filled)
}

# The frame as it was before its means were substituted.
restore_gaps <- function(frame) {
  for (name in names(attr(frame, "substituted"))) {
    cases <- attr(frame, "filled")[[name]] %||% cases_at_the_mean(frame, name)
    frame[[name]][attr(frame, "cases") %in% cases] <- NA
  }
  frame
}

# A fit of format 1 knows only how many values it filled.
cases_at_the_mean <- function(frame, name) {
  distance <- abs(frame[[name]] - describe_values(frame[[name]], row_weights(frame))$mean)
  nearest <- distance == min(distance)
  if (sum(nearest) != attr(frame, "substituted")[[name]]) {
    refuse("This fit does not know which values of `{name}` it filled. Fit the model again.")
  }
  attr(frame, "cases")[nearest]
}
