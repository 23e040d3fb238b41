# R never changes a vector that something refers to, but data.table and collapse do. So a result
# copies the rows that it keeps if that is cheap. If not, it refers to the data and keeps their
# `fingerprints`, and refuses to read rows that have changed.

most_copied_values <- 2.5e5

# The variables that will not be copied, or NULL. A frame of only some rows is a copy already.
watched_variables <- function(frame) {
  size <- length(frame) * as.double(.row_names_info(frame, 2L))
  if (size > most_copied_values && is_whole(frame)) {
    .subset(frame, vapply(frame, is_simple_vector, NA))
  }
}

# A pass that has read the watched variables may have their `fingerprints` ready.
secure_frame <- function(frame, fingerprints = NULL) {
  if (!is_whole(frame)) {
    return(frame)
  }
  watched <- watched_variables(frame)
  values <- unclass(frame)
  copied <- !names(values) %in% names(watched)
  values[copied] <- rlang::duplicate(values[copied])
  if (!is.null(watched)) {
    fingerprints <- fingerprints %||% core_fingerprints(watched, nrow(frame))
    attr(values, "fingerprints") <- setNames(fingerprints, names(watched))
  }
  class(values) <- "data.frame"
  values
}

# Gives the frame back.
check_unchanged <- function(frame) {
  known <- attr(frame, "fingerprints")
  if (!is.null(known)) {
    check_fingerprints(known, core_fingerprints(.subset(frame, names(known)), nrow(frame)))
  }
  invisible(frame)
}

check_fingerprints <- function(known, found) {
  if (any(known != found)) {
    refuse(
      "`{names(known)[known != found][1]}` was changed in place after this analysis, as",
      "data.table's setorder() and := do, and was too large to have been copied.",
      "Run the analysis again."
    )
  }
}
