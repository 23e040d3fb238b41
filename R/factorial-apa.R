factorial_apa_table <- function(x, level = usual_level, vcov = NULL, labels = NULL) {
  study <- study_factorial(x, level, vcov, labels, in_words = TRUE)
  report <- study$report
  rows <- list2DF(between_subjects_rows(study))
  rows <- rows[seq(2 + report$constant, nrow(rows) - 1 - report$constant), ]
  decimals <- apa_decimals(rows$ms[nrow(rows)], NA)
  title <- sub("of (.)", "of \\U\\1", capitalise(analysis_noun(x)), perl = TRUE)
  new_table(rows[names(rows) != "label"], paste(title, "of", outcome_label(report)),
    stubs = list(term = stub("Source", rows$label)),
    columns = list(
      ss = measure_column(italic("SS"), decimals),
      df = column(italic("df"), "df"),
      ms = measure_column(italic("MS"), decimals),
      f = measure_column(italic("F"), 2), p = p_column(italic("p")),
      partial_eta_squared = column(squared(partial_eta()), decimals = 2)
    ),
    notes = lapply(c(
      sprintf("%s = %s. %s", italic("N"), format_count(report$n), type_sentence(study)),
      subset_sentence(phrase = subset_text(report)),
      note_texts(list(robust_note(report, NULL, "The tests")))
    ), remark)
  )
}

analysis_noun <- function(fit) {
  if (length(covariate_names(fit)) > 0) "analysis of covariance" else "analysis of variance"
}

type_sentence <- function(study) sprintf("Sums of squares are of Type %s.", strrep("I", study$type))

factorial_sentences <- function(x, level = usual_level, vcov = NULL, labels = NULL, digits = NULL) {
  study <- study_factorial(x, level, vcov, labels, in_words = TRUE)
  report <- study$report
  decimals <- max(apa_decimals(sqrt(report$mse), sqrt(report$mse), digits))
  list(
    c(
      factorial_design(study), sample_sentences(report$frame, report$n),
      subset_sentence(phrase = subset_text(report)), type_sentence(study), alpha_sentence(level),
      note_texts(list(robust_note(report, NULL, "The tests"))), factorial_check_sentences(study)
    ),
    term_sentences(study, decimals),
    c(planned_sentences(study, digits), unlist(Map(function(methods, name) {
      own <- post_hoc_oneway(study, name)
      label <- study$factors[[name]]$label
      own$groups$label <- worded_levels(own$groups$label, label)
      of <- paste(" of the observed means by", label)
      unlist(lapply(methods, comparison_sentence, own, level, decimals, of))
    }, study$post_hoc, names(study$post_hoc)), use.names = FALSE))
  )
}

factorial_design <- function(study) {
  report <- study$report
  sizes <- lengths(lapply(study$factors, `[[`, "levels"))
  shape <- paste(sizes, collapse = paste("", sign_of("times"), ""))
  if (length(sizes) == 1) shape <- "one-way"
  covariates <- variable_labels(report$frame, covariate_names(report$fit))
  paste0(
    if (grepl("^(8|11|18)\\b|^$", shape)) "An " else "A ",
    trimws(paste(shape, analysis_noun(report$fit))), " examined ", outcome_label(report),
    if (length(sizes) > 0) " by ", enumerate(vapply(study$factors, `[[`, "", "label")),
    if (length(covariates) > 0) ", controlling for ", enumerate(covariates),
    " (", italic("N"), " = ", format_count(report$n), ")."
  )
}

factorial_check_sentences <- function(study) {
  level <- study$report$level
  slopes <- equal_slopes_test(study$report)
  c(
    if (length(study$factors) > 0) levene_sentence(cells_oneway(study), level),
    if (isTRUE(slopes$p >= 0)) {
      finding <- if (is_significant(slopes$p, level)) {
        "differed significantly among the groups, %s, so the adjusted means may mislead."
      } else {
        "did not differ significantly among the groups, %s."
      }
      sprintf(paste("The regression slopes", finding), stated_f_test(slopes))
    }
  )
}

# The interactions come first, since they bear on how to read the rest.
term_sentences <- function(study, decimals) {
  report <- study$report
  rows <- list2DF(term_tests(report, study$type))
  margins <- term_margins(report$plan$terms)
  qualified <- unlist(margins[rows$term[which(is_significant(rows$p, report$level))]])
  order <- attr(report$plan$terms, "order")[rows$term]
  unlist(lapply(order(-order), function(i) {
    test <- c(as.list(rows[i, ]), list(df2 = report$fit$df.residual))
    probe <- if (order[i] == 1) study$factors[[names(report$design$pieces[[test$term]]) %||% ""]]
    kind <- if (order[i] > 1) "The %s interaction" else "The covariate %s"
    if (!is.null(probe)) kind <- "The main effect of %s"
    if (is_nested(report, test$term)) kind <- "The effect of %s"
    zeroed <- if (study$type == 3) covariates_at_zero(report, test$term)
    where <- if (length(zeroed) > 0) sprintf(" at %s", enumerate(paste(zeroed, "= 0")))
    subject <- paste0(sprintf(kind, effect_labels(report, test$term)), where)
    if (is.na(test$p)) {
      return(paste(subject, "could not be tested, because of empty cells or redundant columns."))
    }
    found <- is_significant(test$p, report$level)
    c(
      sprintf(
        "%s was %s, %s, %s.", subject, significant_or_not(test$p, report$level),
        stated_f_test(test), stated_share(partial_eta(), test$partial_eta_squared)
      ),
      if (!is.null(probe) && (found || !is.null(where))) {
        level_means_sentences(report, probe, test, decimals)
      },
      if (found && test$term %in% qualified) "The interaction above qualifies this effect."
    )
  }))
}

# Type III tests a term where any other covariate that multiplies it is zero.
covariates_at_zero <- function(report, term) {
  containing <- Filter(function(own) {
    term %in% term_margins(report$plan$terms)[[own]]
  }, final_terms(report$fit))
  names <- function(terms) unlist(lapply(report$design$pieces[terms], base::names))
  zeroed <- intersect(setdiff(names(containing), names(term)), covariate_names(report$fit))
  variable_labels(report$frame, zeroed)
}

# The means have a test of their own, if the term's is about something else.
level_means_sentences <- function(report, probe, test, decimals) {
  rows <- rows_at(report, list(probe), list(diag(length(probe$levels))))
  means <- test_rows(report, rows)
  if (anyNA(means$estimate)) {
    return(NULL)
  }
  labels <- worded_levels(probe$called, probe$label)
  described <- describe_means(labels, means$estimate, means$se, decimals)[order(-means$estimate)]
  own <- test_rows_jointly(report, diff(rows))
  c(
    sprintf("From highest to lowest, its estimated marginal means were %s.", enumerate(described)),
    if (!isTRUE(all.equal(own$f, test$f, tolerance = 1e-6)) && !is.na(own$p)) {
      sprintf(
        "These need a test of their own, which was %s, %s.",
        significant_or_not(own$p, report$level), stated_f_test(own)
      )
    }
  )
}

planned_sentences <- function(study, digits) {
  table <- planned_contrasts_table(study)
  if (!is.null(table)) {
    level <- study$report$level
    sprintf(
      "For %s, the planned contrast %s was %s, %s.", stub_text(table, "term"), table$contrast,
      signed_finding(table$estimate, table$p, level),
      stated_estimate(
        table, level, study$report$fit$df.residual, digits, "estimate", table$estimate
      )
    )[!is.na(table$p)]
  }
}
