mediation_apa_table <- function(x, level = NULL, vcov = NULL, labels = NULL) {
  study <- study_mediation(x, level, vcov, labels, in_words = TRUE)
  report <- study$reports[[study$last]]
  table <- conditional_table(study) %||% effects_of_x_table(study)
  title <- sprintf(
    "%sEffects of %s on %s", if (is_moderated(study)) "Conditional " else "Direct and Indirect ",
    study$x$label, report$labels$outcome
  )
  notes <- c(
    sprintf("%s = %s.", italic("N"), format_count(report$n)),
    note_texts(attr(table, "layout")$notes)
  )
  with_apa_estimates(table, title, study$level, notes)
}

most_reported_effects <- 12

mediation_sentences <- function(x, level = NULL, vcov = NULL, labels = NULL, digits = NULL) {
  study <- study_mediation(x, level, vcov, labels, in_words = TRUE)
  report <- study$reports[[study$last]]
  rows <- all_effects(study)
  on <- study$model$on
  fixed <- c(
    total = TRUE, direct = length(on$direct) == 0, indirect = length(c(on$a, on$b)) == 0
  )
  alone <- rows$through %in% "total" & length(study$model$mediators) == 1
  list(
    c(
      mediation_design(study), sample_sentences(report$frame, report$n),
      subset_sentence(phrase = subset_text(report)), resampling_notes(study),
      alpha_sentence(study$level), note_texts(list(robust_note(report, NULL, "The t tests")))
    ),
    c(arrow_sentences(study, digits), path_interaction_sentences(study)),
    c(
      mediated_sentences(study, lapply(rows, `[`, fixed[rows$effect] & !alone), digits),
      conditional_sentences(study, digits),
      outside_sentences(study$moderators), index_sentences(study, digits),
      "These effects are associations under the stated model, and do not by themselves show cause."
    )
  )
}

# Each effect is given at the values of those moderators that it depends on.
conditional_sentences <- function(study, digits) {
  on <- study$model$on
  worded <- function(names, effects_at) {
    if (length(names) > 0) {
      probes <- study$moderators[names]
      rows <- effects_at(probes)
      mediated_sentences(study, rows, digits, point_phrases(probes)[rows$point])
    }
  }
  c(
    worded(on$direct, function(probes) tested_effects(study, "direct", probes)),
    worded(union(on$a, on$b), function(probes) indirect_effects(study, probes, with_total = FALSE))
  )
}

mediation_design <- function(study) {
  report <- study$reports[[study$last]]
  model <- study$model
  mediators <- equation_labels(study$reports)[seq_along(model$mediators)]
  covariates <- unique(unlist(lapply(model$covariates, function(term) {
    variable_names(term_variables(terms_of_formula(eval(call("~", term)))))
  })))
  paths <- c(a = "paths to the mediators", b = "paths from them", direct = "direct path")
  if (length(mediators) == 1) paths[1:2] <- paste("path", c("to", "from"), mediators)
  moderated <- vapply(names(model$on), function(path) {
    labels <- vapply(study$moderators[model$on[[path]]], `[[`, "", "label")
    sprintf("The %s could depend on %s.", paths[[path]], enumerate(labels))
  }, "")
  c(
    paste0(
      "A mediation analysis tested whether ", study$x$label, " was related to ",
      report$labels$outcome, " through ", enumerate(mediators),
      if (length(mediators) > 1) if (model$serial) " in series" else " in parallel",
      if (length(covariates) > 0) ", controlling for ",
      enumerate(variable_labels(report$frame, covariates)),
      " (", italic("N"), " = ", format_count(report$n), ")."
    ),
    unname(moderated), two_groups_sentence(study)
  )
}

two_groups_sentence <- function(study) {
  x <- study$x
  if (is.null(x$levels) && !is.null(two_values(x$values)) && diff(x$range) == 1) {
    groups <- value_labels(study$reports[[1]]$frame, x$name, x$range)
    sprintf("Each effect of %s compares %s with %s.", x$label, groups[2], groups[1])
  }
}

arrow_sentences <- function(study, digits) {
  arrows <- arrow_effects(study)
  arrows <- lapply(arrows, `[`, !arrows$path %in% names(study$model$on))
  if (!length(arrows$b) %in% seq_len(most_reported_effects)) {
    return(NULL)
  }
  labels <- c(study$x$label, equation_labels(study$reports))
  sprintf(
    "The path from %s to %s was %s, %s.", with_contrast(labels[arrows$from + 1], arrows$contrast),
    labels[arrows$to + 1], signed_finding(arrows$b, arrows$p, study$level),
    stated_estimate(arrows, study$level, arrows$df, digits)
  )
}

path_interaction_sentences <- function(study) {
  tests <- path_interactions(study)
  if (!is.null(tests)) {
    sprintf(
      "In predicting %s, the %s interaction was %s, %s.", tests$outcome_label, tests$label,
      significant_or_not(tests$p, study$level), stated_f_test(tests)
    )
  }
}

# An estimate with a bootstrap interval is judged by that interval alone.
interval_claims <- function(study, rows, digits, name = "B") {
  decimals <- apa_decimals(rows$b, rows$se, digits)
  sign <- ifelse(rows$lower > 0, "positive", "negative")
  finding <- ifelse(rows$lower * rows$upper > 0,
    paste("was", sign, "and its interval excluded zero"), "had an interval that included zero"
  )
  sprintf(
    "%s, %s, %s", finding, stated(name, rows$b, decimals),
    stated_interval(study$level, rows$lower, rows$upper, decimals)
  )
}

mediated_sentences <- function(study, rows, digits, where = NULL) {
  if (length(rows$b) > most_reported_effects) {
    return(sprintf(
      "Of the %d effects in the table, %d had an interval that excluded zero.", length(rows$b),
      sum(rows$lower * rows$upper > 0)
    ))
  }
  through <- ifelse(rows$through %in% c(NA, "total"), "", paste(" through", rows$label))
  subject <- paste0(
    ifelse(rows$through %in% "total", "total ", ""), rows$effect, " effect of ",
    with_contrast(study$x$label, rows$contrast), gsub(" > ", " and then ", through, fixed = TRUE)
  )
  df <- vapply(study$reports, function(report) report$df, 0)
  df <- ifelse(rows$effect == "total", df[total_equation], df[study$last])
  tested <- sprintf(
    "was %s, %s", signed_finding(rows$b, rows$p, study$level),
    stated_estimate(rows, study$level, df, digits)
  )
  opening <- if (is.null(where)) "The" else sprintf("Where %s, the", where)
  claims <- ifelse(rows$effect == "indirect", interval_claims(study, rows, digits), tested)
  sprintf("%s %s %s.", opening, subject[seq_along(claims)], claims)
}

index_sentences <- function(study, digits) {
  rows <- moderation_indices(study)
  if (!length(rows$b) %in% seq_len(most_reported_effects)) {
    return(NULL)
  }
  change <- ifelse(rows$per_unit,
    sprintf("%s as %s increased", ifelse(rows$b > 0, "increased", "decreased"), rows$step),
    paste("differed by", rows$step)
  )
  paste0(
    sprintf(
      "The index of moderated mediation by %s through %s %s.", rows$step,
      with_contrast(gsub(" > ", " and then ", rows$label, fixed = TRUE), rows$contrast),
      interval_claims(study, rows, digits)
    ),
    ifelse(rows$lower * rows$upper > 0, sprintf(" So that indirect effect %s.", change), "")
  )
}
