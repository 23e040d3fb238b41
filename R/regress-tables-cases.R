most_casewise_rows <- 50

casewise_table <- function(report) {
  fit <- report$fit
  values <- used_statistics(fit, c("zresid", "pred", "resid"))
  rows <- which(abs(values$zresid) > report$outliers)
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
  if (length(rows) <= most_casewise_rows) {
    return(table)
  }
  worst <- order(-abs(values$zresid[rows]))[seq_len(most_casewise_rows)]
  show_only(table, sort(worst), sprintf(
    "These are the %d largest; %s more cases lie beyond %s. The table's data has them all.",
    most_casewise_rows, format_count(length(rows) - most_casewise_rows), report$outliers
  ))
}

residual_statistics_table <- function(report) {
  # SPSS's rows, and their decimals beyond the outcome's own. The others have three.
  extra_decimals <- c(
    pred = 2, zpred = NA, sepred = NA, adjpred = 2, resid = 3, zresid = NA, sresid = NA, dresid = 3,
    sdresid = NA, mahal = NA, cook = NA, lever = NA
  )
  statistics <- names(extra_decimals)
  values <- used_statistics(report$fit, statistics)
  rows <- summarise_columns(
    values[statistics], values$counts
  )[c("minimum", "maximum", "mean", "sd", "n")]
  decimals <- extra_decimals + variable_decimals(report$frame, names(report$frame)[1])
  decimals[is.na(decimals)] <- 3
  new_table(c(list(statistic = statistics), rows), "Residuals Statistics",
    stubs = list(statistic = stub(text = unname(case_statistic_labels[statistics]))),
    columns = list(
      minimum = column("Minimum", decimals = decimals),
      maximum = column("Maximum", decimals = decimals),
      mean = column("Mean", decimals = decimals),
      sd = column(
        "Std. Deviation", "estimate", pmax(decimals, decimals[["resid"]] * !is.na(extra_decimals))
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
