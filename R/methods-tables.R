summarise_selection <- function(report) {
  last <- length(report$columns)
  terms <- sort(terms_of_columns(report, report$columns[[last]]))
  statistics <- lapply(fit_statistics(report), `[`, last)
  criterion <- function(penalty) {
    information_criterion(report$steps$sse[last], report$n, report$fit$rank, penalty)
  }
  list(
    terms = toString(attr(report$plan$terms, "term.labels")[terms]),
    labels = if (length(terms) > 0) list_labels(report$labels$terms[terms]) else "(none)",
    n_terms = length(terms), r_squared = statistics$r_squared,
    adj_r_squared = statistics$adj_r_squared,
    predicted_r_squared = 1 - press(report$fit) / report$total,
    aic = criterion(2), bic = criterion(log(report$n))
  )
}

methods_table <- function(fits, failures) {
  reports <- lapply(fits, new_report)
  rows <- bind_fields(lapply(reports, summarise_selection))
  titles <- c(
    forward = "Forward", backward = "Backward", stepwise = "Stepwise", aic = "AIC", bic = "BIC"
  )
  data <- c(list(method = names(fits)), rows[names(rows) != "labels"])
  new_table(data, "Selection Methods Compared",
    stubs = list(method = stub("Method", unname(titles[names(fits)]))),
    columns = list(
      terms = stub("Terms Kept", rows$labels), adj_r_squared = column("Adjusted R Square"),
      predicted_r_squared = column("Predicted R Square"), aic = column("AIC"), bic = column("BIC")
    ),
    notes = c(context_notes(reports[[1]]), lapply(failures, remark), list(
      if (reports[[1]]$source != "rows") {
        footnote("It needs complete cases, which this input does not give.", "predicted_r_squared")
      },
      remark("The same data chose the terms, so all of these figures flatter the models.")
    ))
  )
}
