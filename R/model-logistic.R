# A logistic fit has the fields of a glm, in glm's order. Its `$plumbline` is that of a linear fit
# to the same cases, which says what the terms are and how they overlap, with `logistic` besides:
# * `outcome`, from describe_outcome(), and its `type` in the data.
# * `stages`: the model with no terms and then each step's, as src/core/logistic.h describes them.
# * `working`: the moments of the last Newton step, over the final model's columns alone.
fit_logistic_frame <- function(frame, plan, settings, call, data = NULL) {
  sample <- take_sample(with_binary_outcome(frame), settings)
  outcome <- describe_outcome(sample$frame)
  rows <- list(
    columns = c(sample$design$columns, .subset(sample$frame, 1)), counts = row_counts(sample$frame),
    offset = frame_offset(sample$frame), event = outcome$event,
    share = outcome$counts[2] / sum(outcome$counts)
  )
  sample <- follow_plan(sample, plan, settings, function(moments, options) {
    options$blocks <- lapply(options$blocks, looking_both_ways)
    core_logistic_path(moments, options, rows, settings$removal)
  })
  linear <- unclass(finish_fit(sample, plan, settings, call))
  linear$plumbline$logistic <- list(
    outcome = outcome, type = if (is.factor(frame[[1]])) "factor" else typeof(frame[[1]]),
    stages = sample$path$stages, working = sample$path$working
  )
  new_glm(linear, data)
}

looking_both_ways <- function(block) {
  methods <- list(forward = "stepwise", backward = "backward_stepwise")
  replace(block, "method", methods[[block$method]] %||% block$method)
}

new_glm <- function(linear, data) {
  state <- linear$plumbline
  final <- logistic_stage(linear)
  model <- as_glm_frame(linear$model)
  prior <- as_doubles(.subset2(model, "(weights)"))
  if (!is.null(prior)) state$frame[["(frequencies)"]] <- linear$model[["(frequencies)"]]
  coefficients <- replace(linear$coefficients, !is.na(linear$coefficients), final$solution$b)
  rows <- if (is.null(prior)) nrow(model) else sum(prior > 0)
  fit <- list(
    coefficients = coefficients, residuals = NULL, fitted.values = NULL, effects = NULL, R = NULL,
    rank = linear$rank, qr = NULL, family = binomial(), linear.predictors = NULL,
    deviance = final$deviance, aic = final$deviance + 2 * linear$rank,
    null.deviance = logistic_stage(linear, 0)$deviance, iter = final$iterations, weights = NULL,
    prior.weights = NULL, df.residual = rows - linear$rank, df.null = rows - has_constant(linear),
    y = NULL, converged = final$converged && length(final$unbounded) == 0, boundary = FALSE,
    model = model, na.action = linear$na.action, call = linear$call,
    formula = formula(linear$terms), terms = attr(model, "terms"),
    data = data %||% environment(linear$terms), offset = linear$offset, control = glm.control(),
    method = "glm.fit", contrasts = linear$contrasts, xlevels = linear$xlevels,
    assign = linear$assign, plumbline = state
  )
  long <- lazy_glm_fields(fit, prior)
  fit[names(long)] <- long
  if (length(coefficients) > 0) fit[c("effects", "qr", "R")] <- lazy_glm_qr(fit, prior)
  if (isTRUE(state$settings[["x"]])) fit$x <- model.matrix(fit$terms, model, fit$contrasts)
  structure(fit, class = c("plumbline_logistic", "glm", "lm"))
}

lazy_glm_fields <- function(fit, prior) {
  n <- nrow(fit$model)
  logits <- remembered(function(i) fitted_logits(fit))
  outcome <- function() as.double(is_event(own_model_frame(fit)[[1]]))
  family <- fit$family
  fills <- list(
    residuals = function() (outcome() - family$linkinv(logits(1))) / family$mu.eta(logits(1)),
    fitted.values = function() family$linkinv(logits(1)), linear.predictors = function() logits(1),
    weights = function() (prior %||% 1) * family$mu.eta(logits(1)),
    prior.weights = function() prior %||% rep(1, n), y = outcome
  )
  names <- list(names = as.character(attr(fit$model, "row.names")))
  lapply(fills, core_lazy_vector, length = n, attributes = names)
}

lazy_glm_qr <- function(fit, prior) {
  parts <- lazy_qr(fit, prior, function() {
    list(y = fit$linear.predictors - (fit$offset %||% 0) + fit$residuals, weights = fit$weights)
  })
  qr <- parts[[2]]
  qr$tol <- 1e-11
  pivoted <- colnames(qr$qr)
  size <- length(pivoted)
  triangle <- function() {
    whole <- diag(size)
    whole[seq_len(min(size, nrow(qr$qr))), ] <- qr.R(qr)
    as.vector(whole)
  }
  shape <- list(dim = c(size, size), dimnames = list(pivoted, pivoted))
  list(parts[[1]], qr, core_lazy_vector(size^2, triangle, shape))
}

# Model 0 has no terms.
logistic_stage <- function(fit, model = count_models(fit)) {
  fit$plumbline$logistic$stages[[model + 1]]
}

logistic_outcome <- function(fit) fit$plumbline$logistic$outcome

unbounded_coefficients <- function(fit) {
  c("(Intercept)", fit$plumbline$design$names)[logistic_stage(fit)$unbounded + 1]
}

# The logits of the fit's cases under one of its models.
fitted_logits <- function(fit, model = count_models(fit)) {
  solution <- logistic_stage(fit, model)$solution
  combine_columns(fitted_columns(fit)[solution$columns], solution$b, fit$model, fit$offset)
}

# Those of other cases under the final model, with whatever coefficients the fit now holds.
predicted_logits <- function(fit, frame) {
  rows <- row_set(fit, frame, in_sample = FALSE)
  combine_columns(utils::head(rows$columns, -1), estimated_coefficients(fit), frame, rows$offset)
}

# `b` has a constant first if it is longer than the `columns`.
combine_columns <- function(columns, b, frame, offset) {
  constant <- if (length(b) > length(columns)) b[[1]] else 0
  logits <- core_linear_predictor(columns, nrow(frame), constant, utils::tail(b, length(columns)))
  if (is.null(offset)) logits else logits + offset
}

# The case pass on the weighted regression of the last Newton step.
working_pass <- function(fit, statistics, rows, length) {
  solution <- logistic_stage(fit)$solution
  solution$columns <- seq_along(solution$columns) - has_constant(fit)
  state <- list(moments = fit$plumbline$logistic$working, solution = solution)
  case_pass(fit, statistics, list(rows), length, state = state)
}
