# The APA tables of the analyses other than regression.

apa_oneway_table <- function(x, level) {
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
    notes = lapply(c(paste0(interval_legend(), "."), welch_sentence(x)), remark)
  )
}

apa_correlations_table <- function(x) {
  summary <- summarise_columns(.subset(check_unchanged(x$frame), x$names), row_counts(x$frame))
  size <- length(x$names)
  # Part correlations differ on the two sides of the diagonal, so both are shown.
  shown <- if (x$type == "part") !diag(size) else lower.tri(diag(size))
  r <- replace(x$pairs$r, !shown, NA)
  p <- correlation_p(x$pairs$partial %||% x$pairs$r, x$pairs$n - 2 - x$controls)
  numbers <- which(colSums(shown) > 0)
  values <- lapply(numbers, function(j) r[, j])
  columns <- lapply(as.character(numbers), column, decimals = 2)
  names(values) <- names(columns) <- paste0("r_", numbers)

  described <- describing_columns(apa_decimals(summary$sd, summary$sd))
  if (all(x$pairs$n == x$pairs$n[1])) {
    described$n <- NULL
    sample <- paste0(italic("N"), " = ", format_count(x$pairs$n[1]), ".")
  } else {
    sample <- "Each correlation uses the cases that have both variables."
  }
  remarks <- lapply(c(sample, note_texts(control_notes(x))), remark)
  labels <- paste0(seq_len(size), ". ", variable_labels(x$frame, x$names))
  data <- c(list(term = x$names), summary[c("n", "mean", "sd")], values)
  new_table(data, paste("Means, Standard Deviations and", correlations_title(x)),
    stubs = list(term = stub("Variable", labels)), columns = c(described, columns),
    notes = c(remarks, correlation_stars(replace(p, !shown, NA), names(columns)))
  )
}

# The notes for all `columns`, with one star before two.
correlation_stars <- function(p, columns) {
  by_column <- lapply(seq_along(columns), function(j) star_notes(p[, j], columns[j], c(.05, .01)))
  stars <- Filter(Negate(is.null), unlist(by_column, recursive = FALSE))
  stars[order(vapply(stars, function(note) nchar(note$mark), 0))]
}

# The descriptives that a paper gives, or any other table as it is.
apa_plain_table <- function(table) {
  if (!identical(attr(table, "name"), "descriptives")) {
    return(table)
  }
  decimals <- apa_decimals(table$sd, table$sd)
  attr(table, "layout")$columns <- c(describing_columns(decimals), list(
    minimum = measure_column("Minimum", decimals), maximum = measure_column("Maximum", decimals),
    skewness = measure_column("Skewness", 2), kurtosis = measure_column("Kurtosis", 2)
  ))
  table
}

describing_columns <- function(decimals) {
  list(
    n = count_column(italic("n")), mean = measure_column(italic("M"), decimals),
    sd = measure_column(italic("SD"), decimals)
  )
}
