most_anova_groups <- 1000

#' One-way analysis of variance
#'
#' Compares the means of groups, with the tables of SPSS's `ONEWAY`.
#'
#' # Tables
#'
#' The `statistics` of [output_tables()] takes their names.
#'
#' | Table | What it holds |
#' |---|---|
#' | `descriptives` | Each group and the total, and the rule that no SD be over twice another. |
#' | `homogeneity` | Levene's test about the mean, the median and the 5% trimmed mean. |
#' | `anova` | The F test. |
#' | `robust_tests` | Welch's and Brown and Forsythe's tests, for unequal variances. |
#' | `effect_sizes` | Eta, epsilon and omega squared, with limits from the noncentral F. |
#' | `contrast_coefficients`, `contrasts` | Planned contrasts, with equal variances and without. |
#' | `comparisons` | Each pair of groups, by each method of `post_hoc`. |
#' | `homogeneous_subsets` | By Tukey or Scheffe, the groups that do not differ, and their p. |
#'
#' `plot()` shows each group's cases, its quartiles, and its mean with a 95% interval.
#'
#' There may be up to 1,000 groups, or 100 with post hoc tests. As in SPSS, Levene's test leaves out
#' a group of one case.
#'
#' @param formula `outcome ~ group`. The group may be a factor, text or a numeric code, and is
#'   always treated as groups.
#' @param data A data frame. Labels and declared missing codes are honoured.
#' @param post_hoc A character vector of methods: `"tukey"`, `"bonferroni"`, `"sidak"`,
#'   `"lsd"` or `"scheffe"`; and for unequal variances, `"games_howell"` or `"tamhane"` (T2).
#' @param contrasts Planned contrasts: a numeric vector with one coefficient for each group, a list
#'   of such vectors, or a matrix with one in each row. Named coefficients are matched to the
#'   groups.
#' @inheritParams regress
#' @return An object of class `plumbline_oneway`, which prints its tables.
#' @examples
#' growth <- oneway_anova(weight ~ group, PlantGrowth,
#'   post_hoc = "tukey", contrasts = list("Control against the rest" = c(2, -1, -1))
#' )
#' growth
#' plot(growth)
#' @export
oneway_anova <- function(formula, data = NULL, post_hoc = NULL, contrasts = NULL, subset,
                         frequencies, by = NULL) {
  if (length(post_hoc) > 0) check_choice(post_hoc, names(post_hoc_methods), several = TRUE)
  source <- pair_source(formula, data, spelt_out(match.call()), "score ~ group", by)
  run_analysis(source, by, function(frame) new_oneway(frame, unique(post_hoc), contrasts))
}

new_oneway <- function(frame, post_hoc, contrasts) {
  frame <- usable_cases(frame)
  counts <- row_counts(frame)
  if (any(counts == 0)) frame <- take_rows(frame, which(counts > 0))
  frame[[2]] <- as_groups(frame[[2]])
  frame <- drop_unused_levels(frame)
  check_groups(nlevels(frame[[2]]), count_cases(frame), names(frame)[2], post_hoc)
  groups <- summarise_levels(frame)
  new_result(class = "plumbline_oneway", list(
    frame = secure_frame(frame), groups = groups, post_hoc = post_hoc,
    contrasts = as_contrast_matrix(contrasts, groups)
  ))
}

#' @rawNamespace S3method(analysis_of, plumbline_oneway, oneway_methods)
oneway_methods <- function(x) {
  new_analysis(
    "a one-way ANOVA", oneway_tables, oneway_apa_table, oneway_sentences, oneway_plot,
    main = "anova"
  )
}

check_groups <- function(count, n, name, post_hoc) {
  if (count < 2) {
    refuse("`{name}` has only one group among these cases, so there is nothing to compare.")
  }
  limit <- if (length(post_hoc) > 0) most_post_hoc_groups else most_anova_groups
  if (count > limit) {
    refuse(
      "There may be up to {most_anova_groups} groups,",
      "or {most_post_hoc_groups} with post hoc tests,",
      "but `{name}` has {count}. If it is a measurement, use regress()."
    )
  }
  if (n <= count) {
    refuse(
      "`{name}` has {count} groups for {n} cases, so nothing varies within groups.",
      "If it is a measurement, use regress()."
    )
  }
}
