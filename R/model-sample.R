# A sample is a frame with the `design` and the `moments` of its model, and the `source` of those:
# "rows", "pairwise", "summary" or "database". The moments have the outcome last.
take_sample <- function(frame, settings) {
  check_has_rows(frame)
  if (settings$missing == "pairwise") {
    return(pairwise_sample(frame, settings))
  }
  if (settings$missing == "mean") frame <- substitute_means(frame)
  # Most data is complete, so try it as it is first. The pass gives up at a missing value.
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
  contrasts <- match_contrasts(settings, frame)
  design <- new_design(attr(frame, "terms"), frame, contrasts)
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

frame_for_other_packages <- function(frame, settings) {
  if (settings$missing == "mean") frame <- substitute_means(frame)
  if (!identical(settings$na_action, "pass")) frame <- drop_incomplete(frame, settings$na_action)
  as_model_frame(drop_unused_levels(frame), attr(frame, "terms"))
}
