# Statistics of groups of cases.
group_helpers <- alist(
  # Numbers the combinations of some values in SPSS's order, where missing is lowest.
  spss_groups = function(..., down = FALSE) {
    number <- function(x) {
      if (is.character(x)) x <- enc2utf8(x)
      match(x, sort(unique(x), na.last = FALSE, method = "radix"))
    }
    places <- Map(function(x, down) if (down) -number(x) else number(x), list(...), down)
    as.numeric(Reduce(function(a, b) number(a * (2 * length(b) + 1) + b), places, 0))
  },
  spss_keep_codes = function(data, names) {
    for (name in names) attr(data[[name]], "na_values") <- attr(data[[name]], "na_range") <- NULL
    data
  },
  spss_z = function(x, counts = rep(1, length(x)), groups = rep(1, length(x))) {
    at_cases <- function(statistic) spss_aggregate(statistic, x, groups, counts)[groups]
    spss_valid((x - at_cases("mean")) / at_cases("sd"))
  },
  # A value for each group. With `complete`, one that has a missing value gets none.
  spss_aggregate = function(statistic, x, groups, weights = 1, complete = FALSE) {
    count <- max(0, groups, na.rm = TRUE)
    x <- rep_len(x, length(groups))
    lacking <- groups[complete & is.na(x)]
    valid <- which(!is.na(x) & !is.na(groups))
    if (statistic %in% c("min", "max", "median")) valid <- valid[order(spss_groups(x[valid]))]
    if (statistic %in% c("max", "last")) valid <- rev(valid)
    weights <- rep_len(weights, length(groups))[valid]
    groups <- groups[valid]
    x <- x[valid]
    total <- function(x) c(rowsum(c(weights * x, numeric(count)), c(groups, seq_len(count))))
    first <- function(among = TRUE) x[among][match(seq_len(count), groups[among])]
    n <- total(1)
    mean <- function() first() + total(x - first()[groups]) / n
    reached <- function() ave(weights, groups, FUN = cumsum) - n[groups] / 2
    values <- switch(statistic,
      n = n,
      count = total(x),
      sum = replace(total(x), n == 0, NA),
      mean = mean(),
      sd = sqrt(total((x - mean()[groups])^2) / replace(n - 1, n <= 1, NA)),
      median = (first(reached() >= 0) + first(reached() > 0)) / 2,
      first()
    )
    values[seq_len(count) %in% lacking] <- NA
    if (is.character(values)) spss_text(values) else as.numeric(values)
  },
  # Each case's `rank` within its group, and the group's `n`.
  spss_ranks = function(x, groups = 1, weights = 1, ties = "mean") {
    valid <- which(!is.na(x + groups + weights))
    groups <- rep_len(groups, length(x))[valid]
    tie <- spss_groups(groups, x[valid])
    size <- c(rowsum(rep_len(weights, length(x))[valid], tie))
    group <- groups[match(seq_along(size), tie)]
    reached <- ave(size, group, FUN = cumsum)
    rank <- switch(ties,
      low = reached - size + (size >= 1),
      high = reached,
      mean = reached - size + (size + (size >= 1)) / 2,
      condense = ave(size, group, FUN = seq_along)
    )
    at_cases <- function(values) replace(rep(NA_real_, length(x)), valid, values[tie])
    list(rank = at_cases(rank), n = at_cases(ave(size, group, FUN = sum)))
  },
  # `span` is how many valid values on each side a mean or a median takes.
  spss_fill = function(x, method, span = 2, groups = 1) {
    fill <- function(x) {
      known <- which(!is.na(x))
      gaps <- which(is.na(x))
      nearby <- function(before) {
        if (min(before, length(known) - before) < span) NA else x[known[before + (1 - span):span]]
      }
      statistic <- if (method == "median") median else mean
      line <- function() .lm.fit(cbind(1, known), x[known])$coefficients
      replace(x, gaps, if (length(known) < 1 + method %in% c("lint", "trend")) {
        NA
      } else if (method == "lint") {
        approx(known, x[known], gaps)$y
      } else if (method == "trend") {
        line()[1] + line()[2] * gaps
      } else if (span == Inf) {
        statistic(x[known])
      } else {
        vapply(findInterval(gaps, known), function(before) as.numeric(statistic(nearby(before))), 0)
      })
    }
    ave(x, rep_len(groups, length(x)), FUN = fill)
  }
)
