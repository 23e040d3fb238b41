# Refits from the rows that a fit holds, so the data need not still be at hand.

refit <- function(fit, frame = whole_frame(fit), terms = NULL) {
  state <- fit$plumbline
  check_unchanged(frame)
  if (!is.null(terms)) {
    state$plan$blocks <- list(list(method = "enter", terms = terms))
    state$settings$criteria <- NULL
  }
  fit_frame(frame, state$plan, state$settings, fit$call)
}

# The analysis without some cases: run again in full, or with the final model's terms as they are.
refit_cases <- function(fit, cases, same_terms = FALSE) {
  frame <- restore_gaps(check_unchanged(whole_frame(fit)))
  if (all(attr(frame, "cases") %in% cases)) refuse("That would leave no cases.")
  frame <- take_rows(frame, which(!attr(frame, "cases") %in% cases))
  incomplete <- attr(attr(frame, "left_out"), "cases")
  offered <- sort(c(attr(frame, "cases"), incomplete))
  if (length(incomplete) > 0) attr(frame, "na.action")[] <- match(incomplete, offered)
  fit$call$subset <- attr(frame, "subset") <- offered
  refit(fit, frame, if (same_terms) final_terms(fit))
}

# The rows in the data of the cases that a condition, some numbers or some row names pick.
as_cases <- function(fit, cases) {
  frame <- whole_frame(fit)
  used <- attr(frame, "cases")
  rows <- if (is.logical(cases)) {
    intersect(cases_of_condition(frame, cases)[which(cases)], used)
  } else if (is.character(cases)) {
    used[match(cases, row.names(frame))]
  } else if (is.numeric(cases)) {
    renumber_by_name(cases, frame)
  }
  if (is.null(rows) || !all(rows %in% used)) {
    refuse(
      "Cases are named by their row in the data, and must be in the fit.",
      "{describe_value(unname(if (is.null(rows)) cases else cases[!rows %in% used][1]))} is not."
    )
  }
  sort(unique(unname(rows)))
}

# The case that each value of a condition is about. It may run along the data, along the fit's
# cases, or along rstandard(fit), which leaves out zero weights and keeps the gaps of na.exclude.
cases_of_condition <- function(frame, condition) {
  used <- attr(frame, "cases")
  padded <- naresid(attr(frame, "na.action"), used)
  weightless <- used[row_weights(frame) == 0]
  along_fit <- list(used, padded, setdiff(used, weightless), padded[!padded %in% weightless])
  along_data <- list(seq_len(attr(frame, "n_supplied")))
  named_by_fit <- identical(names(condition), row.names(frame))
  runs <- if (named_by_fit) along_fit else c(along_data, along_fit)
  Find(function(run) length(run) == length(condition), runs) %||% refuse(
    "A condition on the cases needs a value for each of the data's {attr(frame, 'n_supplied')}",
    "rows, or for each of the fit's {length(used)}, but this one has {length(condition)}."
  )
}
