# What other layers may know of a fit. Only the model layer reads `$plumbline` itself.

# The version of all that a fit keeps in `$plumbline`. Saved fits must open in every later release,
# so a change to it needs a new number and a migration.
fit_format <- 1L

# The frame of all blocks' variables, on the fit's cases.
whole_frame <- function(fit) {
  frame <- fit$plumbline$frame
  shared <- intersect(names(fit$model), names(frame))
  frame[shared] <- .subset(fit$model, shared)
  class(frame) <- "data.frame"
  frame
}

# The final model's frame, for code that reads it outside the core's passes.
own_model_frame <- function(fit) {
  known <- attr(fit$plumbline$frame, "fingerprints")
  if (!is.null(known)) {
    check_unchanged(structure(fit$model, fingerprints = known[names(known) %in% names(fit$model)]))
  }
  fit$model
}

has_rows <- function(fit) fit$plumbline$source %in% c("rows", "pairwise")

has_constant <- function(fit) attr(fit$terms, "intercept") == 1

check_rows <- function(fit, purpose) {
  if (!has_rows(fit)) {
    refuse(
      "{purpose} need the rows of the data, and a fit from {fit$plumbline$source} input has none.",
      if (fit$plumbline$source == "database") {
        "Bring the rows, or a sample of them, into R with dplyr::collect(), and fit to those."
      } else {
        "Fit the model to a data frame of the cases."
      }
    )
  }
}

final_sse <- function(fit) {
  sse <- fit$plumbline$steps$sse
  sse[length(sse)]
}

final_explained <- function(fit) {
  explained <- fit$plumbline$steps$explained
  explained[length(explained)]
}

# Without those of redundant columns, which are NA.
estimated_coefficients <- function(fit) fit$coefficients[!is.na(fit$coefficients)]

residual_variance <- function(fit) {
  if (fit$df.residual > 0) final_sse(fit) / fit$df.residual else NaN
}

is_logistic <- function(fit) inherits(fit, "plumbline_logistic")

check_fit <- function(fit, name = deparse(substitute(fit)), logistic = FALSE) {
  if (inherits(fit, "plumbline_split")) {
    refuse("`{name}` holds one analysis for each group. Pick one, as in {name}[[1]].")
  }
  if (inherits(fit, "plumbline_pooled")) {
    refuse("`{name}` is pooled over imputations. Take them one at a time, as in {name}$fits[[1]].")
  }
  if (is_logistic(fit) && !logistic) {
    refuse("`{name}` is a logistic regression, and this needs a linear one from regress().")
  }
  if (!inherits(fit, "plumbline") && !is_logistic(fit)) {
    refuse("`{name}` must be a result of regress(), not {describe_value(fit)}.")
  }
  if (fit$plumbline$format > fit_format) {
    refuse("`{name}` was saved by a newer plumbline. Update the package to open it.")
  }
}

check_is_lm <- function(fit, name = "fit") {
  check_fit(fit, name, logistic = TRUE)
  if (!inherits(fit, "lm")) {
    refuse(
      "No lm can stand for a fit from frequencies, pairwise deletion, summary data or a database.",
      "Use its own methods and tables, or fit the model to one row for each case."
    )
  }
}

unscaled_covariance <- function(fit) {
  estimated <- names(estimated_coefficients(fit))
  inverse <- fit$plumbline$solution$inverse
  dimnames(inverse) <- list(estimated, estimated)
  inverse
}

final_terms <- function(fit) {
  match(attr(fit$terms, "term.labels"), attr(fit$plumbline$plan$terms, "term.labels"))
}

model_plan <- function(fit) fit$plumbline$plan
model_source <- function(fit) fit$plumbline$source
model_width <- function(fit) length(fit$plumbline$design$names)
count_models <- function(fit) length(fit$plumbline$steps$sse)

# The rows in the data of the fit's cases.
model_cases <- function(fit) attr(fit$plumbline$frame, "cases")

# The names of the final model's predictors, as its frame has them.
predictor_names <- function(fit) names(fit$model)[sort(unique(unlist(term_members(fit$terms))))]

factor_names <- function(fit) intersect(predictor_names(fit), names(fit$plumbline$design$levels))

covariate_names <- function(fit) setdiff(predictor_names(fit), factor_names(fit))
