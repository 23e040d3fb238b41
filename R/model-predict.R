#' Predictions from a regression
#'
#' Works as [predict.lm()] does, for every kind of fit. It needs only the variables of the final
#' model, and honours declared missing codes in `newdata`.
#'
#' A message says when new cases lie outside the data that the model saw: beyond the range of a
#' predictor, or in a combination of values with more leverage than any case had. For a fit with no
#' rows, that is a Mahalanobis distance with p under .001.
#'
#' @param object A result of [regress()].
#' @param newdata A data frame of new cases. Without it, the fit's own cases are predicted.
#' @param se.fit Logical: whether to give standard errors.
#' @param interval `"none"`, `"confidence"` (for the mean) or `"prediction"` (for one case).
#' @param level The interval's confidence level, between 0 and 1.
#' @param weights The cases' least-squares weights for prediction intervals: numbers or a formula.
#' @param na.action A function for missing values in `newdata`. By default they give `NA`.
#' @param ... Other arguments of [predict.lm()], such as `type = "terms"`.
#' @return As [predict.lm()].
#' @examples
#' fit <- regress(sales ~ adverts + airplay, album_sales)
#' predict(fit, data.frame(adverts = 1000, airplay = 15), interval = "prediction")
#' @export
predict.plumbline <- function(object, newdata = NULL, se.fit = FALSE,
                              interval = "none", level = 0.95, weights = NULL,
                              na.action = na.pass, ...) {
  by_user <- is_users_call(parent.frame())
  if (by_user) check_no_vcov(...)
  if (!is.null(newdata)) check_new_cases(object, newdata)
  if (asks_for_lm_options(...)) {
    check_is_lm(object)
    if (is.data.frame(newdata)) newdata <- plain_values(newdata)
    arguments <- list(newdata = newdata, weights = weights)
    return(do.call(predict.lm, c(
      list(object, se.fit = se.fit, interval = interval, level = level, na.action = na.action, ...),
      Filter(Negate(is.null), arguments)
    )))
  }
  if (is.null(newdata) && "data" %in% ...names()) {
    refuse("The new cases go in `newdata`, not `data`.")
  }
  kinds <- c("none", "confidence", "prediction")
  interval <- check_choice(kinds[pmatch(interval[1] %||% "none", kinds)], kinds, name = "interval")
  if (interval == "none") level <- usual_level else check_level(level)
  check_flag(se.fit)
  if (is.null(newdata)) check_rows(object, "Predictions without `newdata`")
  frame <- if (is.null(newdata)) {
    own_model_frame(object)
  } else {
    new_cases_frame(object, newdata, na.action)
  }
  weights <- if (interval == "prediction") prediction_weights(object, weights, newdata, nrow(frame))
  statistics <- c(
    fit = "pred",
    switch(interval,
      confidence = c(lwr = "lmci", upr = "umci"),
      prediction = c(lwr = "lici", upr = "uici")
    ),
    se = if (se.fit) "sepred"
  )
  values <- predict_frame(object, frame, unname(statistics), weights, level)
  values <- follow_coefficients(setNames(values, names(statistics)), object, frame)
  values <- lapply(values, setNames, row.names(frame))
  if (!is.null(newdata) && by_user) mention_extrapolation(object, frame)

  pad <- function(x) napredict(if (is.null(newdata)) object$na.action, x)
  fit <- pad(if (interval == "none") values$fit else do.call(cbind, values[c("fit", "lwr", "upr")]))
  if (!se.fit) {
    return(fit)
  }
  list(fit = fit, se.fit = pad(values$se), df = object$df.residual, residual.scale = sigma(object))
}

# Other packages step just past the data to find a slope, and pass arguments meant for other models.
is_users_call <- function(env) {
  top <- topenv(env)
  !isNamespace(top) || getNamespaceName(top) %in% c("base", "plumbline", "purrr")
}

# The pass uses the coefficients that were estimated. Other packages put their own in the fit, to
# see how the predictions move.
follow_coefficients <- function(values, fit, frame) {
  change <- estimated_coefficients(fit) - fit$plumbline$solution$b
  if (all(change == 0)) {
    return(values)
  }
  terms <- predictor_terms(fit)
  x <- model.matrix(terms, structure(frame, terms = terms), fit$contrasts)
  shift <- as.vector(x[, names(change), drop = FALSE] %*% change)
  moved <- names(values) != "se"
  replace(values, moved, lapply(values[moved], `+`, shift))
}

# A variable that `newdata` lacks would be found where the formula was written, with other values.
check_new_cases <- function(fit, newdata) {
  check_data(newdata, "newdata")
  if (inherits(newdata, "tbl_lazy")) refuse("Bring `newdata` into R first, with dplyr::collect().")
  frame <- fit$plumbline$frame
  is_of_cases <- function(name) {
    name %in% attr(frame, "columns") ||
      has_rows(fit) && NROW(get0(name, environment(fit$terms))) == attr(frame, "n_supplied")
  }
  for (recipe in c(as.list(attr(delete.response(fit$terms), "predvars"))[-1], fit$call$offset)) {
    lacking <- setdiff(all.vars(recipe), c(names(newdata), field_names(recipe)))
    if (is.call(recipe)) lacking <- Filter(is_of_cases, lacking)
    if (length(lacking) == 0) next
    if (any(c("$", "[[", "[") %in% all.names(recipe))) {
      refuse(
        "`newdata` has no variable `{deparse1(recipe)}`, since that is a part of `{lacking[1]}`.",
        "Name the variables by themselves, as in regress(y ~ x, {lacking[1]}), and fit again."
      )
    }
    refuse(
      "There is no variable `{lacking[1]}` in `newdata`.{suggestion(lacking[1], names(newdata))}"
    )
  }
}

asks_for_lm_options <- function(..., type = "response") {
  options <- c("scale", "df", "pred.var", "rankdeficient")
  !startsWith("response", type[1] %||% "response") || any(options %in% ...names())
}

new_cases_frame <- function(fit, newdata, na_action) {
  terms <- predictor_terms(fit)
  fitted_as <- variable_classes(terms)
  frame <- build_frame(terms, newdata, call_extras(fit$call, "offset"))
  for (name in names(fitted_as)) {
    values <- frame[[name]]
    if (name %in% names(fit$xlevels)) {
      frame[[name]] <- with_levels(values, fit$xlevels[[name]], name)
    } else if (is.logical(values) && all(is.na(values)) && fitted_as[[name]] == "numeric") {
      frame[[name]] <- as.double(values)
    } else if (.MFclass(values) != fitted_as[[name]]) {
      refuse(
        "`{name}` must be {fitted_as[[name]]} in `newdata`, as in the fit, not {class(values)[1]}."
      )
    }
  }
  action <- as_na_action(na_action)
  if (identical(action, "pass")) frame else drop_incomplete(frame, action)
}

prediction_weights <- function(fit, weights, newdata, n) {
  if (inherits(weights, "formula")) {
    weights <- eval(weights[[2]], newdata %||% fit$model, environment(weights))
  }
  if (is.null(weights) && !is.null(fit$call$weights)) {
    if (is.null(newdata)) {
      return(fit$weights)
    }
    caution("The fit is weighted, and these intervals are for cases of weight 1. Give `weights`.")
  }
  if (!is.null(weights) && (!is.numeric(weights) || !length(weights) %in% c(1, n))) {
    refuse("`weights` must be one number, or one for each of the {n} cases.")
  }
  if (!is.null(weights)) rep_len(weights, n)
}

mention_extrapolation <- function(fit, frame) {
  leverage <- function(frame) predict_frame(fit, frame, "hat")$hat
  new <- leverage(frame)
  if (has_rows(fit)) {
    beyond <- beyond_range(frame, fit$model)
    outside <- Reduce(`|`, beyond, FALSE)
    # The largest leverage is at least the mean, so most calls need not look for it.
    if (any(new > fit$rank / fit$plumbline$moments$weight, na.rm = TRUE)) {
      outside <- outside | new > largest(leverage(fit$model)) * (1 + 1e-6)
    }
  } else {
    beyond <- list()
    distance <- (nobs(fit) - 1) * (new - has_constant(fit) / fit$plumbline$moments$weight)
    outside <- distance > qchisq(.001, fit$rank - has_constant(fit), lower.tail = FALSE)
  }
  rows <- attr(frame, "cases")[which(outside)]
  if (length(rows) > 0) {
    names <- names(beyond)
    how <- if (length(names) > 0) {
      paste("beyond the range of", enumerate(names))
    } else {
      "with too much leverage"
    }
    mention(
      "{cli::qty(length(rows))}Row{?s} {enumerate(rows)} of `newdata`",
      "{cli::qty(length(rows))}{?lies/lie} outside the data that the model saw,",
      "{how}. That is extrapolation, and the model may not hold there."
    )
  }
}

# For each variable that leaves the model's range, the rows where it does.
beyond_range <- function(frame, model) {
  numeric <- vapply(frame, function(x) !is_categorical(x) && NCOL(x) == 1, NA)
  names <- intersect(names(frame)[numeric], names(model))
  if (length(names) == 0) {
    return(list())
  }
  seen <- core_summaries(.subset(model, names), NULL, NULL)
  new <- core_summaries(.subset(frame, names), NULL, NULL)
  slack <- 1e-9 * (seen$maximum - seen$minimum)
  low <- seen$minimum - slack
  high <- seen$maximum + slack
  lapply(which(setNames(new$minimum < low | new$maximum > high, names)), function(j) {
    values <- as.vector(unclass(frame[[names[j]]]))
    values < low[j] | values > high[j]
  })
}
