slopes_apa_table <- function(x, level = NULL, vcov = NULL, labels = NULL) {
  study <- study_slopes(x, level, vcov, labels, in_words = TRUE)
  report <- study$report
  title <- sprintf("Conditional Effects of %s on %s", study$focal$label, outcome_label(report))
  with_apa_estimates(slopes_table(study), title, report$level, c(
    sprintf("%s = %s.", italic("N"), format_count(report$n)),
    note_texts(list(robust_note(report, NULL, "Tests and intervals"))),
    outside_sentences(study$moderators)
  ))
}

most_reported_slopes <- 12

slopes_sentences <- function(x, level = NULL, vcov = NULL, labels = NULL, digits = NULL) {
  study <- study_slopes(x, level, vcov, labels, in_words = TRUE)
  report <- study$report
  tests <- interaction_tests(report, study$focal, study$moderators)
  effects <- conditional_effects(report, study$focal, study$moderators)
  regions <- johnson_neyman(report, study$focal, study$moderators)
  list(
    c(
      moderation_design(study), sample_sentences(report$frame, report$n),
      subset_sentence(phrase = subset_text(report)), alpha_sentence(report$level),
      note_texts(list(robust_note(report, NULL, "Tests and intervals"))),
      interaction_sentences(study, tests),
      if (any(is_significant(tests$p, report$level), na.rm = TRUE)) {
        direction_sentences(study, effects, tests)
      } else {
        "So the differences among the effects that follow may be due to chance."
      }
    ),
    c(
      held_sentences(study), effect_sentences(study, effects, digits),
      outside_sentences(study$moderators),
      if (length(unique(regions$line)) %in% 1:3) region_sentences(study, regions, "was")
    )
  )
}

moderation_design <- function(study) {
  report <- study$report
  probes <- c(list(study$focal), study$moderators)
  others <- setdiff(predictor_names(report$fit), unlist(lapply(probes, `[[`, "variables")))
  moderators <- vapply(study$moderators, `[[`, "", "label")
  if (is_curve(study)) moderators[1] <- "its own level"
  paste0(
    "A regression tested whether the association of ", study$focal$label, " with ",
    outcome_label(report), " depended on ", enumerate(moderators),
    if (length(others) > 0) ", controlling for ", enumerate(variable_labels(report$frame, others)),
    " (", italic("N"), " = ", format_count(report$n), ")."
  )
}

# What else the effect depends on, and where that is held.
held_sentences <- function(study) {
  report <- study$report
  focal <- study$focal
  terms <- lapply(term_members(report$plan$terms), function(own) names(report$frame)[own])
  products <- Filter(function(own) any(own %in% focal$variables), terms[final_terms(report$fit)])
  probed <- unlist(lapply(c(list(focal), study$moderators), `[[`, "variables"))
  others <- variable_labels(report$frame, setdiff(unlist(products), probed))
  is_bent <- is.null(focal$levels) && !identical(focal$variables, focal$name)
  c(
    if (is_bent && !focal$name %in% vapply(study$moderators, `[[`, "", "name")) {
      sprintf(
        "The slope of %s changes along it, and is given at its mean, %s.", focal$label,
        probe_number(focal, focal$mean)
      )
    },
    if (length(others) > 0) {
      sprintf("The effect also depends on %s, over which it is averaged.", enumerate(others))
    }
  )
}

interaction_sentences <- function(study, tests) {
  template <- if (is_curve(study)) "The curvature (%s) was" else "The %s interaction was"
  subjects <- sprintf(template, tests$label)
  subjects[tests$term == "(all)"] <- "Together they were"
  sprintf(
    "%s %s, %s, %s.", subjects, significant_or_not(tests$p, study$report$level),
    stated_share(paste0(sign_of("change"), italic("R")), tests$r_squared_change),
    stated_f_test(tests)
  )[!is.na(tests$p)]
}

# Which way the effect moves along each moderator, if that is one way throughout.
direction_sentences <- function(study, effects, tests) {
  found <- is_significant(tests$p, study$report$level) %in% TRUE & tests$term != "(all)"
  moderating <- unlist(attr(tests, "variables")[which(found)])
  places <- lapply(probe_grid(study$moderators)$places, `[`, effects$point)
  if (length(unique(effects$contrast)) > 1 || anyNA(effects$b)) {
    return(NULL)
  }
  unlist(lapply(seq_along(places), function(i) {
    probe <- study$moderators[[i]]
    lines <- split(effects$b, combination_ids(places[-i], length(effects$b)))
    ranks <- unique(lapply(lines, order))
    subject <- paste("The", effect_name(study$focal, effects$contrast[1] %||% ""))
    texts <- probe_texts(probe)
    if (length(ranks) > 1 || length(probe$at) < 2 || !any(probe$variables %in% moderating)) {
      NULL
    } else if (!has_regions(probe)) {
      ends <- texts[ranks[[1]][c(length(texts), 1)]]
      words <- if (length(texts) > 2) c("highest", "and lowest") else c("higher", "than")
      sprintf(
        "%s was %s where %s was %s %s where it was %s.", subject, words[1], probe$label, ends[1],
        words[2], ends[2]
      )
    } else if (!is.unsorted(probe$at[ranks[[1]]]) || !is.unsorted(rev(probe$at[ranks[[1]]]))) {
      rises <- !is.unsorted(probe$at[ranks[[1]]])
      sprintf("%s %s as %s increased.", subject, change_words(effects$b, rises), probe$label)
    }
  }))
}

change_words <- function(b, rises) {
  if (all(b > 0) || all(b < 0)) {
    sign <- if (b[1] > 0) "positive" else "negative"
    paste("became", if (rises == (b[1] > 0)) "more" else "less", sign)
  } else if (rises) {
    "increased, from negative to positive,"
  } else {
    "decreased, from positive to negative,"
  }
}

effect_sentences <- function(study, effects, digits) {
  level <- study$report$level
  if (length(effects$b) > most_reported_slopes) {
    found <- sum(is_significant(effects$p, level), na.rm = TRUE)
    return(sprintf(
      "Of the %d conditional effects, %d %s significant; the table gives them all.",
      length(effects$b), found, if (found == 1) "was" else "were"
    ))
  }
  finding <- signed_finding(effects$b, effects$p, level)
  results <- sprintf("was %s, %s", finding, stated_estimate(effects, level, effects$df, digits))
  sprintf(
    "Where %s, the %s %s.", point_phrases(study$moderators)[effects$point],
    effect_name(study$focal, effects$contrast %||% ""),
    ifelse(is.na(effects$p), "could not be tested", results)
  )
}
