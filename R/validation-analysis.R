#' Cross-validate a regression
#'
#' Shows how well a model predicts cases that it was not fitted to. `r_squared` is one less the
#' errors' sum of squares over the outcome's, so it can be negative. `r` is the correlation of the
#' predictions with the outcome.
#'
#' Rows are dealt to the folds at random, as [set.seed()] fixes. A fit that used selection selects
#' again in each fold, so only the folds and new data show all of its optimism: leave-one-out comes
#' from the hat values, and keeps the chosen terms. Errors are weighted as in the fit, and new cases
#' count alike.
#'
#' @param fit A result of [regress()] on a data frame, with listwise deletion.
#' @param newdata A data frame of other cases, with their outcome.
#' @param folds The number of folds, from 2 to 1,000, or 0 for none.
#' @return A table with a row for each `method`: `n`, `r`, `r_squared`, `rmse` and `mae`.
#' @examples
#' set.seed(1)
#' cross_validate(regress(mpg ~ stepwise(.), mtcars))
#' @export
cross_validate <- function(fit, newdata = NULL, folds = 10) {
  if (inherits(fit, "plumbline_split")) {
    if (!is.null(newdata)) refuse("`newdata` needs one fit. Pick a group, as in fit[[1]].")
    return(stack_results(fit, cross_validate, folds = folds))
  }
  check_fit(fit)
  check_rows(fit, "Cross-validation")
  if (new_report(fit)$settings$missing != "listwise") {
    refuse("Cross-validation needs missing = \"listwise\", so that no case informs another.")
  }
  frame <- check_unchanged(whole_frame(fit))
  weights <- row_weights(frame) %||% rep(1, nrow(frame))
  if (!identical(as.double(folds), 0)) check_count(folds, 2, min(1000, sum(weights > 0)))
  errors <- list(
    fitted = fit$residuals, leave_one_out = sample_statistics(fit, "dresid")$dresid,
    folds = if (folds > 0) fold_errors(fit, frame, weights, folds)
  )
  rows <- lapply(Filter(length, errors), function(own) {
    prediction_accuracy(as.double(frame[[1]]), unname(own), weights, row_counts(frame))
  })
  if (!is.null(newdata)) rows$new_data <- new_data_accuracy(fit, newdata)
  new_validation(rows, fit, folds)
}

# A case of no weight takes no part in a fit, but still has its residual.
fold_errors <- function(fit, frame, weights, folds) {
  used <- which(weights > 0)
  own <- .subset2(frame, "(weights)") %||% rep(1, nrow(frame))
  errors <- double(nrow(frame))
  dealt <- split(used, sample(rep_len(seq_len(folds), length(used))))
  for (i in cli::cli_progress_along(dealt, "Cross-validating")) {
    frame[["(weights)"]] <- replace(own, dealt[[i]], 0)
    trained <- suppressWarnings(refit(fit, frame), "plumbline_redundant")
    errors[dealt[[i]]] <- trained$residuals[dealt[[i]]]
    # Without these cases a coefficient has no estimate, as when they hold a whole category.
    if (trained$rank < fit$rank && !selects(new_report(fit)$plan)) errors[dealt[[i]]] <- NA
  }
  errors
}

new_data_accuracy <- function(fit, newdata) {
  if (!is.data.frame(newdata)) refuse("`newdata` must be a data frame.")
  outcome <- attr(fit$terms, "predvars")[[2]]
  lacking <- setdiff(
    intersect(all.vars(outcome), attr(whole_frame(fit), "columns")), names(newdata)
  )
  if (length(lacking) > 0) refuse("`newdata` needs the outcome `{lacking[1]}`, to judge by.")
  observed <- as.double(eval(outcome, plain_values(newdata), environment(fit$terms)))
  errors <- observed - unname(suppressMessages(predict(fit, newdata)))
  known <- !is.na(errors)
  c(prediction_accuracy(observed[known], errors[known], rep(1, sum(known))), lacking = sum(!known))
}

# It has no figures if some case's error is undefined, as when its leverage is one.
prediction_accuracy <- function(observed, errors, weights, counts = NULL) {
  errors[weights == 0] <- 0
  moments <- if (length(errors) > 0) core_moments(list(observed, observed - errors), weights, FALSE)
  products <- moments$products %||% matrix(NA_real_, 2, 2)
  squares <- sum(weights * errors^2)
  list(
    n = sum(counts %||% (weights > 0)), r = products[2] / sqrt(products[1] * products[4]),
    r_squared = if (isTRUE(products[1] > 0)) 1 - squares / products[1] else NA,
    rmse = sqrt(squares / sum(weights)), mae = sum(weights * abs(errors)) / sum(weights)
  )
}

new_validation <- function(rows, fit, folds) {
  names <- c(
    fitted = "Fitted cases", leave_one_out = "Leave-one-out", folds = paste(folds, "folds"),
    new_data = "Other cases"
  )
  lacking <- rows$new_data$lacking %||% 0
  data <- c(list(method = names(rows)), bind_fields(lapply(rows, `[`, 1:5)))
  noted <- function(text, method, when) {
    footnote(text, "method", which(data$method == method & when))
  }
  report <- new_report(fit)
  selected <- selects(report$plan)
  table <- new_table(data, "Cross-Validation",
    stubs = list(method = stub("Method", unname(names[data$method]))),
    columns = list(
      n = count_column("N"), r = column("R"), r_squared = column("R Square"),
      rmse = column("RMSE", "estimate"), mae = column("MAE", "estimate")
    ),
    notes = c(context_notes(report), list(
      noted(
        "It keeps the terms that all the cases chose, so it flatters.", "leave_one_out", selected
      ),
      noted("The terms are selected again in each fold.", "folds", selected),
      noted(sprintf("Cases left out for missing values: %d.", lacking), "new_data", lacking > 0),
      footnote("Some case cannot be predicted from the others.", "rmse", which(is.na(data$rmse))),
      remark("RMSE = root mean squared error; MAE = mean absolute error.")
    ))
  )
  new_table_result(table, "validation", folds = folds, selected = selected)
}

#' @rawNamespace S3method(analysis_of, plumbline_validation, validation_methods)
validation_methods <- function(x) {
  new_analysis(
    "a cross-validation", own_table, relabel_table, validation_sentences, validation_plot
  )
}

validation_sentences <- function(x, digits = NULL) {
  again <- if (attr(x, "selected")) ", with the terms selected again in each fold" else ""
  kept <- if (attr(x, "selected")) " of the chosen terms" else ""
  settings <- c(
    fitted = "In the cases that it was fitted to",
    leave_one_out = paste0("In leave-one-out cross-validation", kept),
    folds = sprintf("In %d-fold cross-validation%s", attr(x, "folds"), again),
    new_data = sprintf("In %s other cases", format_count(x$n[nrow(x)]))
  )
  found <- sprintf(
    "%s, the model had %s = %s and a root mean squared error of %s.", settings[x$method],
    squared(italic("R")), format_numbers(x$r_squared, 2),
    format_numbers(x$rmse, apa_decimals(x$rmse, x$rmse, digits), leading_zero = TRUE)
  )
  lacking <- paste0(settings[x$method], ", too few cases could be predicted to judge the model.")
  list(ifelse(is.na(x$r_squared), lacking, found))
}

validation_plot <- function(x, style = list()) {
  bars <- one_series(x$r_squared)
  titles <- list(main = "Cross-Validation", x = "", y = "R Square")
  draw_bars(list(style = style), bars, titles, category_codes(stub_text(x, "method")))
}
