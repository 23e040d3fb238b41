most_casewise_rows <- 50

casewise_table <- function(report) {
  fit <- report$fit
  values <- report$cases
  rows <- sort(rows_beyond(values$zresid, report$outliers))
  decimals <- variable_decimals(report$frame, names(report$frame)[1])
  table <- new_table(
    list(
      case = values$case[rows], zresid = values$zresid[rows],
      observed = as.double(fit$model[[1]][values$row[rows]]), pred = values$pred[rows],
      resid = values$resid[rows]
    ),
    "Casewise Diagnostics",
    stubs = list(case = stub("Case Number")),
    columns = list(
      zresid = column("Std. Residual"),
      observed = column(report$labels$outcome, "estimate", decimals),
      pred = column("Predicted Value", "estimate", decimals + 2),
      resid = column("Residual", "estimate", decimals + 3)
    ),
    notes = c(context_notes(report), list(if (length(rows) == 0) {
      remark(sprintf("No case has a standardized residual beyond %s.", report$outliers))
    }))
  )
  show_worst_cases(table, values$zresid[rows], report$outliers)
}

show_worst_cases <- function(table, residuals, limit) {
  if (length(residuals) <= most_casewise_rows) {
    return(table)
  }
  worst <- order(-abs(residuals))[seq_len(most_casewise_rows)]
  show_only(table, sort(worst), sprintf(
    "These are the %d largest; %s more cases lie beyond %s. The table's data has them all.",
    most_casewise_rows, format_count(length(residuals) - most_casewise_rows), limit
  ))
}

outlier_measures <- c("zresid", "sresid", "sdresid", "resid", "dresid", "lever", "mahal", "cook")

outlier_statistics_table <- function(report, worst) {
  check_choice(worst, outlier_measures, several = TRUE)
  check_rows(report$fit, "Outlier statistics")
  values <- used_statistics(report$fit, worst)
  rows <- bind_fields(lapply(worst, function(name) {
    at <- utils::head(order(-abs(values[[name]]), na.last = NA), 10)
    value <- values[[name]][at]
    df <- c(report$fit$rank, report$fit$df.residual)
    list(
      statistic = rep(name, length(at)), rank = seq_along(at), case = values$case[at],
      value = value, p = f_test_p(if (name == "cook") value else NA * value, df[1], df[2])
    )
  }))
  labels <- unname(case_statistic_labels[rows$statistic])
  has_p <- "cook" %in% worst
  new_table(rows, "Outlier Statistics",
    stubs = list(statistic = stub(text = labels), rank = stub(), case = stub("Case Number")),
    columns = list(value = column("Statistic"), p = p_column("Sig. F"))[c(TRUE, has_p)],
    notes = context_notes(report)
  )
}

with_case_names <- function(table, id, report) {
  rows <- attr(report$frame, "n_supplied")
  if (!is.atomic(id) || length(id) != rows) refuse("`id` needs a name for each of the {rows} rows.")
  layout <- attr(table, "layout")
  own <- as.vector(if (is.factor(id)) id else unclass(id))[table$case]
  labels <- names(attr(id, "labels", exact = TRUE))[match(own, attr(id, "labels", exact = TRUE))]
  table$id <- if (length(labels) > 0) ifelse(is.na(labels), own, labels) else as.character(own)
  layout$columns <- c(list(id = stub(column_label(id) %||% "ID")), layout$columns)
  structure(table, layout = layout)
}

# SPSS's rows, and their decimals beyond the outcome's own. The others have three.
residual_rows <- c(
  pred = 2, zpred = NA, sepred = NA, adjpred = 2, resid = 3, zresid = NA, sresid = NA, dresid = 3,
  sdresid = NA, mahal = NA, cook = NA, lever = NA
)

residual_statistics_table <- function(report) {
  statistics <- names(residual_rows)
  values <- report$cases
  rows <- summarise_columns(
    values[statistics], values$counts
  )[c("minimum", "maximum", "mean", "sd", "n")]
  decimals <- residual_rows + variable_decimals(report$frame, names(report$frame)[1])
  decimals[is.na(decimals)] <- 3
  new_table(c(list(statistic = statistics), rows), "Residuals Statistics",
    stubs = list(statistic = stub(text = unname(case_statistic_labels[statistics]))),
    columns = list(
      minimum = column("Minimum", decimals = decimals),
      maximum = column("Maximum", decimals = decimals),
      mean = column("Mean", decimals = decimals),
      sd = column(
        "Std. Deviation", "estimate", pmax(decimals, decimals[["resid"]] * !is.na(residual_rows))
      ),
      n = count_column("N")
    ),
    notes = c(context_notes(report), list(footnote(
      "It is undefined or infinite for some cases, such as one without which the fit is perfect.",
      "n",
      which(rows$n < rows$n[statistics == "resid"])
    )))
  )
}
