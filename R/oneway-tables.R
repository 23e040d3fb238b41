oneway_tables <- function(x, statistics, level = usual_level) {
  builders <- list(
    descriptives = oneway_descriptives_table, homogeneity = homogeneity_table,
    anova = oneway_anova_table, robust_tests = robust_tests_table,
    effect_sizes = effect_sizes_table,
    contrast_coefficients = contrast_coefficients_table, contrasts = contrasts_table,
    comparisons = comparisons_table, homogeneous_subsets = homogeneous_subsets_table
  )
  lapply(choose_tables(builders, statistics), function(build) build(x, level))
}

# The groups that have no variance to test or to weight by.
flat_groups_note <- function(groups, consequence) {
  single <- is.na(groups$sd)
  flat <- groups$sd %in% 0
  reasons <- c(
    if (any(single)) paste("Only one case in", enumerate(groups$label[single])),
    if (any(flat)) paste("No variance in", enumerate(groups$label[flat]))
  )
  if (length(reasons) > 0) remark(paste(paste0(reasons, ".", collapse = " "), consequence))
}

oneway_descriptives_table <- function(x, level) {
  groups <- x$groups
  decimals <- outcome_decimals(x)
  interval <- paste(format_percent(level), "Confidence Interval for Mean")
  new_table(
    c(list(group = c(groups$level, "Total")), describe_groups(groups, level)),
    "Descriptives",
    stubs = list(group = stub(variable_labels(x$frame)[2], c(groups$label, "Total"))),
    columns = list(
      n = count_column("N"), mean = column("Mean", "estimate", decimals + 2),
      sd = column("Std. Deviation", "estimate", decimals + 3),
      se = column("Std. Error", "estimate", decimals + 3),
      lower = column("Lower Bound", "estimate", decimals + 2, interval),
      upper = column("Upper Bound", "estimate", decimals + 2, interval),
      minimum = column("Minimum", "estimate", decimals),
      maximum = column("Maximum", "estimate", decimals)
    ),
    notes = list(
      outcome_note(x), sd_ratio_note(groups),
      flat_groups_note(groups, "Its spread is unknown or nil.")
    )
  )
}

sd_ratio_note <- function(groups) {
  ratio <- sd_ratio(groups)
  if (is.na(ratio)) {
    return(NULL)
  }
  footnote(paste0(
    "The largest SD is ", format_numbers(ratio, 2), " times the smallest, which is ",
    if (ratio <= 2) {
      "within the rule of at most twice."
    } else {
      "over the rule of at most twice; prefer Welch's test and Games-Howell."
    }
  ), "sd")
}

oneway_anova_table <- function(x, level) {
  parts <- partition_variance(x$groups)
  ss <- c(parts$between, parts$within)
  df <- c(parts$df1, parts$df2)
  new_table(
    list(
      source = c("Between Groups", "Within Groups", "Total"), ss = c(ss, sum(ss)),
      df = c(df, sum(df)), ms = c(ss / df, NA), f = c(parts$f, NA, NA), p = c(parts$p, NA, NA)
    ),
    "ANOVA",
    stubs = list(source = stub()), columns = anova_columns(),
    notes = c(
      list(
        outcome_note(x),
        if (is.na(parts$f)) remark("Nothing varies within groups, so there is no test.")
      ),
      sample_notes(x$frame, sum(df) + 1)
    )
  )
}

robust_tests_table <- function(x, level) {
  groups <- x$groups
  data <- c(list(test = c("Welch", "Brown-Forsythe")), unequal_variance_tests(groups))
  new_table(data, "Robust Tests of Equality of Means",
    stubs = list(test = stub()), columns = f_test_columns("Statistic"),
    notes = list(
      footnote("Asymptotically F distributed.", "f"),
      flat_groups_note(groups, "These tests need a variance in every group.")
    )
  )
}

homogeneity_table <- function(x, level) {
  left_out <- x$groups$label[x$groups$n <= 1]
  tests <- levene_tests(x$frame, x$groups)
  centres <- c(
    mean = "Based on Mean", median = "Based on Median",
    median_adjusted = "Based on Median and with adjusted df",
    trimmed = "Based on trimmed mean"
  )
  data <- c(list(center = names(centres)), tests[c("f", "df1", "df2", "p")])
  new_table(data, "Tests of Homogeneity of Variances",
    stubs = list(center = stub(text = unname(centres))),
    columns = f_test_columns("Levene Statistic"),
    notes = list(
      outcome_note(x),
      if (length(left_out) > 0) {
        remark(paste0("Left out for having only one case: ", enumerate(left_out), "."))
      },
      if (anyNA(tests$f)) {
        remark("The test needs two groups whose cases differ in their distance from the centre.")
      }
    )
  )
}

effect_sizes_table <- function(x, level) {
  sizes <- anova_effect_sizes(partition_variance(x$groups), level)
  measures <- c(
    eta_squared = "Eta-squared", epsilon_squared = "Epsilon-squared",
    omega_squared = "Omega-squared Fixed-effect",
    omega_squared_random = "Omega-squared Random-effect"
  )
  interval <- paste(format_percent(level), "Confidence Interval")
  new_table(c(list(measure = names(measures)), sizes), "ANOVA Effect Sizes",
    stubs = list(measure = stub(text = unname(measures))),
    columns = list(
      estimate = column("Point Estimate"), lower = column("Lower", spanner = interval),
      upper = column("Upper", spanner = interval)
    ),
    notes = list(
      footnote("Eta-squared and Epsilon-squared are estimated based on the fixed-effect model."),
      if (any(unlist(sizes) < 0, na.rm = TRUE)) {
        footnote("Negative but less biased estimates are retained, not rounded to zero.")
      }
    )
  )
}
