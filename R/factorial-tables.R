factorial_tables <- function(x, statistics, level = usual_level, vcov = NULL, type = NULL,
                             power = NULL) {
  study <- study_factorial(x, level, vcov)
  study$type <- type %||% study$type
  study$power <- power %||% study$power
  check_flag(study$power, "power")
  builders <- list(
    factors = factors_table, descriptives = cell_descriptives_table,
    homogeneity = cell_homogeneity_table, effects = between_subjects_table,
    coefficients = parameter_table, contrasts = planned_contrasts_table,
    contrast_tests = planned_tests_table,
    comparisons = function(study) post_hoc_table(study, comparisons_table),
    homogeneous_subsets = function(study) post_hoc_table(study, homogeneous_subsets_table)
  )
  if (identical(statistics, "default")) builders[c("factors", "coefficients")] <- NULL
  build_tables(builders, statistics, study)
}

factors_table <- function(study) {
  counts <- row_counts(study$report$frame)
  rows <- bind_fields(lapply(study$factors, function(probe) {
    n <- count_by(as.integer(level_codes(probe)), length(probe$levels), counts)
    keys <- lapply(list(term = probe$name, label = probe$label), rep, length(n))
    c(keys, list(level = probe$levels, called = probe$called, n = n))
  }))
  if (!is.null(rows)) {
    new_table(rows[c("term", "level", "n")], "Between-Subjects Factors",
      stubs = list(term = stub(text = rows$label), level = stub(text = rows$called)),
      columns = list(n = count_column("N"))
    )
  }
}

most_totalled_factors <- 3

# Each cell, and as "Total" each margin.
cell_descriptives_table <- function(study) {
  report <- study$report
  probes <- unname(study$factors)
  count <- length(probes)
  if (count == 0) {
    return(NULL)
  }
  totalled <- if (count <= most_totalled_factors) 0:1 else 0
  margins <- asplit(as.matrix(expand.grid(rep(list(totalled), count))), 1)
  rows <- bind_fields(lapply(margins, function(total) {
    groups <- as_oneway(report, cell_factor(probes[!total], nrow(report$frame)))$groups
    sizes <- ifelse(total, 1, lengths(lapply(probes, `[[`, "levels")))
    places <- arrayInd(as.numeric(groups$level), rev(sizes))[, count:1, drop = FALSE]
    places[, total == 1] <- NA
    c(groups[c("mean", "sd", "n")], setNames(asplit(places, 2), seq_len(count)))
  }))
  rows <- lapply(rows, `[`, do.call(order, unname(rows[-(1:3)])))
  keys <- probe_keys(probes, rows[-(1:3)], names(rows))
  totals <- function(values) replace(values, is.na(values), "Total")
  for (i in seq_along(keys$stubs)) keys$stubs[[i]]$text <- totals(keys$stubs[[i]]$text)
  decimals <- variable_decimals(report$frame, names(report$frame)[1])
  new_table(c(lapply(keys$data, totals), rows[1:3]), "Descriptive Statistics", keys$stubs,
    descriptives_columns(decimals), c(context_notes(report), list(empty_cells_note(probes, rows)))
  )
}

empty_cells_note <- function(probes, rows) {
  cells <- prod(lengths(lapply(probes, `[[`, "levels")))
  filled <- sum(do.call(complete.cases, unname(rows[-(1:3)])))
  if (filled < cells) remark(sprintf("Of the %d cells, %d had no cases.", cells, cells - filled))
}

cell_homogeneity_table <- function(study) {
  if (length(study$factors) == 0) {
    return(NULL)
  }
  x <- cells_oneway(study)
  x$groups$label <- cell_labels(study$factors, as.numeric(x$groups$level))
  table <- homogeneity_table(x)
  attr(table, "layout")$title <- "Levene's Test of Equality of Error Variances"
  if (is.null(x$of_residuals)) {
    return(table)
  }
  layout <- attr(table, "layout")
  new_table(table[1, ], layout$title, list(center = stub(text = "Based on the residuals")),
    layout$columns, layout$notes
  )
}

cell_labels <- function(probes, cells) {
  places <- arrayInd(cells, rev(lengths(lapply(probes, `[[`, "levels"))))
  labels <- Map(function(probe, j) probe$called[places[, j]], probes, rev(seq_along(probes)))
  do.call(paste, c(unname(labels), sep = " / "))
}

between_subjects_rows <- function(study) {
  report <- study$report
  constant <- report$constant == 1
  model <- c(list(ss = final_explained(report$fit)), model_tests(report))
  intercept <- if (constant) whole_test(report, constant_rows(report, study$type))
  named <- function(test, term, label = term) {
    shared <- c("ss", "ms", "f", "p", "partial_eta_squared")
    c(list(term = term, label = label, df = test$df1), test[shared])
  }
  sum_only <- function(term, ss, df, ms = NA) {
    named(list(ss = ss, df1 = df, ms = ms, f = NA, p = NA, partial_eta_squared = NA), term)
  }
  sse <- final_sse(report$fit)
  fields <- names(sum_only("", 0, 0))
  bind_fields(list(
    named(with_mean_squares(report, model), if (constant) "Corrected Model" else "Model"),
    if (constant) named(intercept, "(Intercept)", "Intercept"),
    term_test_rows(report, study$type)[fields],
    sum_only("Error", sse, report$fit$df.residual, sse / report$fit$df.residual),
    sum_only("Total", utils::tail(moment_squares(report$moments, FALSE), 1), report$n),
    if (constant) sum_only("Corrected Total", report$total, report$n - 1)
  ))
}

between_subjects_table <- function(study) {
  report <- study$report
  rows <- between_subjects_rows(study)
  columns <- effects_columns(study$type)
  if (study$power) {
    rows$noncentrality <- rows$f * rows$df
    alpha <- alpha_of(report$level)
    rows$power <- f_test_power(rows$noncentrality, rows$df, report$fit$df.residual, alpha)
    columns[c("noncentrality", "power")] <- lapply(
      c("Noncent. Parameter", "Observed Power"), column
    )
  }
  fit <- format_numbers(unlist(fit_statistics(report)[c("r_squared", "adj_r_squared")]))
  new_table(rows[c("term", names(columns))], "Tests of Between-Subjects Effects",
    stubs = list(term = stub("Source", rows$label)), columns = columns,
    notes = c(
      context_notes(report), effects_notes(report, is.na(rows$ss)), untestable_notes(report),
      list(
        footnote(sprintf("R Squared = %s (Adjusted R Squared = %s)", fit[1], fit[2]), "ss", 1),
        footnote(paste(
          sprintf("Computed using alpha = %s.", alpha_of(report$level)),
          "It only restates the p value. To plan a study, use power_analysis()."
        ), "power")
      ),
      many_levels_notes(study),
      sample_notes(report$frame, report$n)
    )
  )
}

many_levels_notes <- function(study) {
  is_many <- function(probe) length(probe$levels) > 15 && all(grepl("^-?[0-9.]+$", probe$called))
  lapply(unname(Filter(is_many, study$factors)), function(probe) {
    remark(sprintf(
      "%s is a factor of %d levels. If it is a measurement, make it a covariate.", probe$label,
      length(probe$levels)
    ))
  })
}

# As in SPSS, each factor's reference level has a row too.
parameter_table <- function(study) {
  report <- study$report
  rows <- coefficient_statistics(report)
  rows$partial_eta_squared <- rows$t^2 / (rows$t^2 + report$fit$df.residual)
  rows$label <- replace(column_labels(report, rows$column), rows$column == 0, "Intercept")
  columns <- c(estimate_columns(report$level, "B"), effects_columns(3)["partial_eta_squared"])
  rows <- rows[c("term", "label", "column", names(columns))]
  references <- lapply(study$factors, function(probe) {
    term <- match(list(probe$variables), lapply(report$design$pieces, names))
    own <- which(report$design$assign == term)
    if (length(own) == length(probe$levels) - 1) {
      replace(lapply(rows, function(values) NA), c("term", "label", "column", "b"), list(
        paste0(probe$variables, rev(probe$levels)[1]),
        paste0(probe$label, ": ", rev(probe$called)[1]), max(own) + 0.5, 0
      ))
    }
  })
  rows <- bind_fields(c(list(rows), unname(references)))
  rows <- lapply(rows, `[`, order(rows$column))
  new_table(rows[c("term", names(columns))], "Parameter Estimates",
    stubs = list(term = stub("Parameter", rows$label)), columns = columns,
    notes = c(context_notes(report), list(
      footnote("This is the reference level.", "b", which(rows$column %% 1 > 0)),
      robust_note(report, "se", "Standard errors, t, Sig. and intervals"), left_out_note(report)
    ))
  )
}

planned_contrasts_table <- function(study) {
  rows <- bind_fields(Map(function(own, probe) {
    tested <- test_rows(study$report, own)[c("estimate", "se", "t", "p", "lower", "upper")]
    keys <- lapply(list(term = probe$name, label = probe$label), rep, nrow(own))
    c(keys, list(contrast = rownames(own)), tested)
  }, planned_rows(study), study$factors[names(study$contrasts)]))
  if (!is.null(rows)) {
    new_table(rows[names(rows) != "label"], "Contrast Results",
      stubs = list(term = stub(text = rows$label), contrast = stub("Contrast")),
      columns = estimate_columns(study$report$level, "Contrast Estimate", "estimate"),
      notes = c(context_notes(study$report), list(robust_note(study$report, "se", "The tests")))
    )
  }
}

planned_tests_table <- function(study) {
  probes <- study$factors[names(study$contrasts)]
  rows <- bind_fields(lapply(planned_rows(study), function(own) {
    test <- whole_test(study$report, own)
    c(list(df = test$df1), test[c("ss", "ms", "f", "p")])
  }))
  if (!is.null(rows)) {
    new_table(c(list(term = vapply(probes, `[[`, "", "name")), rows), "Test Results",
      stubs = list(term = stub(text = vapply(probes, `[[`, "", "label"))), columns = anova_columns()
    )
  }
}

# One of a one-way ANOVA's tables, for each factor in turn.
post_hoc_table <- function(study, build) {
  probes <- study$factors[names(study$post_hoc)]
  tables <- lapply(names(probes), function(name) {
    table <- build(post_hoc_oneway(study, name), study$report$level)
    headers <- c(i = "(I)", j = "(J)", group = "Level")
    for (key in intersect(names(headers), names(table))) {
      attr(table, "layout")$stubs[[key]]$header <- headers[[key]]
    }
    table
  })
  if (any(lengths(tables) > 0)) {
    field <- function(name) list(term = vapply(probes, `[[`, "", name))
    factors <- structure(list(), groups = field("name"), labels = field("label"), headers = "")
    add_notes(stack_tables(tables, factors), list(remark("Based on observed means.")))
  }
}
