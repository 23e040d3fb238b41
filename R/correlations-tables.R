# The tables of correlation_table().

tables_of_correlations <- function(x, statistics, level = usual_level) {
  check_choice(
    statistics, c("all", "default", "descriptives", "correlations", "xprod", "one_tailed", "ci"),
    several = TRUE
  )
  if ("all" %in% statistics) statistics <- c("descriptives", "xprod", "one_tailed")
  list(
    descriptives = if ("descriptives" %in% statistics) correlated_descriptives_table(x),
    correlations = if (!identical(statistics, "descriptives")) {
      correlation_matrix_table(x, statistics, level)
    }
  )
}

control_names <- function(x) {
  setdiff(variable_names(term_variables(attr(x$frame, "terms"))), x$names)
}

correlated_descriptives_table <- function(x) {
  frame <- check_unchanged(x$frame)
  is_measure <- function(name) is.numeric(frame[[name]]) && NCOL(frame[[name]]) == 1
  names <- c(x$names, Filter(is_measure, control_names(x)))
  summary <- summarise_columns(.subset(frame, names), row_counts(frame))
  decimals <- vapply(names, variable_decimals, 0, frame = frame)
  new_descriptives_table(
    c(list(term = names), summary[c("mean", "sd", "n")]), variable_labels(frame, names), decimals
  )
}

is_controlled <- function(type) type %in% c("partial", "part")

correlation_p_values <- function(x) {
  x$pairs[["p"]] %||% correlation_p(x$pairs$partial %||% x$pairs$r, x$pairs$n - 2 - x$controls)
}

correlation_matrix_table <- function(x, statistics, level = usual_level) {
  pairs <- x$pairs
  cells <- matrix_cells(seq_along(x$names))
  diagonal <- cells[, 1] == cells[, 2]
  n <- pairs$n[cells]
  df <- pmax(n - 2 - x$controls, 0)
  p <- replace(correlation_p_values(x)[cells], diagonal, NA)
  sscp <- pairs$products[cells] %||% (n * NA)
  labels <- variable_labels(x$frame, x$names)
  data <- list(
    term = x$names[cells[, 1]], with = x$names[cells[, 2]], r = pairs$r[cells], p = p,
    p_one_tailed = p / 2, n = n, df = replace(df, diagonal, 0), sscp = sscp,
    covariance = sscp / ifelse(n > 1 + x$controls, n - 1 - x$controls, NA)
  )
  data <- c(data, correlation_limits(replace(data$r, diagonal, NA), n - x$controls, x$type, level))
  if (is.null(pairs$products)) statistics <- setdiff(statistics, "xprod")
  columns <- correlation_columns(x$type, statistics, level)
  new_table(data, correlations_title(x),
    stubs = list(term = stub(text = labels[cells[, 1]])), columns = columns,
    notes = c(
      control_notes(x), correlation_notes(p, is.na(pairs$r[cells]) & !diagonal),
      sample_notes(x$frame, max(n))
    ),
    spread = spread("with", labels[cells[, 2]], names(columns), after = 1)
  )
}

correlation_columns <- function(type, statistics, level) {
  headers <- c(
    pearson = "Pearson Correlation", partial = "Correlation", part = "Part Correlation",
    spearman = "Spearman's rho", kendall = "Kendall's tau_b"
  )
  limit <- function(end) if ("ci" %in% statistics) column(paste(format_percent(level), "CI", end))
  columns <- list(
    r = column(headers[[type]]), lower = limit("Lower"), upper = limit("Upper"),
    p = p_column("Sig. (2-tailed)"),
    p_one_tailed = if ("one_tailed" %in% statistics) p_column("Sig. (1-tailed)"),
    sscp = if ("xprod" %in% statistics) column("Sum of Squares and Cross-products", "estimate"),
    covariance = if ("xprod" %in% statistics) column("Covariance", "estimate"),
    n = if (!is_controlled(type)) count_column("N"),
    df = if (is_controlled(type)) count_column("df")
  )
  Filter(Negate(is.null), columns)
}

correlations_title <- function(x) {
  if (x$type == "pearson") "Correlations" else paste(capitalise(x$type), "Correlations")
}

control_notes <- function(x) {
  list(
    if (is_controlled(x$type)) {
      footnote(paste("Control Variables:", toString(variable_labels(x$frame, control_names(x)))))
    },
    if (x$type == "part") {
      footnote("The controls are taken out of the column's variable, and not the row's.")
    }
  )
}

correlation_notes <- function(p, undefined) {
  significant <- "Correlation is significant at the %s level (2-tailed)."
  list(
    footnote(sprintf(significant, star_levels[2]), "r", which(p < star_levels[2]), "**"),
    footnote(
      sprintf(significant, star_levels[1]), "r", which(p >= star_levels[2] & p < star_levels[1]),
      "*"
    ),
    footnote(
      "Cannot be computed because at least one of the variables is constant, or has too few cases.",
      "r", which(undefined)
    )
  )
}
