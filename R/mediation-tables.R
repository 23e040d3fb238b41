mediation_tables <- function(x, statistics, level = NULL, vcov = NULL) {
  study <- study_mediation(x, level, vcov)
  builders <- list(
    models = function(study) equations_table(study$reports),
    paths = function(study) paths_table(study$reports), interactions = path_interactions_table,
    effects = effects_of_x_table, tests = omnibus_effects_table, conditional = conditional_table,
    index = index_table, contrasts = indirect_contrasts_table, sobel = sobel_table
  )
  if (identical(statistics, "default")) builders[c("contrasts", "sobel")] <- NULL
  build_tables(builders, statistics, study)
}

is_moderated <- function(study) length(study$moderators) > 0

resampling_notes <- function(study) {
  used <- length(study$resamples)
  c(
    sprintf(
      "Indirect effects have %s bootstrap intervals and standard errors, from %s resamples.",
      interval_methods[[study$interval]], format_count(used)
    ),
    if (used < study$samples) {
      sprintf(
        "Resamples left out because a coefficient could not be estimated: %s.",
        format_count(study$samples - used)
      )
    }
  )
}

# `before` are the keys that come first, of "effect", "through" and "moderator".
new_effects_table <- function(study, rows, title, before, columns, probes = list(), notes = NULL) {
  if (is.null(study$x$levels)) rows$contrast <- NULL
  stubs <- list(
    effect = stub("Effect", capitalise(rows$effect)), through = stub("Through", rows$label),
    moderator = stub("Moderator", rows$step)
  )
  robust <- robust_note(study$reports[[1]], NULL, "The t and z tests")$text
  if (anyNA(rows$p)) notes <- c(notes, resampling_notes(study))
  if (all(is.na(rows$p))) columns[c("t", "p")] <- robust <- NULL
  new_probed_table(rows, title, probes, rows$point, columns, lapply(c(notes, robust), remark),
    before = stubs[before], after = list(contrast = stub(study$x$label))
  )
}

all_effects <- function(study) {
  rows <- bind_fields(list(
    if (!is_moderated(study)) tested_effects(study, "total"), tested_effects(study, "direct"),
    indirect_effects(study)
  ))
  report <- study$reports[[study$last]]
  rows$partially_standardized <- rows$b / sqrt(report$total / (report$n - 1))
  rows$standardized <- rows$partially_standardized * (study$x$sd %||% NA)
  rows
}

at_means_note <- function(study) {
  if (is_moderated(study)) "These hold with each moderator at its mean, or its categories alike."
}

effects_of_x_table <- function(study) {
  columns <- c(estimate_columns(study$level), list(
    partially_standardized = column("Partially", spanner = "Standardized"),
    standardized = column("Completely", spanner = "Standardized")
  ))
  title <- sprintf("Effects of %s on %s", study$x$label, study$reports[[study$last]]$labels$outcome)
  keys <- c("effect", "through")
  new_effects_table(study, all_effects(study), title, keys, columns, notes = at_means_note(study))
}

omnibus_effects_table <- function(study) {
  if (length(study$x$levels) > 2 && !is_moderated(study)) {
    effects <- c("total", "direct")
    rows <- bind_fields(lapply(effects, function(own) attr(tested_effects(study, own), "joint")))
    new_table(c(list(effect = effects), rows), paste("Omnibus Tests of", study$x$label),
      stubs = list(effect = stub("Effect", capitalise(effects))), columns = f_test_columns("F")
    )
  }
}

# The effects that depend on some moderator, at every point of the moderators' grid.
conditional_rows <- function(study) {
  on <- study$model$on
  bind_fields(list(
    if (length(on$direct) > 0) tested_effects(study, "direct", study$moderators),
    if (length(c(on$a, on$b)) > 0) indirect_effects(study, study$moderators, with_total = FALSE)
  ))
}

conditional_table <- function(study) {
  if (is_moderated(study)) {
    title <- paste("Conditional Effects of", study$x$label)
    columns <- estimate_columns(study$level)
    rows <- conditional_rows(study)
    table <- new_effects_table(
      study, rows, title, c("effect", "through"), columns, study$moderators
    )
    # With one numeric moderator, each line of effects carries its slope.
    index <- if (length(study$moderators) == 1) moderation_indices(study)
    if (isTRUE(index$per_unit[1])) {
      key <- function(rows) paste(rows$through, rows$contrast)
      table$index <- index$b[match(key(rows), key(index))]
    }
    table
  }
}

index_table <- function(study) {
  rows <- moderation_indices(study)
  if (!is.null(rows)) {
    new_effects_table(study, rows, "Index of Moderated Mediation", c("through", "moderator"),
      estimate_columns(study$level, "Index"),
      notes = if (length(study$moderators) > 1) "Each is averaged over the other moderator."
    )
  }
}

indirect_contrasts_table <- function(study) {
  if (length(indirect_paths(study$model)) %in% 2:15) {
    new_effects_table(study, indirect_contrasts(study), "Contrasts of Indirect Effects", "through",
      estimate_columns(study$level, "Difference"),
      notes = at_means_note(study)
    )
  }
}

sobel_table <- function(study) {
  if (length(c(study$model$on$a, study$model$on$b)) == 0) {
    columns <- c(estimate_columns(study$level)[c("b", "se")], list(z = column("Z"), p = p_column()))
    new_effects_table(study, sobel_tests(study), "Sobel's Test", "through", columns,
      notes = "It takes the product to be normal, which it is not. Prefer the bootstrap interval."
    )
  }
}

path_interactions_table <- function(study) {
  rows <- path_interactions(study)
  if (!is.null(rows)) {
    columns <- c(list(r_squared_change = column("R Square Change")), f_test_columns("F"))
    new_table(rows[c("outcome", "term", names(columns))], "Tests of the Interactions",
      stubs = list(outcome = stub("Outcome", rows$outcome_label), term = stub(text = rows$label)),
      columns = columns
    )
  }
}
