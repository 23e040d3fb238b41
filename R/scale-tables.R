reliability_tables <- function(x, statistics, level = usual_level) {
  builders <- list(
    cases = function(x) case_summary_table(x$n, x$total),
    reliability = function(x) alpha_table(x, level), items = items_table,
    correlations = inter_item_table, summary = item_summary_table, item_total = item_total_table,
    scale = scale_total_table
  )
  if (identical(statistics, "default")) builders[c("correlations", "summary", "scale")] <- NULL
  build_tables(builders, statistics, x)
}

item_labels <- function(x, names = x$names) {
  paste0(variable_labels(x$frame, names), ifelse(names %in% x$reversed, " (reversed)", ""))
}

item_warnings <- function(x) {
  opposed <- opposed_items(x)
  c(
    if (length(opposed) > 0) opposed_sentence(item_labels(x, opposed)), x$odd,
    if (length(x$constant) > 0) {
      sprintf("Items left out because they do not vary: %s.", enumerate(item_labels(x, x$constant)))
    }
  )
}

alpha_table <- function(x, level) {
  interval <- paste(format_percent(level), "Interval for Alpha")
  data <- scale_alpha(x$covariance, x$n, level)
  new_table(data, "Reliability Statistics", list(),
    columns = list(
      alpha = column("Cronbach's Alpha"), lower = column("Lower", spanner = interval),
      upper = column("Upper", spanner = interval),
      standardized_alpha = column("Alpha of Standardized Items"),
      omega = column("McDonald's Omega"), items = count_column("N of Items")
    ),
    notes = c(
      list(footnote(
        "Omega needs three items or more that one factor can fit.", "omega",
        which(is.na(data$omega))
      )),
      lapply(item_warnings(x), remark), sample_notes(x$frame, x$n)
    )
  )
}

item_descriptives <- function(x) {
  list(term = x$names, mean = x$means, sd = sqrt(diag(x$covariance)), n = rep(x$n, length(x$names)))
}

items_table <- function(x) {
  decimals <- vapply(x$names, variable_decimals, 0, frame = x$frame)
  stubs <- list(term = stub(text = item_labels(x)))
  new_table(item_descriptives(x), "Item Statistics", stubs, descriptives_columns(decimals))
}

inter_item_table <- function(x) {
  cells <- matrix_cells(seq_along(x$names))
  labels <- item_labels(x)
  data <- list(
    term = x$names[cells[, 1]], with = x$names[cells[, 2]], r = cov2cor(x$covariance)[cells]
  )
  new_table(data, "Inter-Item Correlation Matrix", list(term = stub(text = labels[cells[, 1]])),
    list(r = column("Correlation")),
    spread = spread("with", labels[cells[, 2]], "r", after = 1)
  )
}

item_summary_table <- function(x) {
  pairs <- lower.tri(x$covariance)
  sets <- list(
    "Item Means" = x$means, "Item Variances" = diag(x$covariance),
    "Inter-Item Covariances" = x$covariance[pairs],
    "Inter-Item Correlations" = cov2cor(x$covariance)[pairs]
  )
  rows <- bind_fields(lapply(sets, function(own) {
    list(
      mean = mean(own), minimum = min(own), maximum = max(own), range = max(own) - min(own),
      ratio = max(own) / min(own), variance = var(own), items = length(x$names)
    )
  }))
  headers <- c("Mean", "Minimum", "Maximum", "Range", "Maximum / Minimum", "Variance")
  columns <- setNames(c(lapply(headers, column), list(count_column("N of Items"))), names(rows))
  new_table(c(list(of = names(sets)), rows), "Summary Item Statistics", list(of = stub()), columns)
}

item_total_table <- function(x) {
  rows <- item_statistics(x$covariance, x$means)
  new_table(c(list(term = x$names), rows[names(rows) != "opposed"]), "Item-Total Statistics",
    stubs = list(term = stub(text = item_labels(x))),
    columns = list(
      mean_if_deleted = column("Scale Mean if Item Deleted", decimals = 2),
      variance_if_deleted = column("Scale Variance if Item Deleted"),
      r = column("Corrected Item-Total Correlation"),
      r_squared = column("Squared Multiple Correlation"),
      alpha_if_deleted = column("Cronbach's Alpha if Item Deleted")
    ),
    notes = list(footnote("This item may need reversing.", "term", which(rows$opposed)))
  )
}

scale_total_table <- function(x) {
  variance <- sum(x$covariance)
  data <- list(
    mean = sum(x$means), variance = variance, sd = sqrt(variance), items = length(x$names)
  )
  columns <- c(
    statistic_columns(0)[c("mean", "variance", "sd")], list(items = count_column("N of Items"))
  )
  new_table(data, "Scale Statistics", list(), columns)
}
