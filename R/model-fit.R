# A fit has the fields of an lm, in lm's order. Ours are all in `$plumbline`, since `$` matches
# partially and a field such as `weights_total` would be taken for the weights. That list is saved:
# * `format`, and the `source` of the moments: "rows", "pairwise", "summary" or "database".
# * `plan` and `settings`: the blocks, and the other arguments of the call.
# * `frame`, less the variables that `$model` holds, and `design`, less its columns.
# * `moments`, and under pairwise deletion the `pairs`.
# * `steps` (each model, by how it differs from the last), `endings` (why each block stopped) and
#   the final model's `solution`, as src/core/path.h describes them.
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

# Other packages refit from the call, whose formula lacks the rejected candidates. `complete` keeps
# out the rows that those candidates' missing values dropped, so that the sample stays the same.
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
