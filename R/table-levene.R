# Each group's values in order, with the running count of cases at each.
sorted_groups <- function(frame) {
  check_unchanged(frame)
  values <- as.double(frame[[1]])
  counts <- row_counts(frame)
  order <- order(frame[[2]], values, method = "radix")
  lapply(split(order, frame[[2]][order]), function(rows) {
    list(
      values = values[rows],
      reached = if (is.null(counts)) seq_along(rows) else cumsum(counts[rows])
    )
  })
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

# A summary of the `usable` groups' distances from their `centres`.
summarise_distances <- function(frame, centres, usable, varies) {
  distance <- abs(as.double(frame[[1]]) - unname(centres)[frame[[2]]])
  groups <- summarise_columns(list(distance * varies[frame[[2]]]), row_counts(frame), frame[[2]])
  groups <- lapply(groups, `[`, usable)
  groups$departure <- groups$departure - weighted.mean(groups$departure, groups$n)
  # Two cases are equally far from their centre, but for rounding.
  groups$squares[groups$sd < 1e-12 * groups$mean] <- 0
  groups
}

levene_tests <- function(x, usable) {
  sorted <- sorted_groups(x$frame)
  distances <- function(centres) summarise_distances(x$frame, centres, usable, x$groups$squares > 0)
  about_mean <- distances(x$groups$mean)
  about_median <- distances(vapply(sorted, quantiles_of, 0, 0.5))
  about_trimmed <- distances(vapply(sorted, trimmed_mean, 0))
  median <- partition_variance(about_median)
  adjusted <- median
  adjusted$df2 <- satterthwaite_df(about_median$squares, about_median$n)
  adjusted$p <- f_test(median$between, median$df1, median$error, adjusted$df2)$p
  bind_fields(
    list(partition_variance(about_mean), median, adjusted, partition_variance(about_trimmed))
  )
}

homogeneity_table <- function(x, level) {
  usable <- x$groups$n > 1
  left_out <- x$groups$label[!usable]
  tests <- levene_tests(x, usable)
  centres <- c(
    mean = "Based on Mean", median = "Based on Median",
    median_adjusted = "Based on Median and with adjusted df",
    trimmed = "Based on trimmed mean"
  )
  data <- c(list(center = names(centres)), tests[c("f", "df1", "df2", "p")])
  new_table(data, "Tests of Homogeneity of Variances",
    stubs = list(center = stub(text = unname(centres))),
    columns = f_test_columns("Levene Statistic"),
    notes = list(
      outcome_note(x),
      if (length(left_out) > 0) {
        remark(paste0("Left out for having only one case: ", enumerate(left_out), "."))
      },
      if (anyNA(tests$f)) {
        remark("The test needs two groups whose cases differ in their distance from the centre.")
      }
    )
  )
}
