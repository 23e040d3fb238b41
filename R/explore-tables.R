explore_tables <- function(x, statistics, level = usual_level) {
  delayedAssign("samples", explored_samples(x))
  builders <- list(
    cases = function() explored_cases_table(x, samples),
    descriptives = function() explored_descriptives_table(x, samples, level),
    m_estimators = function() m_estimators_table(x, samples),
    percentiles = function() percentiles_table(x, samples),
    extremes = function() extremes_table(x, samples),
    normality = function() normality_table(x, samples),
    report = function() report_table(x, statistics)
  )
  chosen <- setdiff(statistics, names(statistic_columns(0)))
  if (length(chosen) == 0) chosen <- "report"
  if (identical(chosen, "default")) builders[c("m_estimators", "report")] <- NULL
  build_tables(builders, chosen)
}

# For each outcome and cell: its `values`, their `cases` and `tally`, and the `total` it could have.
explored_samples <- function(x, cells = frame_cells(check_unchanged(x$frame), x$factors),
                             tallied = TRUE) {
  frame <- x$frame
  counts <- row_counts(frame)
  if (length(cells) == 0) refuse("No case has a value for {enumerate(x$factors)}.")
  unlist(recursive = FALSE, lapply(x$outcomes, function(name) {
    usable <- do.call(
      complete.cases, .subset(frame, if (x$missing == "listwise") x$outcomes else name)
    )
    if (!is.null(counts)) usable <- usable & counts > 0
    lapply(cells, function(cell) {
      rows <- cell$rows[usable[cell$rows]]
      values <- as.double(frame[[name]][rows])
      list(
        term = name, cell = cell, values = values, counts = counts[rows],
        cases = attr(frame, "cases")[rows], tally = if (tallied) tally(values, counts[rows]),
        total = sum(counts[cell$rows] %||% length(cell$rows))
      )
    })
  }))
}

# What `describe` finds in each sample, with the `keys` and `stubs` that say whose each row is.
explored_rows <- function(x, samples, describe) {
  found <- lapply(samples, describe)
  owner <- rep(seq_along(samples), lengths(lapply(found, `[[`, 1)))
  named <- function(part) vapply(samples, function(own) cell_name(own$cell[[part]]), "")[owner]
  terms <- vapply(samples, `[[`, "", "term")[owner]
  stubs <- list(
    term = stub(text = variable_labels(x$frame, terms)),
    group = stub(cell_name(variable_labels(x$frame, x$factors)), named("labels"))
  )[c(TRUE, length(x$factors) > 0)]
  keys <- list(term = terms, group = named("values"))
  list(
    data = c(keys, bind_fields(found)), keys = keys, stubs = stubs, labels = named("labels"),
    decimals = vapply(x$outcomes, variable_decimals, 0, frame = x$frame)[terms]
  )
}

explored_cases_table <- function(x, samples) {
  everyone <- explored_samples(x, frame_cells(x$frame, x$factors, x$factors), tallied = FALSE)
  everyone <- lapply(everyone, replace, "total", count_cases(x$frame))
  samples <- c(if (length(x$factors) > 0) samples, everyone)
  samples <- samples[order(match(vapply(samples, `[[`, "", "term"), x$outcomes))]
  rows <- explored_rows(
    x, samples,
    function(own) list(valid = sum(own$counts %||% length(own$values)), total = own$total)
  )
  table <- case_summary_table(rows$data$valid, rows$data$total, rows$keys, rows$stubs)
  add_notes(table, sample_notes(x$frame, count_cases(x$frame)))
}

explored_statistics <- function(sample, level = usual_level) {
  own <- describe_tally(sample$tally)
  margin <- critical_t(level, own$n - 1) * own$se
  c(own[!names(own) %in% c("mode", "sum")], list(
    lower = own$mean - margin, upper = own$mean + margin,
    trimmed_mean = if (own$n > 0) trimmed_mean(sample$tally) else NA,
    iqr = diff(percentiles_of(sample$tally, c(25, 75)))
  ))
}

explored_descriptives_table <- function(x, samples, level) {
  rows <- explored_rows(x, samples, function(own) explored_statistics(own, level))
  own <- function(header) column(header, "estimate", rows$decimals + 2)
  bounds <- paste(format_percent(level), "Interval,", c("Lower", "Upper"), "Bound")
  columns <- append(statistic_columns(rows$decimals), after = 2, list(
    lower = own(bounds[1]), upper = own(bounds[2]), trimmed_mean = own("5% Trimmed Mean")
  ))
  columns <- c(
    columns[names(columns) %in% names(rows$data)], list(iqr = own("Interquartile Range"))
  )
  header <- rows$stubs$group$header %||% ""
  labels <- if (length(x$factors) > 0) rows$labels else rep("Statistic", length(rows$labels))
  new_table(rows$data, "Descriptives", rows$stubs["term"], columns,
    spread = spread("group", labels, names(columns), after = 1, spanner = header)
  )
}

m_estimators_table <- function(x, samples) {
  rows <- explored_rows(x, samples, function(own) m_estimates(own$tally))
  headers <- c(
    huber = "Huber's M-Estimator", tukey = "Tukey's Biweight", hampel = "Hampel's M-Estimator",
    andrews = "Andrews' Wave"
  )
  columns <- lapply(headers, column, "estimate", rows$decimals + 2)
  constants <- "The constants are 1.339; 4.685; 1.7, 3.4 and 8.5; and 1.34 pi."
  new_table(rows$data, "M-Estimators", rows$stubs, columns, list(remark(constants)))
}

percentiles_table <- function(x, samples) {
  names <- c(names(percentile_columns(x$percentiles, 0)), paste0("hinge_", 1:3 * 25))
  rows <- explored_rows(x, samples, function(own) {
    setNames(as.list(c(percentiles_of(own$tally, x$percentiles), hinges_of(own$tally))), names)
  })
  columns <- c(
    percentile_columns(x$percentiles, rows$decimals, "Weighted Average"),
    percentile_columns(1:3 * 25, rows$decimals, "Tukey's Hinges")
  )
  new_table(rows$data, "Percentiles", rows$stubs, setNames(columns, names))
}

# Among ties, the highest start with the earliest case and the lowest with the latest.
extremes_table <- function(x, samples) {
  rows <- explored_rows(x, samples, function(own) {
    order <- order(-own$values)
    count <- min(5, length(order) %/% 2)
    shown <- c(utils::head(order, count), rev(utils::tail(order, count)))
    list(
      end = rep(c("highest", "lowest"), each = count), rank = rep(seq_len(count), 2),
      case = own$cases[shown], value = own$values[shown]
    )
  })
  if (length(rows$labels) > 0) {
    stubs <- c(rows$stubs, list(end = stub(text = capitalise(rows$data$end)), rank = stub()))
    new_table(rows$data, "Extreme Values", stubs, list(
      case = count_column("Case Number"), value = column("Value", "estimate", rows$decimals)
    ))
  }
}

normality_table <- function(x, samples) {
  rows <- explored_rows(x, samples, function(own) normality_tests(own$tally))
  tests <- c("Kolmogorov-Smirnov", "Shapiro-Wilk")
  new_table(rows$data, "Tests of Normality", rows$stubs,
    columns = list(
      df = count_column("df"), ks = column("Statistic", spanner = tests[1]),
      ks_p = p_column(spanner = tests[1]), w = column("Statistic", spanner = tests[2]),
      w_p = p_column(spanner = tests[2])
    ),
    notes = list(
      footnote("With Lilliefors's correction.", "ks"),
      footnote(
        "This is a lower bound of the true significance.", "ks_p", which(rows$data$ks_p == .2), "*"
      ),
      footnote(
        "This needs from 3 to 5,000 whole cases that vary.", "w", which(is.na(rows$data$w))
      )
    )
  )
}

report_table <- function(x, statistics) {
  samples <- explored_samples(x, cells_with_totals(check_unchanged(x$frame), x$factors))
  rows <- explored_rows(x, samples, function(own) describe_tally(own$tally))
  columns <- statistic_columns(rows$decimals)
  shown <- intersect(statistics, names(columns))
  if (length(shown) == 0) shown <- c("mean", "sd")
  columns <- append(columns[shown], list(n = count_column("N")), 1)
  new_table(rows$data, "Report", rows$stubs, columns)
}
