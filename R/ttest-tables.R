t_test_tables <- function(x, statistics, level = usual_level) {
  builders <- list(
    descriptives = t_descriptives_table, correlation = t_correlation_table, test = t_table,
    effect_sizes = t_sizes_table
  )
  lapply(choose_tables(builders, statistics), function(build) build(x, level))
}

t_title <- function(x, what) {
  kinds <- c(one = "One-Sample", pairs = "Paired Samples", groups = "Independent Samples")
  paste(kinds[[x$design]], what)
}

t_labels <- function(x) {
  if (x$design == "groups") x$groups$label else variable_labels(x$frame, x$groups$level)
}

t_descriptives_table <- function(x, level) {
  groups <- x$groups
  decimals <- outcome_decimals(x)
  between <- x$design == "groups"
  data <- c(
    list(group = groups$level), groups[c("n", "mean", "sd")], list(se = groups$sd / sqrt(groups$n))
  )
  columns <- descriptives_columns(decimals)[c("n", "mean", "sd")]
  new_table(data, if (between) "Group Statistics" else t_title(x, "Statistics"),
    stubs = list(group = stub(if (between) variable_labels(x$frame)[2] else "", t_labels(x))),
    columns = c(columns, list(se = column("Std. Error Mean", "estimate", decimals + 3))),
    notes = c(if (between) list(outcome_note(x)), sample_notes(x$frame, count_cases(x$frame)))
  )
}

two_sided_columns <- function() {
  list(
    p_one_tailed = p_column("One-Sided p", spanner = "Significance"),
    p = p_column("Two-Sided p", spanner = "Significance")
  )
}

t_correlation_table <- function(x, level) {
  if (x$design == "pairs") {
    data <- c(
      list(pair = paste(t_labels(x), collapse = " & ")), paired_correlation(x$groups, x$tested)
    )
    columns <- c(list(n = count_column("N"), r = column("Correlation")), two_sided_columns())
    new_table(data, t_title(x, "Correlations"), list(pair = stub()), columns)
  }
}

t_rows <- function(x, level) {
  if (x$design != "groups") {
    return(c(one_sample_test(x$tested, x$mu, level), if (x$design == "pairs") x$tested["sd"]))
  }
  levene <- levene_about_mean(x$frame, x$groups)
  c(
    two_sample_tests(x$groups, x$mu, level),
    list(levene_f = c(levene$f, NA), levene_p = c(levene$p, NA))
  )
}

t_table <- function(x, level) {
  rows <- t_rows(x, level)
  decimals <- outcome_decimals(x) + 3
  interval <- paste(format_percent(level), "Confidence Interval of the Difference")
  labels <- if (x$design == "groups") {
    paste("Equal variances", c("assumed", "not assumed"))
  } else {
    paste(t_labels(x), collapse = " - ")
  }
  new_table(rows, t_title(x, "Test"),
    stubs = list(variances = stub(text = labels)),
    columns = c(
      list(
        levene_f = column("F", spanner = "Levene's Test"),
        levene_p = p_column(spanner = "Levene's Test"), t = column("t"), df = column("df", "df")
      ),
      two_sided_columns(),
      list(
        difference = column("Mean Difference", "estimate", decimals),
        sd = column("Std. Deviation", "estimate", decimals),
        se = column("Std. Error Difference", "estimate", decimals),
        lower = column("Lower", "estimate", decimals, interval),
        upper = column("Upper", "estimate", decimals, interval)
      )
    ),
    notes = list(
      if (x$mu != 0 || x$design == "one") footnote(sprintf("Test Value = %.15g", x$mu)),
      if (anyNA(rows$t)) remark("There is no test where the values do not vary, or are too few.")
    )
  )
}

t_sizes <- function(x, level) {
  if (x$design == "groups") {
    two_sample_sizes(x$groups, x$mu, level)
  } else {
    one_sample_sizes(x$tested, x$mu, level)
  }
}

t_sizes_table <- function(x, level) {
  rows <- t_sizes(x, level)
  labels <- c("Cohen's d", "Hedges' correction", "Glass's delta")[seq_along(rows$measure)]
  interval <- paste(format_percent(level), "Confidence Interval")
  unit <- c(one = "sample's", pairs = "differences'", groups = "pooled")[[x$design]]
  new_table(rows, t_title(x, "Effect Sizes"),
    stubs = list(measure = stub(text = labels)),
    columns = list(
      standardizer = column("Standardizer", "estimate"), estimate = column("Point Estimate"),
      lower = column("Lower", spanner = interval), upper = column("Upper", spanner = interval)
    ),
    notes = list(footnote(paste0(
      "Cohen's d uses the ", unit, " standard deviation",
      if (x$design == "groups") paste(", and Glass's delta that of", x$groups$label[2]), "."
    ), "standardizer"))
  )
}
