# A fit has the fields of an lm, in lm's order. Ours are all in `$plumbline`, since `$` matches
# partially and a field such as `weights_total` would be taken for the weights. That list is saved:
# * `format`, and the `source` of the moments: "rows", "pairwise", "summary" or "database".
# * `plan` and `settings`: the blocks, and the other arguments of the call.
# * `frame`, less the variables that `$model` holds, and `design`, less its columns.
# * `moments`, and under pairwise deletion the `pairs`.
# * `steps` (each model, by how it differs from the last), `endings` (why each block stopped) and
#   the final model's `solution`, as src/core/path.h describes them.
new_fit <- function(sample, plan, settings, call) {
  fill_fit(outline_fit(sample, plan, settings), sample, call)
}

# All that fits share if they have the same design and the same terms in the end.
outline_fit <- function(sample, plan, settings) {
  path <- sample$path
  design <- sample$design
  terms <- plan$terms <- attr(sample$frame, "terms")
  kept <- which(path$members)
  is_reduced <- length(kept) < length(path$members) || selects(plan)
  model <- as_model_frame(sample$frame, if (is_reduced) keep_terms(terms, kept) else terms)
  terms <- attr(model, "terms")
  columns <- c(if (attr(terms, "intercept") == 1) 0L, which(path$members[design$assign]))
  factors <- names(model)[names(model) %in% names(design$levels)]
  design$columns <- NULL
  is_lm <- sample$source == "rows" && !"(frequencies)" %in% names(model)
  has_rows <- sample$source %in% c("rows", "pairwise")
  has_qr <- is_lm && length(columns) > 0
  # A field that is NA here is filled in for each fit.
  each <- function(condition) if (condition) NA
  fit <- list(
    coefficients = NA, residuals = each(has_rows), fitted.values = each(has_rows),
    effects = each(has_qr), weights = each("(weights)" %in% names(model)), rank = NA,
    assign = match(c(0L, design$assign)[columns + 1], c(0L, kept)) - 1L, qr = each(has_qr),
    df.residual = NA, na.action = NA, offset = each(length(offset_names(model)) > 0),
    contrasts = if (length(factors) > 0) design$contrasts[factors],
    xlevels = factor_levels(design, model, factors), call = NA, terms = terms, model = NA,
    x = each(is_lm && isTRUE(settings[["x"]])), y = each(is_lm && isTRUE(settings[["y"]]))
  )
  if (is.null(fit$weights)) {
    first <- c("coefficients", "residuals", "effects", "rank", "fitted.values")
    fit <- fit[union(first, names(fit))]
  }
  list(
    fit = fit[!vapply(fit, is.null, NA)], is_reduced = is_reduced, variables = names(model),
    columns = setNames(columns, c("(Intercept)", design$names)[columns + 1]),
    state = list(
      format = fit_format, source = sample$source, plan = plan, settings = settings, design = design
    ),
    class = if (is_lm) c("plumbline", "lm") else c("plumbline_moments", "plumbline")
  )
}

fill_fit <- function(outline, sample, call) {
  fit <- outline$fit
  frame <- unclass(sample$frame)
  solution <- sample$path$solution
  model <- model_frame_of(frame, outline$variables, fit$terms)
  fit$coefficients <- `names<-`(
    solution$b[match(outline$columns, solution$columns)], names(outline$columns)
  )
  fit$rank <- length(solution$columns)
  df <- sample$moments$n - fit$rank
  fit$df.residual <- if (df == round(df) && df < 2^31) as.integer(df) else df
  fit$na.action <- attr(frame, "na.action")
  fit$call <- if (outline$is_reduced) hold_sample(call, sample$frame) else call
  fit$model <- model
  if (!is.null(fit$weights)) fit$weights <- as.vector(frame[["(weights)"]])
  if (!is.null(fit$offset)) fit$offset <- frame_offset(model)
  # A saved fit would hold the model's variables twice if its frame kept them too.
  frame[outline$variables] <- list(NULL)
  fit$plumbline <- c(outline$state, list(
    moments = sample$moments, pairs = sample$pairs, steps = sample$path$steps,
    endings = sample$path$endings, solution = solution, frame = frame
  ))
  if (!is.null(fit$residuals)) fit[c("residuals", "fitted.values")] <- lazy_residuals(fit)
  if (!is.null(fit$qr)) fit[c("effects", "qr")] <- lazy_qr(fit)
  if (!is.null(fit[["x"]])) fit$x <- model.matrix(fit$terms, model, fit$contrasts)
  if (!is.null(fit[["y"]])) fit$y <- model.response(model, "numeric")
  class(fit) <- outline$class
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
