# The effects of a mediation. An effect is held as its `draws`: a vector with its estimate, then
# its value in each resample, and for BCa intervals then its value without each case.

# Adds to the result its `reports`, the probes of its predictor `x` and its `moderators`, and for
# each equation the coefficients' `draws`.
study_mediation <- function(x, level = NULL, vcov = NULL, labels = NULL, in_words = FALSE) {
  study <- unclass(x)
  study$level <- level %||% x$level
  check_unclustered(vcov)
  variables <- x$model$variables
  check_labels(labels, c(variable_names(variables), unlist(lapply(variables, all.vars))))
  study$reports <- lapply(x$fits, function(fit) {
    own <- labels[names(labels) %in% c(names(fit$model), all.vars(fit$terms))]
    final_report(fit, study$level, vcov %||% x$vcov, if (length(own) > 0) own, in_words)
  })
  study$last <- length(x$model$mediators) + 1
  study$x <- new_probe(study$reports[[1]], x$model$predictor)
  study$moderators <- Map(function(expression, name) {
    report <- study$reports[[if (name %in% x$model$on$a) 1 else study$last]]
    with_probe_values(new_probe(report, expression), report, x$at)
  }, x$model$moderators, names(x$model$moderators))
  study$draws <- Map(function(fit, changes) {
    left_out <- if (x$interval == "bca") -do.call(cbind, jackknife_changes(fit))
    sweep(rbind(0, changes, left_out), 2, estimated_coefficients(fit), `+`)
  }, x$fits[seq_len(study$last)], x$changes)
  study$resamples <- 1 + seq_len(nrow(x$changes[[1]]))
  study
}

check_unclustered <- function(vcov) {
  if (inherits(vcov, "formula")) {
    refuse(
      "A mediation resamples single cases, so its intervals cannot allow for clusters.",
      "Use a multilevel model, or analyse the clusters' means."
    )
  }
}

# The rows of one arrow's coefficient at some points, for each contrast of its source.
arrow_rows <- function(study, from, to, probes, points, size = 1) {
  report <- study$reports[[to]]
  focal <- if (from == 0) study$x else new_probe(report, study$model$mediators[[from]])
  own <- vapply(probes, function(probe) all(probe$variables %in% names(report$fit$model)), NA)
  lapply(effect_rows(report, focal, probes[own], points[own]), function(rows) {
    rows[rep_len(seq_len(nrow(rows)), size), , drop = FALSE]
  })
}

# For each contrast of the predictor, a path's draws with a column for each point.
path_draws <- function(study, path, probes = list(), points = list(), size = 1) {
  arrows <- Map(function(from, to) {
    lapply(arrow_rows(study, from, to, probes, points, size), function(rows) {
      tcrossprod(study$draws[[to]], rows[, study$reports[[to]]$solution$columns + 1, drop = FALSE])
    })
  }, c(0, path), c(path, study$last))
  lapply(arrows[[1]], `*`, Reduce(`*`, lapply(arrows[-1], `[[`, 1)))
}

# The estimate, standard error and limits of each column of draws.
resampled_effects <- function(study, draws) {
  b <- draws[1, ]
  changes <- sweep(draws, 2, b)
  jackknife <- switch(study$interval,
    bc = as.list(0 * b),
    bca = asplit(-changes[-c(1, study$resamples), , drop = FALSE], 2)
  )
  changes <- changes[study$resamples, , drop = FALSE]
  limits <- bootstrap_limits(changes, study$level, jackknife)
  blank <- rep(NA_real_, length(b))
  list(
    b = b, se = apply(changes, 2, sd), t = blank, p = blank, lower = b + limits[1, ],
    upper = b + limits[2, ]
  )
}

# Rows of a table: each has its `effect`, what it goes `through`, its `contrast` and its `point`.
keyed_effects <- function(values, effect, through, label, contrasts, size = 1) {
  keys <- list(effect = effect, through = through, label = label)
  c(lapply(keys, rep, length(values$b)), values, list(
    contrast = rep(contrasts %||% "", each = size), point = rep_len(seq_len(size), length(values$b))
  ))
}

tested_effects <- function(study, effect, probes = list(), grid = probe_grid(probes)) {
  equation <- if (effect == "total") total_equation else study$last
  rows <- arrow_rows(study, 0, equation, probes, grid$points, grid$size)
  tested <- test_rows(study$reports[[equation]], do.call(rbind, rows))
  values <- c(list(b = tested$estimate), tested[c("se", "t", "p", "lower", "upper")])
  structure(keyed_effects(values, effect, NA, "", names(rows), grid$size), joint = tested$joint)
}

# "total" is the key of the paths' sum.
path_names <- function(study, names = NULL) {
  names <- names %||% sub("^total$", "`total`", names(study$model$mediators))
  vapply(indirect_paths(study$model), function(path) paste(names[path], collapse = " > "), "")
}

path_labels <- function(study) path_names(study, equation_labels(study$reports))

indirect_effects <- function(study, probes = list(), with_total = TRUE) {
  grid <- probe_grid(probes)
  paths <- indirect_paths(study$model)
  draws <- lapply(paths, path_draws, study = study, probes, grid$points, grid$size)
  contrasts <- names(draws[[1]])
  draws <- lapply(draws, function(own) do.call(cbind, own))
  names <- path_names(study)
  labels <- path_labels(study)
  if (with_total) {
    draws <- c(draws, list(Reduce(`+`, draws)))
    names <- c(names, "total")
    labels <- c(labels, "Total")
  }
  bind_fields(Map(function(own, name, label) {
    keyed_effects(resampled_effects(study, own), "indirect", name, label, contrasts, grid$size)
  }, draws, names, labels))
}

# The difference between each pair of indirect effects.
indirect_contrasts <- function(study) {
  draws <- lapply(indirect_paths(study$model), path_draws, study = study)
  pairs <- utils::combn(length(draws), 2, simplify = FALSE)
  bind_fields(lapply(pairs, function(pair) {
    difference <- do.call(cbind, Map(`-`, draws[[pair[1]]], draws[[pair[2]]]))
    named <- function(names) paste(names[pair], collapse = " minus ")
    keyed_effects(
      resampled_effects(study, difference), "indirect", named(path_names(study)),
      named(path_labels(study)), names(draws[[1]])
    )
  }))
}

sobel_tests <- function(study) {
  bind_fields(lapply(seq_along(study$model$mediators), function(m) {
    arrow <- function(from, to) {
      rows <- arrow_rows(study, from, to, list(), list())
      c(test_rows(study$reports[[to]], do.call(rbind, rows)), list(names = names(rows)))
    }
    a <- arrow(0, m)
    values <- sobel_test(a, arrow(m, study$last))
    keyed_effects(values, "indirect", path_names(study)[m], path_labels(study)[m], a$names)
  }))
}

# How each indirect effect changes with each moderator, where one number can say that.
moderation_indices <- function(study) {
  on <- study$model$on
  bind_fields(lapply(study$moderators[union(on$a, on$b)], function(probe) {
    if (has_regions(probe) && probe$name %in% intersect(on$a, on$b)) {
      return(NULL)
    }
    values <- if (has_regions(probe)) probe$mean + 0:1 else probe$range %||% seq_along(probe$levels)
    texts <- probe$level_labels %||% value_labels(
      study$reports[[study$last]]$frame, probe$name, values
    )
    steps <- if (has_regions(probe)) "" else sprintf(" (%s vs. %s)", texts[-1], texts[1])
    bind_fields(Map(function(path, name, label) {
      points <- list(probe_points(probe, values))
      draws <- path_draws(study, path, list(probe), points, length(values))
      changes <- do.call(cbind, lapply(draws, function(own) own[, -1, drop = FALSE] - own[, 1]))
      rows <- keyed_effects(
        resampled_effects(study, changes), "indirect", name, label, names(draws), length(steps)
      )
      c(rows, list(
        moderator = paste0(probe$name, if (length(steps) > 1) steps)[rows$point],
        step = paste0(probe$label, steps)[rows$point],
        per_unit = rep(has_regions(probe), length(rows$b))
      ))
    }, indirect_paths(study$model), path_names(study), path_labels(study)))
  }))
}

# The highest products of each equation.
path_interactions <- function(study) {
  bind_fields(Map(function(report, name, label) {
    terms <- which(attr(report$plan$terms, "order") > 1)
    if (length(terms) > 0) {
      sets <- lapply(terms, function(term) which(report$design$assign == term))
      tests <- drop_tests(report, 1, list(sets))
      c(tests[c("f", "df1", "df2", "p")], list(
        outcome = rep(name, length(terms)), outcome_label = rep(label, length(terms)),
        term = attr(report$plan$terms, "term.labels")[terms], label = report$labels$terms[terms],
        r_squared_change = tests$ss / report$total
      ))
    }
  }, study$reports, names(study$reports), equation_labels(study$reports)))
}

# Every arrow into or out of a mediator, with its test at the moderators' means.
arrow_effects <- function(study, with_direct = FALSE) {
  count <- length(study$model$mediators)
  ends <- matrix_cells(0:count, seq_len(study$last))
  drawn <- ends[, 1] < ends[, 2] & (study$model$serial | ends[, 1] == 0 | ends[, 2] == study$last)
  direct <- ends[, 1] == 0 & ends[, 2] == study$last
  ends <- ends[drawn & (with_direct | !direct), , drop = FALSE]
  bind_fields(Map(function(from, to) {
    rows <- arrow_rows(study, from, to, list(), list())
    tested <- test_rows(study$reports[[to]], do.call(rbind, rows))
    path <- if (from > 0) "b" else if (to == study$last) "direct" else "a"
    if (from > 0 && to < study$last) path <- "between"
    keys <- list(from = from, to = to, df = tested$df, path = path)
    c(lapply(keys, rep, length(rows)), tested[c("se", "t", "p", "lower", "upper")], list(
      b = tested$estimate, contrast = names(rows) %||% ""
    ))
  }, ends[, 1], ends[, 2]))
}
