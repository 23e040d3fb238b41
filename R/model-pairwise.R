pairwise_sample <- function(frame, settings) {
  extras <- intersect(names(frame), c("(weights)", "(frequencies)"))
  frame <- drop_unused_levels(drop_incomplete(frame, required = extras))
  check_weights(frame)
  contrasts <- match_contrasts(settings, frame)
  design <- new_design(attr(frame, "terms"), frame, contrasts)
  pairs <- pairwise_statistics(frame, c(design$columns, list(frame_outcome(frame))))
  names <- c(design$names, names(frame)[1])
  n <- min(pairs$n)
  if (n < 2) {
    pair <- unique(names[which(pairs$n == n, arr.ind = TRUE)[1, ]])
    refuse("Pairwise deletion leaves {n} case{?s} for {enumerate(pair)}. Leave one of them out.")
  }
  r <- pairs$r
  undefined <- which(is.na(r) & outer(pairs$sds, pairs$sds) > 0, arr.ind = TRUE)
  if (nrow(undefined) > 0) {
    refuse(
      "{enumerate(names[undefined[1, ]])} have no correlation: one is constant on the cases that",
      "have both. Leave one of them out."
    )
  }
  r[is.na(r)] <- 0
  check_possible_correlations(r, names, "Each comes from other cases; use missing = \"listwise\".")
  weight <- n * mean(pairs$weights / diag(pairs$n))
  moments <- new_moments(n, pairs$means, r * outer(pairs$sds, pairs$sds) * (n - 1), weight)
  frame <- secure_frame(frame)
  list(frame = frame, design = design, moments = moments, source = "pairwise", pairs = pairs)
}
