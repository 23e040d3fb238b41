oneway_sentences <- function(x, level = usual_level, labels = NULL, digits = NULL) {
  x$frame <- in_words(x$frame, labels)
  decimals <- max(apa_decimals(x$groups$sd, x$groups$sd, digits))
  list(c(
    groups_sentence(x, decimals), sample_sentences(x$frame, sum(x$groups$n)),
    alpha_sentence(level), means_sentence(x, level), levene_sentence(x, level),
    welch_sentence(x, level),
    contrast_sentences(x, level, decimals),
    unlist(lapply(x$post_hoc, comparison_sentence, x, level, decimals))
  ))
}

groups_sentence <- function(x, decimals) {
  groups <- x$groups
  labels <- variable_labels(x$frame)
  means <- stated("M", groups$mean, decimals)
  sds <- ifelse(is.na(groups$sd), "", paste0(stated("SD", groups$sd, decimals), ", "))
  described <- sprintf("%s (%s, %s%s)", groups$label, means, sds, stated("n", groups$n, 0))
  sprintf(
    "A one-way analysis of variance compared %s across %d levels of %s (%s = %s): %s.",
    labels[1], length(groups$n), labels[2], italic("N"), format_count(sum(groups$n)),
    enumerate(described, 10)
  )
}

means_sentence <- function(x, level) {
  test <- partition_variance(x$groups)
  if (is.na(test$p)) {
    return("Nothing varied within groups, so the means could not be tested.")
  }
  sizes <- effect_sizes_table(x, level)
  eta <- sizes[sizes$measure == "eta_squared", ]
  omega <- sizes[sizes$measure == "omega_squared", ]
  sprintf(
    "The difference among the means was %s, %s, %s, %s, %s.",
    significant_or_not(test$p, level), stated_f_test(test),
    stated_share(sign_of("eta"), eta$estimate),
    stated_interval(level, eta$lower, eta$upper, 2, leading_zero = FALSE),
    stated_share(sign_of("omega"), omega$estimate)
  )
}

levene_sentence <- function(x, level) {
  test <- levene_about_mean(x$frame, x$groups)
  if (!is.na(test$p)) {
    sprintf(
      "Levene's test of equal variances was %s, %s.", significant_or_not(test$p, level),
      stated_f_test(test)
    )
  }
}

has_unequal_variances <- function(x, level) {
  isTRUE(sd_ratio(x$groups) > 2) ||
    isTRUE(is_significant(levene_about_mean(x$frame, x$groups)$p, level))
}

welch_sentence <- function(x, level) {
  test <- robust_tests_table(x)[1, ]
  if (!is.na(test$p) && has_unequal_variances(x, level)) {
    sprintf(
      "The groups' spreads differed, so Welch's test is the safer one; it was %s, %s.",
      significant_or_not(test$p, level), stated_f_test(test)
    )
  }
}

contrast_sentences <- function(x, level, decimals) {
  if (is.null(x$contrasts)) {
    return(NULL)
  }
  rows <- contrasts_table(x, level)
  unequal <- has_unequal_variances(x, level)
  rows <- rows[(rows$variances == "unequal") == unequal & !is.na(rows$p), ]
  sprintf(
    "Planned contrast %s (coefficients %s) was %s%s, value = %s, %s, %s.", rows$contrast,
    apply(signif(x$contrasts, 3), 1, toString)[rows$contrast],
    significant_or_not(rows$p, level),
    if (unequal) " without assuming equal variances" else "",
    format_numbers(rows$estimate, decimals, leading_zero = TRUE),
    stated_interval(level, rows$lower, rows$upper, decimals), stated_t(rows$t, rows$df, rows$p)
  )
}

comparison_sentence <- function(method, x, level, decimals, of = "") {
  x$post_hoc <- method
  rows <- comparisons_table(x, level)
  labels <- lapply(rows[c("i", "j")], label_of_level, groups = x$groups)
  pairs_sentences(
    rows, labels, paste0(post_hoc_methods[[method]]$name, " test", of), level, decimals
  )
}

oneway_apa_table <- function(x, level = usual_level, labels = NULL) {
  x$frame <- in_words(x$frame, labels)
  groups <- oneway_descriptives_table(x, level)[seq_along(x$groups$n), ]
  parts <- partition_variance(x$groups)
  on_first_row <- function(value) c(value, rep(NA, nrow(groups) - 1))
  decimals <- max(apa_decimals(groups$sd, groups$sd))
  labels <- variable_labels(x$frame)
  test <- parts[c("f", "df1", "df2", "p")]
  test$eta_squared <- parts$between / (parts$between + parts$within)
  data <- c(groups[c("group", "n", "mean", "sd", "lower", "upper")], lapply(test, on_first_row))
  new_table(data, paste("Means and One-Way Analysis of Variance of", labels[1], "by", labels[2]),
    stubs = list(group = stub(labels[2], x$groups$label)),
    columns = c(
      describing_columns(decimals),
      interval_columns(level, decimals),
      list(
        f = measure_column(italic("F"), 2), df1 = count_column(paste0(italic("df"), "1")),
        df2 = count_column(paste0(italic("df"), "2")), p = p_column(italic("p")),
        eta_squared = column(squared(sign_of("eta")), decimals = 2)
      )
    ),
    notes = lapply(
      c(paste0(interval_legend(), "."), subset_sentence(x$frame), welch_sentence(x, level)), remark
    )
  )
}
