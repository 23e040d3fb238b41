means_apa_table <- function(x, level = NULL, vcov = NULL, labels = NULL) {
  study <- study_means(x, level, vcov, labels, in_words = TRUE)
  report <- study$report
  notes <- c(
    sprintf("%s = %s.", italic("N"), format_count(report$n)), held_sentence(study),
    note_texts(list(robust_note(report, NULL, "The intervals")))
  )
  title <- paste("Estimated Marginal Means of", outcome_label(report))
  with_apa_estimates(means_table(study), title, report$level, notes, italic("M"), "mean")
}

most_reported_families <- 6

adjusted_sentences <- function(x, level = NULL, vcov = NULL, labels = NULL, digits = NULL) {
  study <- study_means(x, level, vcov, labels, in_words = TRUE)
  report <- study$report
  means <- test_rows(report, study$rows)
  decimals <- max(apa_decimals(means$se, means$se, digits), na.rm = TRUE)
  by <- enumerate(vapply(c(study$focal, study$given), `[[`, "", "label"))
  opening <- c(
    sprintf(
      "Estimated marginal means of %s were computed%s (%s = %s).", outcome_label(report),
      if (nzchar(by)) paste(" by", by) else "", italic("N"), format_count(report$n)
    ),
    subset_sentence(phrase = subset_text(report)), held_sentence(study),
    alpha_sentence(report$level), note_texts(list(robust_note(report, NULL, "The tests")))
  )
  if (length(study$families) > most_reported_families) {
    return(list(c(opening, "The table gives them all.")))
  }
  openers <- sprintf("Where %s, the", point_phrases(study$given))
  if (length(study$given) == 0) openers <- "The"
  if (study$size == 1) {
    described <- describe_means("", means$estimate, means$se, decimals)
    return(list(c(opening, sprintf("%s mean was %s.", openers, gsub("^ [(]|[)]$", "", described)))))
  }
  c(list(opening), Map(function(opener, point) {
    own <- lapply(means[c("estimate", "se")], `[`, study$families[[point]])
    family_sentences(study, point, opener, own, decimals)
  }, openers, seq_along(openers), USE.NAMES = FALSE))
}

family_sentences <- function(study, point, opener, means, decimals) {
  level <- study$report$level
  test <- lapply(test_families(study), `[`, point)
  labels <- worded_levels(focal_names(study)$labels, study$focal[[1]]$label)
  if (is.na(test$p)) {
    return(paste(opener, "means could not be compared."))
  }
  described <- describe_means(labels, means$estimate, means$se, decimals)[!is.na(means$estimate)]
  unknown <- labels[is.na(means$estimate)]
  c(
    sprintf(
      "%s means of %s %s significantly, %s, %s.", opener, enumerate(described),
      if (is_significant(test$p, level)) "differed" else "did not differ",
      stated_f_test(test), stated_share(partial_eta(), test$partial_eta_squared)
    ),
    if (length(unknown) > 0) {
      sprintf("An empty cell left no estimate for %s, which is not compared.", enumerate(unknown))
    },
    if (study$size <= most_post_hoc_groups && (study$size > 2 || is_significant(test$p, level))) {
      study$families <- study$families[point]
      rows <- compare_means(study)
      name <- paste(post_hoc_methods[[study$adjust]]$name, "test")
      pairs <- list(i = labels[rows$i], j = labels[rows$j])
      pairs_sentences(rows, pairs, name, level, decimals, "no estimate")
    }
  )
}
