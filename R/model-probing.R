# The values at which moderators are probed, and the points that they make together.

probing_rules <- c("sd", "sd_in_range", "percentiles")

# The probe with the values that it is `at`, what they are `called`, and which are `outside`.
with_probe_values <- function(probe, report, at) {
  chosen <- if (is.list(at)) at[[probe$name]]
  if (!is.null(probe$levels)) {
    places <- if (is.null(chosen)) seq_along(probe$levels) else find_levels(probe, chosen)
    return(c(probe, list(at = places, called = probe$level_labels[places], outside = FALSE)))
  }
  rule <- if (is.list(at)) "sd" else at
  own <- if (!is.null(chosen)) {
    if (!is.numeric(chosen) || !all(is.finite(chosen)) || !length(chosen) %in% 1:100) {
      refuse("`at` needs from 1 to 100 numbers for `{probe$name}`.")
    }
    list(at = as.double(chosen), called = character(length(chosen)))
  } else if (!is.null(two_values(probe$values))) {
    labels <- value_labels(report$frame, probe$name, probe$range)
    list(at = probe$range, called = ifelse(labels == probe$range, "", labels), is_two_valued = TRUE)
  } else if (rule == "percentiles") {
    sorted <- sorted_values(probe$values, row_counts(report$frame))
    list(
      at = quantiles_of(sorted, c(.16, .5, .84)), called = paste0(c(16, 50, 84), "th percentile")
    )
  } else {
    spread_values(probe, within = rule == "sd_in_range")
  }
  slack <- 1e-9 * diff(probe$range)
  c(probe, own, list(outside = own$at < probe$range[1] - slack | own$at > probe$range[2] + slack))
}

spread_values <- function(probe, within) {
  at <- probe$mean + -1:1 * probe$sd
  held <- if (within) pmin(pmax(at, probe$range[1]), probe$range[2]) else at
  called <- c("1 SD below the mean", "mean", "1 SD above the mean")
  list(at = held, called = ifelse(held == at, called, c("minimum", "", "maximum")))
}

find_levels <- function(probe, chosen) {
  chosen <- as.character(chosen)
  check_choice(chosen, union(probe$levels, probe$level_labels), several = TRUE, name = "at")
  ifelse(chosen %in% probe$levels, match(chosen, probe$levels), match(chosen, probe$level_labels))
}

check_probing <- function(at, names) {
  if (!is.list(at)) {
    return(check_choice(at, probing_rules))
  }
  if (is.null(names(at))) refuse("`at` must name its moderators, as in list({names[1]} = 1:3).")
  check_choice(names(at), names, several = TRUE, name = "names(at)")
}

# Every combination of the probes' values, the first changing slowest. For each probe there are the
# `places` among its values and the `points` that rows_at() takes.
probe_grid <- function(probes) {
  places <- rev(as.list(expand.grid(rev(lapply(probes, function(probe) seq_along(probe$at))))))
  points <- Map(function(probe, place) probe_points(probe, probe$at[place]), probes, places)
  list(places = unname(places), points = unname(points), size = max(1, lengths(places)))
}

probe_points <- function(probe, values) {
  if (is.null(probe$levels)) values else level_weights(probe, values)
}
