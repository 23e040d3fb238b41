# Medians, quantiles and trimmed means of groups.

# Each group's values in order, with the running count of cases at each.
sorted_groups <- function(frame) {
  check_unchanged(frame)
  values <- as.double(frame[[1]])
  counts <- row_counts(frame)
  lapply(
    split(seq_along(values), frame[[2]]), function(rows) sorted_values(values[rows], counts[rows])
  )
}

sorted_values <- function(values, counts = NULL) {
  if (is.null(counts)) {
    return(list(values = sort(values, method = "radix"), reached = seq_along(values)))
  }
  order <- order(values, method = "radix")
  list(values = values[order], reached = cumsum(counts[order]))
}

# As SPSS takes them: at position p (n + 1), between the cases on either side.
quantiles_of <- function(group, p) {
  position <- p * (group$reached[length(group$reached)] + 1)
  case <- function(rank) {
    row <- findInterval(rank, group$reached, left.open = TRUE) + 1
    group$values[pmin(row, length(group$values))]
  }
  case(floor(position)) + position %% 1 * (case(floor(position) + 1) - case(floor(position)))
}

# A case that straddles the 5% or the 95% point counts in part.
trimmed_mean <- function(group) {
  n <- group$reached[length(group$reached)]
  weighted.mean(group$values, diff(pmin(pmax(c(0, group$reached), 0.05 * n), 0.95 * n)))
}
