# The version of all that a fit keeps in `$plumbline`. Saved fits must open in every later release,
# so a change to it needs a new number and a migration.
fit_format <- 1L

# The fields of an lm, in lm's order, and ours in `$plumbline` alone, since `$` matches partially.
new_fit <- function(sample, plan, settings, call) {
  path <- sample$path
  design <- sample$design
  frame <- sample$frame
  terms <- plan$terms <- attr(frame, "terms")
  kept <- which(path$members)
  if (length(kept) < length(path$members) || selects(plan)) {
    call <- hold_sample(call, frame)
    terms <- keep_terms(terms, kept)
  }
  model <- as_model_frame(frame, terms)
  terms <- attr(model, "terms")
  constant <- attr(terms, "intercept") == 1
  columns <- c(if (constant) 0L, which(path$members[design$assign]))
  coefficients <- path$solution$b[match(columns, path$solution$columns)]
  names(coefficients) <- c("(Intercept)", design$names)[columns + 1]
  rank <- length(path$solution$columns)
  df <- sample$moments$n - rank
  factors <- names(model)[names(model) %in% names(design$levels)]
  design$columns <- NULL

  fit <- list(
    coefficients = coefficients, residuals = NULL, fitted.values = NULL, effects = NULL,
    weights = as.vector(.subset2(model, "(weights)")), rank = rank,
    assign = match(c(0L, design$assign)[columns + 1], c(0L, kept)) - 1L, qr = NULL,
    df.residual = if (df == round(df) && df < 2^31) as.integer(df) else df,
    na.action = attr(frame, "na.action"), offset = frame_offset(model),
    contrasts = if (length(factors) > 0) design$contrasts[factors],
    xlevels = factor_levels(design, model, factors), call = call, terms = terms, model = model,
    x = NULL, y = NULL,
    plumbline = list(
      format = fit_format, source = sample$source, plan = plan, settings = settings,
      design = design, moments = sample$moments, pairs = sample$pairs, steps = path$steps,
      endings = path$endings, solution = path$solution, frame = without_variables(frame, model)
    )
  )
  is_lm <- sample$source == "rows" && !"(frequencies)" %in% names(model)
  if (has_rows(fit)) fit[c("residuals", "fitted.values")] <- lazy_residuals(fit)
  if (is_lm && length(columns) > 0) fit[c("effects", "qr")] <- lazy_qr(fit)
  if (is_lm && isTRUE(settings[["x"]])) fit$x <- model.matrix(terms, model, fit$contrasts)
  if (is_lm && isTRUE(settings[["y"]])) fit$y <- model.response(model, "numeric")
  if (is.null(fit$weights)) {
    first <- c("coefficients", "residuals", "effects", "rank", "fitted.values")
    fit <- fit[union(first, names(fit))]
  }
  fit <- fit[!vapply(fit, is.null, NA)]
  class(fit) <- if (is_lm) c("plumbline", "lm") else c("plumbline_moments", "plumbline")
  fit
}

factor_levels <- function(design, model, factors) {
  if (length(term_variables(attr(model, "terms"))) < 2) {
    return(NULL)
  }
  with_levels <- factors[!vapply(.subset(model, factors), is.logical, NA)]
  setNames(as.list(design$levels[with_levels]), with_levels)
}

# Other packages refit from the call, where a rejected candidate no longer costs its missing rows.
hold_sample <- function(call, frame) {
  predictors <- term_variables(attr(frame, "terms"))[-1]
  left_out <- attr(frame, "left_out")
  lacking <- vapply(seq_along(predictors), function(i) anyNA(left_out[[i + 1]]), NA)
  # A database tells only how many rows it dropped, not for which variable.
  if (isTRUE(attr(frame, "dropped")[1] > 0)) lacking[] <- TRUE
  if (any(lacking)) {
    condition <- as.call(c(quote(stats::complete.cases), predictors[lacking]))
    known <- call$complete
    if (!identical(known, condition)) {
      call$complete <- if (is.null(known)) condition else call("&", known, condition)
    }
  }
  call
}

# A saved fit would hold the model's variables twice if its frame kept them too.
without_variables <- function(frame, model) {
  frame <- unclass(frame)
  frame[names(model)] <- list(NULL)
  frame
}

# The frame of all blocks' variables, on the fit's cases.
whole_frame <- function(fit) {
  frame <- fit$plumbline$frame
  frame[names(fit$model)] <- fit$model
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
