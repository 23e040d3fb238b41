# A summary of the `usable` groups' distances from their `centres`.
summarise_distances <- function(frame, centres, usable, varies) {
  distance <- abs(as.double(frame[[1]]) - unname(centres)[frame[[2]]])
  groups <- summarise_columns(list(distance * varies[frame[[2]]]), row_counts(frame), frame[[2]])
  groups <- lapply(groups, `[`, usable)
  groups$departure <- groups$departure - weighted.mean(groups$departure, groups$n)
  # In a group of two, both are equally far from the centre, and any variance is only rounding.
  groups$squares[groups$sd < 1e-12 * groups$mean] <- 0
  groups
}

levene_about_mean <- function(frame, groups) {
  partition_variance(summarise_distances(frame, groups$mean, groups$n > 1, groups$squares > 0))
}

# About the mean, the median, the median with adjusted df, and the trimmed mean. As in SPSS, a group
# of one case is left out.
levene_tests <- function(frame, groups) {
  sorted <- sorted_groups(frame)
  distances <- function(centres) {
    summarise_distances(frame, centres, groups$n > 1, groups$squares > 0)
  }
  about_median <- distances(vapply(sorted, quantiles_of, 0, 0.5))
  about_trimmed <- distances(vapply(sorted, trimmed_mean, 0))
  median <- partition_variance(about_median)
  adjusted <- median
  adjusted$df2 <- satterthwaite_df(about_median$squares, about_median$n)
  adjusted$p <- f_test(median$between, median$df1, median$error, adjusted$df2)$p
  bind_fields(
    list(levene_about_mean(frame, groups), median, adjusted, partition_variance(about_trimmed))
  )
}
