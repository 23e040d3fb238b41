# The values and label of an expression on a fit's rows. A variable of the model is in the fit, and
# any other comes from `data`, or else from the data in the fit's call.
supplied_variable <- function(fit, expression, data = NULL) {
  own <- check_unchanged(whole_frame(fit))
  name <- variable_names(list(expression))
  if (name %in% names(own)) {
    return(list(values = own[[name]], label = variable_labels(own, name)))
  }
  env <- environment(fit$terms)
  data <- data %||% data_of_call(fit)
  if (!is_fitted_data(fit, own, data)) {
    refuse(
      "`{name}` is not in the model, and the data that it was fitted to is out of reach or has",
      "changed since. Fit the model again; plot() and variance_weights() also take the old `data`."
    )
  }
  frame <- build_frame(terms(eval(call("~", fit$terms[[2]], call("I", expression)), env)), data)
  attr(frame, "expressions")[[2]] <- expression
  values <- (if (is_whole(own)) frame else take_rows(frame, attr(own, "cases")))[[2]]
  oldClass(values) <- setdiff(oldClass(values), "AsIs")
  list(values = values, label = if (is.symbol(expression)) variable_labels(frame)[2] else name)
}

data_of_call <- function(fit, env = environment(fit$terms)) {
  data <- tryCatch(eval(fit$call$data, env), error = function(error) NULL)
  if (is.list(data)) data
}

# Whether the model's variables are still what they were, row for row.
is_fitted_data <- function(fit, own, data) {
  frame <- tryCatch(suppressWarnings(build_frame(fit$terms, data)), error = function(error) NULL)
  if (!identical(nrow(frame), attr(own, "n_supplied"))) {
    return(FALSE)
  }
  if (!is_whole(own)) frame <- take_rows(frame, attr(own, "cases"))
  unchanged <- function(name) {
    if (identical(frame[[name]], own[[name]])) {
      return(TRUE)
    }
    now <- as.vector(frame[[name]], if (is.factor(own[[name]])) "character" else "any")
    # A recipe such as poly()'s does not give its values back to the last bit.
    isTRUE(all.equal(now[!is.na(now)], as.vector(own[[name]])[!is.na(now)], tolerance = 1e-12))
  }
  # Some variables, such as rank(x), have no recipe that would give a group's own values.
  checked <- union(1, which(vapply(term_variables(fit$terms), is_rowwise, NA)))
  all(vapply(names(frame)[checked], unchanged, NA))
}

# For each variable of a formula such as ~ school, the cluster of each of the fit's rows.
case_clusters <- function(fit, formula, argument, data = NULL) {
  clusters <- lapply(group_expressions(formula), function(x) supplied_variable(fit, x, data)$values)
  check_clusters(fit, clusters, argument)
}

check_clusters <- function(fit, clusters, argument) {
  lacking <- attr(fit$plumbline$frame, "cases")[incomplete_rows(clusters)]
  if (length(lacking) > 0) {
    refuse(
      "`{argument}` is missing for {name_cases(lacking)}. Every case needs",
      "{if (argument == 'order') 'its place' else 'a cluster'}."
    )
  }
  lapply(clusters, function(values) {
    groups <- as_groups(values)
    if (all(tabulate(groups, nlevels(groups)) > 0)) groups else droplevels(groups)
  })
}

# A call that holds the numbers of its rows means other cases once the data is sorted.
check_numbered_rows <- function(fit, env = environment(fit$terms)) {
  if (is.numeric(fit$call$subset) && !is.null(fit$plumbline)) {
    data <- data_of_call(fit, env) %||% data_of_call(fit)
    if (!is.null(data) && !is_fitted_data(fit, whole_frame(fit), data)) {
      refuse(
        "This fit knows its cases by their rows, and the data has been sorted or changed since.",
        "Fit the model again."
      )
    }
  }
}
