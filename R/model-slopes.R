# How a predictor's effect depends on its moderators.

# The effects at every point of the grid, with each one's `contrast` and `point`.
conditional_effects <- function(report, focal, moderators, grid = probe_grid(moderators)) {
  rows <- effect_rows(report, focal, moderators, grid$points)
  order <- order(rep(seq_len(grid$size), length(rows)))
  tested <- test_rows(report, do.call(rbind, rows)[order, , drop = FALSE])
  c(list(
    point = rep(seq_len(grid$size), each = length(rows)), contrast = rep(names(rows), grid$size),
    b = tested$estimate, df = report$df[length(report$df)]
  ), tested[c("se", "t", "p", "lower", "upper")])
}

# For a predictor of several contrasts, their joint test at each point.
conditional_tests <- function(report, focal, moderators, grid = probe_grid(moderators)) {
  rows <- effect_rows(report, focal, moderators, grid$points)
  bind_fields(lapply(seq_len(grid$size), function(point) {
    test_rows(report, do.call(rbind, lapply(rows, function(own) own[point, ])))$joint
  }))
}

# The rows of the effect's changes with one moderator, in units of each column's size.
moderating_rows <- function(report, focal, moderators, moderator) {
  spread <- lapply(moderators, function(probe) {
    inner <- probe$range[1] + diff(probe$range) * c(0.21, 0.47, 0.83, 0.35, 0.62)
    replace(probe, "at", list(if (is.null(probe$levels)) inner else seq_along(probe$levels)))
  })
  grid <- probe_grid(spread)
  others <- combination_ids(grid$places[-moderator], grid$size)
  changes <- lapply(effect_rows(report, focal, spread, grid$points), function(rows) {
    rows - rows[match(others, others), , drop = FALSE]
  })
  scaled <- sweep(do.call(rbind, changes), 2, column_sizes(report) / (focal$sd %||% 1), `/`)
  scaled[, -(report$solution$columns + 1)] <- 0
  scaled * (abs(scaled) > 1e-6)
}

column_sizes <- function(report) {
  sizes <- sqrt(c(1, report$squares[-length(report$squares)] / report$moments$weight))
  replace(sizes, sizes == 0, 1)
}

# The test of each highest term that moderates the effect, and if there are several of them all.
interaction_tests <- function(report, focal, moderators) {
  changes <- do.call(rbind, lapply(seq_along(moderators), function(i) {
    own <- moderating_rows(report, focal, moderators, i)
    if (all(own == 0)) refuse_unmoderated(focal$name, moderators[[i]]$name)
    own
  }))
  columns <- which(colSums(changes != 0) > 0) - 1
  terms <- report$design$assign[columns]
  # A term that also has other variables belongs with the one that has only those probed.
  probed <- unlist(lapply(c(list(focal), moderators), `[[`, "variables"))
  members <- lapply(term_members(report$plan$terms), function(own) {
    intersect(probed, names(report$frame)[own])
  })
  terms <- terms[match(members[terms], members[terms])]
  is_highest <- function(term) {
    !any(vapply(members[setdiff(terms, term)], function(own) all(members[[term]] %in% own), NA))
  }
  highest <- Filter(is_highest, unique(terms))
  sets <- lapply(highest, function(term) columns[terms == term])
  if (length(sets) > 1) sets <- c(sets, list(sort(unlist(sets))))
  tests <- bind_fields(lapply(sets, test_changes, report = report, changes = changes))
  structure(variables = members[highest], c(list(
    term = c(attr(report$plan$terms, "term.labels")[highest], "(all)")[seq_along(sets)],
    label = c(report$labels$terms[highest], "All of these")[seq_along(sets)],
    r_squared_change = tests$ss / report$total
  ), tests[c("f", "df1", "df2", "p")]))
}

# That the changes through some columns are all zero. This is less than that those columns'
# coefficients are, when each is one group's own slope.
test_changes <- function(columns, report, changes) {
  own <- changes[, columns + 1, drop = FALSE]
  lengths <- sqrt(colSums(own^2))
  parts <- svd(sweep(own, 2, lengths, `/`), nu = 0)
  rank <- sum(parts$d > 1e-7 * parts$d[1])
  rows <- matrix(0, rank, ncol(changes))
  rows[, columns + 1] <- if (rank == length(columns)) {
    diag(rank)
  } else {
    t(parts$v[, seq_len(rank), drop = FALSE] * lengths * column_sizes(report)[columns + 1])
  }
  rows <- rows[, report$solution$columns + 1, drop = FALSE]
  tested <- test_hypothesis(report, rows)
  c(tested$joint, list(ss = tested$ss %||% test_hypothesis(report, rows, usual = TRUE)$ss))
}

refuse_unmoderated <- function(focal, moderator) {
  term <- if (focal == moderator) sprintf("I(%s^2)", focal) else paste(focal, "*", moderator)
  refuse(
    "In this model the effect of `{focal}` does not depend on `{moderator}`.",
    "Write {term} in the formula; a product that was made in the data will not do."
  )
}

# Johnson and Neyman's regions along a numeric probe, within the data. `rows(values)` gives an
# effect's rows there. Each region has its limits, the `sign` of the effect where that is
# significant or else 0, and the `percent` of the cases.
significance_regions <- function(report, probe, rows) {
  critical <- critical_t(report$level, report$df[length(report$df)])
  t_at <- function(values) test_rows(report, rows(values))$t
  along <- seq(probe$range[1], probe$range[2], length.out = 257)
  t <- t_at(along)
  if (anyNA(t)) {
    return(NULL)
  }
  bounds <- sort(unlist(lapply(c(-1, 1) * critical, function(limit) {
    crossed <- which(diff(t > limit) != 0)
    crossings(function(values) t_at(values) - limit, along[crossed], along[crossed + 1])
  })))
  ends <- c(probe$range[1], bounds, probe$range[2])
  middle <- t_at((ends[-1] + ends[-length(ends)]) / 2)
  counts <- row_counts(report$frame) %||% rep(1, length(probe$values))
  below <- vapply(bounds, function(bound) sum(counts[probe$values < bound]), 0)
  list(
    from = ends[-length(ends)], to = ends[-1], sign = sign(middle) * (abs(middle) > critical),
    percent = 100 * diff(c(0, below, sum(counts))) / sum(counts)
  )
}

crossings <- function(f, from, to) {
  unlist(Map(function(from, to) uniroot(f, c(from, to), tol = 1e-10 * (to - from))$root, from, to))
}

# The regions of each contrast along the first moderator, at each value of a second.
johnson_neyman <- function(report, focal, moderators) {
  if (!has_regions(moderators[[1]])) {
    return(NULL)
  }
  grid <- probe_grid(moderators[-1])
  bind_fields(unlist(recursive = FALSE, lapply(seq_len(grid$size), function(point) {
    rows <- function(values) effects_along(report, focal, moderators, grid, point, values)
    contrasts <- rows(moderators[[1]]$mean)
    lapply(seq_along(contrasts), function(j) {
      regions <- significance_regions(report, moderators[[1]], function(values) rows(values)[[j]])
      keys <- list(point = point, contrast = names(contrasts)[j] %||% "", line = point * 1e4 + j)
      if (!is.null(regions)) c(lapply(keys, rep, length(regions$from)), regions)
    })
  })))
}

has_regions <- function(probe) is.null(probe$levels) && is.null(probe$is_two_valued)

# The effect's rows along the first moderator, with any second at one point of its `grid`.
effects_along <- function(report, focal, moderators, grid, point, values) {
  held <- lapply(grid$points, slice_rows, rep(point, length(values)))
  effect_rows(report, focal, moderators, c(list(values), held))
}

# In a three-way interaction, how much each step of the first moderator changes the effect, at each
# value of the second.
conditional_interactions <- function(report, focal, moderators) {
  first <- moderators[[1]]
  grid <- probe_grid(moderators[-1])
  values <- if (is.null(first$levels)) first$mean + c(-0.5, 0.5) else seq_along(first$levels)
  bind_fields(lapply(seq_len(grid$size), function(point) {
    held <- lapply(grid$points, slice_rows, rep(point, length(values)))
    rows <- effect_rows(report, focal, moderators, c(list(probe_points(first, values)), held))
    steps <- lapply(rows, function(own) sweep(own[-1, , drop = FALSE], 2, own[1, ]))
    tested <- test_rows(report, do.call(rbind, steps))
    single <- lapply(tested[c("estimate", "se", "t", "lower", "upper")], function(own) {
      if (length(own) == 1) own else NA
    })
    c(setNames(single, c("b", "se", "t", "lower", "upper")), tested$joint)
  }))
}
