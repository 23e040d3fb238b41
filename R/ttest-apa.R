# The test that a write-up gives, and whether it `is_welch`.
reported_t <- function(x, level) {
  rows <- t_rows(x, level)
  is_welch <- x$design == "groups" && has_unequal_variances(x, level) && !is.na(rows$p[2])
  c(lapply(rows, `[`, 1 + is_welch), list(is_welch = is_welch))
}

t_in_words <- function(x, labels) {
  x$frame <- in_words(x$frame, labels)
  x
}

t_test_apa_table <- function(x, level = usual_level, labels = NULL) {
  x <- t_in_words(x, labels)
  test <- reported_t(x, level)
  test$d <- t_sizes(x, level)$estimate[1]
  first_row <- function(value) c(value, NA)[seq_along(x$groups$n)]
  data <- c(
    list(group = x$groups$level), x$groups[c("n", "mean", "sd")],
    lapply(test[c("t", "df", "p", "d")], first_row)
  )
  between <- x$design == "groups"
  names <- variable_labels(x$frame)
  title <- if (between) paste(names[1], "by", names[2]) else enumerate(t_labels(x))
  new_table(data, paste("Means and", italic("t"), "Test of", title),
    stubs = list(group = stub(if (between) names[2] else "Variable", t_labels(x))),
    columns = c(describing_columns(max(apa_decimals(x$groups$sd, x$groups$sd))), list(
      t = measure_column(italic("t"), 2), df = column(italic("df"), "df", 2),
      p = p_column(italic("p")), d = measure_column(paste0("Cohen's ", italic("d")), 2)
    )),
    notes = lapply(c(
      if (test$is_welch) "The test is Welch's, which does not assume equal variances.",
      if (x$mu != 0 || x$design == "one") sprintf("The test value is %.15g.", x$mu),
      subset_sentence(x$frame)
    ), remark)
  )
}

t_test_sentences <- function(x, level = usual_level, labels = NULL, digits = NULL) {
  x <- t_in_words(x, labels)
  test <- reported_t(x, level)
  groups <- x$groups
  decimals <- max(apa_decimals(groups$sd, groups$sd, digits))
  sds <- ifelse(is.na(groups$sd), "", paste0(", ", stated("SD", groups$sd, decimals)))
  counts <- if (x$design == "groups") paste0(", ", stated("n", groups$n, 0)) else ""
  names <- t_labels(x)
  if (x$design == "groups") names <- worded_levels(names, variable_labels(x$frame)[2])
  described <- sprintf("%s (%s%s%s)", names, stated("M", groups$mean, decimals), sds, counts)
  d <- lapply(t_sizes(x, level), `[`, 1)
  beyond <- if (x$design != "one" && x$mu != 0) ", less that test value," else ""
  list(c(
    t_design(x), sample_sentences(x$frame, count_cases(x$frame)), alpha_sentence(level),
    if (x$design == "groups") levene_sentence(x, level),
    if (test$is_welch) "The groups' spreads differed, so Welch's test is given.",
    if (is.na(test$p)) {
      paste(
        "The", if (x$design == "pairs") "differences" else "values",
        "did not vary, so there is no test."
      )
    } else {
      sprintf(
        "%s, %s. The difference%s was %s, %s, %s, %s.", t_claim(x, test, described, level),
        stated_t(test$t, test$df, test$p), beyond,
        format_numbers(test$difference, decimals, leading_zero = TRUE),
        stated_interval(level, test$lower, test$upper, decimals), stated("d", d$estimate),
        stated_interval(level, d$lower, d$upper, 2)
      )
    }
  ))
}

t_design <- function(x) {
  labels <- variable_labels(x$frame)
  design <- switch(x$design,
    one = "A one-sample %s test compared %s with a fixed value",
    pairs = "A paired-samples %s test compared %s",
    groups = "An independent-samples %s test compared %s"
  )
  what <- switch(x$design,
    one = labels[1],
    pairs = paste(labels[1], "with", labels[2]),
    groups = paste(labels[1], "between two groups of", labels[2])
  )
  n <- format_count(count_cases(x$frame))
  paste0(sprintf(design, italic("t"), what), " (", italic("N"), " = ", n, ").")
}

t_claim <- function(x, test, described, level) {
  value <- format(x$mu, digits = 15, scientific = FALSE)
  other <- if (x$design == "one") value else paste("that of", described[2])
  if (x$design != "one" && x$mu != 0) other <- paste(other, "plus", value)
  relation <- if (!is_significant(test$p, level)) {
    "did not differ significantly from"
  } else {
    paste("was significantly", if (test$difference > 0) "higher" else "lower", "than")
  }
  paste("The mean of", described[1], relation, other)
}
