variables_entered_table <- function(report) {
  steps <- report$steps
  listed <- function(columns, names, list = toString) {
    vapply(columns, function(own) list(names[terms_of_columns(report, own)]), "")
  }
  names <- attr(report$plan$terms, "term.labels")
  methods <- block_methods(report$plan)[steps$block]
  methods[steps$forced & methods == "backward"] <- "enter"
  described <- vapply(unique(methods), describe_method, "", report$settings$criteria)[methods]
  # The criteria need saying only once in a long run of steps.
  repeated <- length(methods) > most_detailed_models & duplicated(methods)
  new_table(
    list(
      model = seq_along(methods), entered = listed(steps$entered, names),
      removed = listed(steps$removed, names), method = described
    ),
    "Variables Entered/Removed",
    stubs = list(model = stub("Model")),
    columns = list(
      entered = stub("Variables Entered", listed(steps$entered, report$labels$terms, list_labels)),
      removed = stub("Variables Removed", listed(steps$removed, report$labels$terms, list_labels)),
      method = stub("Method", ifelse(repeated, sub(" .*", "", described), described))
    ),
    notes = c(
      context_notes(report, subset = "Models are based only on cases"),
      forced_entry_notes(report, methods), ending_notes(report)
    )
  )
}

forced_entry_notes <- function(report, methods) {
  steps <- report$steps
  limit <- report$settings$tolerance
  backward <- block_methods(report$plan)[steps$block] == "backward"
  named <- function(columns) enumerate(column_labels(report, columns))
  unlist(recursive = FALSE, lapply(which(steps$forced), function(model) {
    refused <- steps$refused[[model]]
    fragile <- steps$fragile[[model]]
    if (methods[model] == "remove") {
      return(list(footnote("All requested variables removed.", "removed", model)))
    }
    texts <- c(
      if (length(refused) == 0) {
        "All requested variables entered."
      } else if (is.null(limit) && !backward[model]) {
        paste0("Left out as constant, or redundant given the other terms: ", named(refused), ".")
      } else {
        sprintf("Tolerance = %s limit reached.", format_numbers(limit %||% 0))
      },
      if (length(fragile) > 0) {
        paste0("SPSS would have left out ", named(fragile), " for a tolerance under .0001.")
      }
    )
    lapply(texts, footnote, "entered", model)
  }))
}

ending_notes <- function(report) {
  methods <- block_methods(report$plan)
  endings <- report$endings
  steps <- report$steps
  moved <- steps$block[!steps$forced & lengths(steps$entered) + lengths(steps$removed) > 0]
  idle <- setdiff(which(methods %in% selection_methods & endings == "complete"), moved)
  emptied <- length(report$columns[[length(report$columns)]]) == 0 && length(report$names) > 2
  lapply(c(
    sprintf("In block %d, no term met the %s criteria.", idle, methods[idle]),
    sprintf("Block %d stopped at its limit of steps.", which(endings == "step_limit")),
    sprintf(
      "Block %d stopped because another term would leave no residual degrees of freedom.",
      which(endings == "no_df_left")
    ),
    if (emptied) {
      paste0(
        "No predictor is in the final model", if (report$constant == 1) ", only the constant", "."
      )
    }
  ), remark)
}

# The Method column of Variables Entered/Removed, in SPSS's words.
describe_method <- function(method, criteria) {
  name <- capitalise(method)
  if (!method %in% selection_methods) {
    return(name)
  }
  if (criteria$scale == "information") {
    return(sprintf("%s (Criterion: lowest %s).", name, toupper(criteria$information)))
  }
  limits <- format_numbers(c(criteria$to_enter, criteria$to_remove), style = "estimate")
  by_p <- !limits_are_f(criteria)
  enter <- paste(if (by_p[1]) "Probability-of-F-to-enter <=" else "F-to-enter >=", limits[1])
  remove <- paste(if (by_p[2]) "Probability-of-F-to-remove >=" else "F-to-remove <=", limits[2])
  switch(method,
    stepwise = sprintf("Stepwise (Criteria: %s, %s).", enter, remove),
    forward = sprintf("Forward (Criterion: %s)", enter),
    backward = sprintf("Backward (criterion: %s).", sub("-of-", " of ", remove, fixed = TRUE))
  )
}
