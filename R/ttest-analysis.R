#' t tests
#'
#' Compares one mean with a value, the means of two groups, or those of two paired variables, as
#' SPSS's T-TEST does. A difference is the first mean less the second, and less `mu`.
#'
#' Two groups are tested both with equal variances and by Welch's method. The write-up uses Welch's
#' if Levene's test is significant, or one SD is over twice the other. Cohen's d is in units of the
#' pooled SD, or for pairs of the differences' SD. Hedges' g corrects its bias, and Glass's delta
#' uses the second group's SD. Their intervals are from the noncentral t.
#'
#' @param formula `y ~ group`, `~ y`, or with `paired` `~ pre + post`.
#' @param mu The value that the mean or the difference is tested against.
#' @param paired `TRUE` for two variables on the same cases.
#' @param groups The two groups to compare, in order, if there are others or the order matters.
#' @param data A data frame. Labels and declared missing codes are honoured.
#' @inheritParams regress
#' @return A result with the tables `descriptives`, `test` and `effect_sizes`, and for pairs their
#'   `correlation`.
#' @examples
#' t_test(len ~ supp, ToothGrowth)
#' apa_report(t_test(~mpg, mtcars, mu = 18))
#' t_test(~ Sepal.Length + Petal.Length, iris, paired = TRUE, by = ~Species)
#' @export
t_test <- function(formula, data = NULL, mu = 0, paired = FALSE, groups = NULL, subset, frequencies,
                   by = NULL) {
  call <- spelt_out(match.call())
  check_number(mu, -largest_magnitude, largest_magnitude)
  check_flag(paired)
  if (inherits(formula, "formula") && length(formula) == 3) {
    if (paired) refuse("Pairs need a column each, as in t_test(~ pre + post, data, paired = TRUE).")
    source <- pair_source(formula, data, call, "score ~ group", by)
    return(run_analysis(source, by, function(frame) new_independent_test(frame, mu, groups)))
  }
  check_data(data)
  variables <- listed_variables(formula, data, named_in_call(call, by), numeric = TRUE)
  if (length(variables) != 1 + paired || !is.null(groups)) {
    refuse(
      "Give ~ y for one sample, y ~ group for two, or ~ pre + post with paired = TRUE.",
      "Only the second takes `groups`."
    )
  }
  source <- analysis_source(variables, data, call, environment(formula), by)
  run_analysis(source, by, function(frame) new_single_test(frame, mu, length(variables)))
}

new_independent_test <- function(frame, mu, groups) {
  name <- names(frame)[2]
  codes <- as_groups(frame[[2]])
  seen <- levels(codes)[tabulate(codes[!is.na(frame[[1]])], nlevels(codes)) > 0]
  labels <- value_labels(frame, name, seen)
  if (is.null(groups) && length(seen) > 2) {
    refuse(
      "`{name}` has {length(seen)} groups: {enumerate(labels)}. Name two in `groups`, or use",
      "oneway_anova()."
    )
  }
  if (!is.null(groups)) {
    if (length(unique(groups)) != 2) refuse("`groups` must name two groups.")
    groups <- as.character(groups)
    if (!all(groups %in% c(seen, labels))) {
      refuse(
        "The groups to compare are {enumerate(groups)}, but `{name}` has {enumerate(seen)}.",
        "Name two of those."
      )
    }
    chosen <- rep(seen, 2)[match(groups, c(seen, labels))]
    frame[[2]] <- factor(codes, chosen)
    frame <- take_rows(frame, which(is.na(codes) | codes %in% chosen))
  }
  x <- new_oneway(frame, NULL, NULL)
  new_result(c(x[c("frame", "groups")], list(mu = mu, design = "groups")), "plumbline_t_test")
}

# `groups` summarises each variable, and `tested` the one or their difference.
new_single_test <- function(frame, mu, count) {
  frame <- usable_cases(frame)
  columns <- lapply(numeric_columns(frame, names(frame)[seq_len(count)]), as.double)
  groups <- summarise_columns(columns, row_counts(frame))
  if (!all(is.finite(groups$fourths))) check_magnitudes(frame)
  if (groups$n[1] < 2) refuse("A t test needs at least two cases, and there is {groups$n[1]}.")
  groups$level <- names(columns)
  new_result(class = "plumbline_t_test", list(
    frame = secure_frame(frame), groups = groups, mu = mu, design = c("one", "pairs")[count],
    tested = summarise_vector(Reduce(`-`, columns), row_counts(frame))
  ))
}

#' @rawNamespace S3method(analysis_of, plumbline_t_test, t_test_methods)
t_test_methods <- function(x) {
  new_analysis("a t test", t_test_tables, t_test_apa_table, t_test_sentences, t_test_plot, "test")
}
