slopes_tables <- function(x, statistics, level = NULL, vcov = NULL) {
  study <- study_slopes(x, level, vcov)
  reports <- setNames(list(study$report), names(x$fit$model)[1])
  builders <- list(
    models = function(study) equations_table(reports),
    coefficients = function(study) paths_table(reports), interaction = interaction_table,
    conditional_interaction = conditional_interaction_table, slopes = slopes_table,
    tests = slope_tests_table, johnson_neyman = johnson_neyman_table
  )
  if (identical(statistics, "default")) builders <- builders[-(1:2)]
  build_tables(builders, statistics, study)
}

interaction_table <- function(study) {
  rows <- interaction_tests(study$report, study$focal, study$moderators)
  new_table(rows[names(rows) != "label"], "Test of the Interaction",
    stubs = list(term = stub(text = rows$label)),
    columns = c(list(r_squared_change = column("R Square Change")), f_test_columns("F")),
    notes = c(context_notes(study$report), list(robust_note(study$report, "f", "The tests")))
  )
}

slopes_table <- function(study) {
  report <- study$report
  rows <- conditional_effects(report, study$focal, study$moderators)
  new_probed_table(rows, paste("Conditional Effects of", study$focal$label), study$moderators,
    rows$point, estimate_columns(report$level),
    after = list(contrast = stub(study$focal$label)),
    notes = list(
      robust_note(report, "se", "Standard errors, t, Sig. and intervals"),
      footnote("The data has no cases that could settle this effect.", "b", which(is.na(rows$b)))
    )
  )
}

slope_tests_table <- function(study) {
  if (length(study$focal$levels) > 2) {
    rows <- conditional_tests(study$report, study$focal, study$moderators)
    title <- paste("Tests of the Effect of", study$focal$label)
    new_probed_table(rows, title, study$moderators, seq_along(rows$f), f_test_columns("F"))
  }
}

conditional_interaction_table <- function(study) {
  if (is_three_way(study)) {
    rows <- conditional_interactions(study$report, study$focal, study$moderators)
    columns <- if (anyNA(rows$b)) f_test_columns("F") else estimate_columns(study$report$level)
    title <- paste("Interaction of", study$focal$label, "and", study$moderators[[1]]$label)
    new_probed_table(rows, title, study$moderators[2], seq_along(rows$f), columns)
  }
}

johnson_neyman_table <- function(study) {
  regions <- johnson_neyman(study$report, study$focal, study$moderators)
  if (is.null(regions)) {
    return(NULL)
  }
  inner <- which(duplicated(regions$line, fromLast = TRUE))
  below <- ave(regions$percent, regions$line, FUN = cumsum)[inner]
  rows <- list(
    contrast = if (!is.null(study$focal$levels)) regions$contrast[inner], value = regions$to[inner],
    percent_below = below, percent_above = 100 - below
  )
  columns <- list(
    value = column(study$moderators[[1]]$label, "estimate"),
    percent_below = column("% Below", decimals = 1), percent_above = column("% Above", decimals = 1)
  )
  new_probed_table(rows, "Johnson-Neyman Boundaries", study$moderators[-1], regions$point[inner],
    columns, lapply(region_sentences(study, regions, "is"), remark),
    after = list(contrast = stub(study$focal$label))
  )
}

# Where each effect is significant.
region_sentences <- function(study, regions, verb) {
  probe <- study$moderators[[1]]
  held <- if (length(study$moderators) > 1) point_phrases(study$moderators[-1], verb)
  vapply(split(list2DF(regions), regions$line), function(line) {
    last <- nrow(line)
    subject <- paste0(
      if (is.null(held)) "The " else sprintf("Where %s, the ", held[line$point[1]]),
      effect_name(study$focal, line$contrast[1])
    )
    signs <- c("negative", "", "positive")[line$sign + 2]
    if (last == 1) {
      finding <- paste("significantly", signs, "at every")
      if (signs == "") finding <- "not significant at any"
      return(sprintf("%s %s %s observed value of %s.", subject, verb, finding, probe$label))
    }
    ends <- lapply(line[c("from", "to")], function(values) probe_number(probe, c(0.5, values))[-1])
    where <- sprintf("between %s and %s", ends$from, ends$to)
    where[c(1, last)] <- paste(c("below", "above"), c(ends$to[1], ends$from[last]))
    found <- sprintf(
      "significantly %s where %s %s %s (%s%% of the cases)", signs, probe$label, verb, where,
      format_numbers(line$percent, 1, leading_zero = TRUE)
    )
    sprintf("%s %s %s.", subject, verb, enumerate_clauses(found[signs != ""]))
  }, "", USE.NAMES = FALSE)
}

effect_name <- function(focal, contrast = "") {
  with_contrast(paste(effect_noun(focal), "of", focal$label), contrast)
}
