# anova(), drop1() and add1() from the moments. What they do not cover goes to lm's methods.

# For each of the final model's terms, its columns that were estimated.
estimated_sets <- function(fit) {
  state <- fit$plumbline
  columns <- setdiff(state$solution$columns, 0)
  unname(split(columns, factor(state$design$assign[columns], final_terms(fit))))
}

#' @export
anova.plumbline <- function(object, ...) {
  if (...length() > 0 || object$rank == 0) {
    return(NextMethod())
  }
  sets <- estimated_sets(object)
  before <- lapply(seq_along(sets) - 1, function(count) as.integer(unlist(sets[seq_len(count)])))
  ss <- moved_sums(object$plumbline$moments, has_constant(object), before, lapply(sets, list))$ss
  # lm's method reads only these sums from the effects, the residuals and the fitted values.
  assign <- c(if (has_constant(object)) 0L, rep(seq_along(sets), lengths(sets)))
  anova(structure(class = "lm", list(
    effects = c(0, sqrt(ss / lengths(sets)))[assign + 1], assign = assign, rank = length(assign),
    qr = list(pivot = seq_along(assign)), residuals = sqrt(final_sse(object)),
    fitted.values = sqrt(fitted_squares(object)), df.residual = object$df.residual,
    terms = object$terms
  )))
}

fitted_squares <- function(fit) {
  max(utils::tail(moment_squares(fit$plumbline$moments, centred = FALSE), 1) - final_sse(fit), 0)
}

# Where a column is redundant, or a row has no weight, lm's methods count in their own way.
is_plain_fit <- function(fit) !anyNA(fit$coefficients) && nobs(fit) == nrow(fit$model)

#' @export
drop1.plumbline <- function(object, scope, scale = 0, all.cols = TRUE, test = "none", k = 2, ...) {
  labels <- attr(object$terms, "term.labels")
  dropped <- if (missing(scope)) drop.scope(object) else scope
  if (!is.character(dropped)) dropped <- labels(terms(update.formula(object, dropped)))
  if (!is_plain_fit(object) || length(dropped) == 0 || !all(dropped %in% labels)) {
    return(NextMethod())
  }
  sets <- estimated_sets(object)
  moved <- moved_sums(
    object$plumbline$moments, has_constant(object), list(unlist(sets)),
    list(sets[match(dropped, labels)])
  )
  single_term_table(object, dropped, moved, -1, scale, test, k)
}

#' @export
add1.plumbline <- function(object, scope, scale = 0, test = "none", x = NULL, k = 2, ...) {
  added <- if (!missing(scope)) scope
  if (inherits(added, "formula")) added <- add.scope(object, update.formula(object, added))
  if (!is_plain_fit(object) || length(added) == 0 || !is.character(added) || !is.null(x)) {
    return(NextMethod())
  }
  wider <- object[c("call", "xlevels")]
  wider$terms <- terms(update.formula(object, paste("~ . +", paste(added, collapse = "+"))))
  frame <- model.frame(structure(wider, class = class(object)))
  terms <- attr(frame, "terms")
  design <- new_design(terms, frame, object$contrasts)
  moments <- if (nrow(frame) == nobs(object)) frame_moments(
    frame, design, object$plumbline$moments$precise
  )
  if (is.null(moments)) {
    return(NextMethod())
  }
  columns_of <- function(keys) which(term_keys(terms)[design$assign] %in% keys)
  sets <- lapply(added, function(label) columns_of(term_keys(terms(reformulate(label)))))
  moved <- moved_sums(
    moments, has_constant(object), list(columns_of(term_keys(object$terms))), list(sets)
  )
  single_term_table(object, added, moved, 1, scale, test, k)
}

# The table of drop1() or add1(). `direction` is -1 for the first.
single_term_table <- function(fit, labels, moved, direction, scale, test, k) {
  tests <- c("none", "Chisq", "F")
  test <- check_choice(tests[pmatch(test[1], tests)], tests, name = "test")
  n <- nobs(fit)
  df <- c(NA, moved$df)
  ss <- c(NA, moved$ss)
  rss <- c(final_sse(fit), ifelse(moved$df > 0, moved$sse, final_sse(fit)))
  misfit <- if (scale > 0) rss / scale - n else n * log(rss / n)
  table <- data.frame(
    df, ss, rss, misfit + k * (fit$rank + direction * c(0, moved$df)),
    row.names = c("<none>", labels)
  )
  names(table) <- c("Df", "Sum of Sq", "RSS", if (scale > 0) "Cp" else "AIC")
  if (test == "Chisq") table$`Pr(>Chi)` <- chi_squared_p(abs(misfit - misfit[1]), df)
  if (test == "F") {
    df2 <- fit$df.residual - (direction > 0) * df
    table[c("F value", "Pr(>F)")] <- f_test(ss, df, pmin(rss, rss[1]) / df2, df2)
  }
  structure(table, class = c("anova", "data.frame"), heading = c(
    paste("Single term", if (direction > 0) "additions" else "deletions"), "\nModel:",
    deparse(formula(fit)), if (scale > 0) paste("\nscale: ", format(scale), "\n")
  ))
}
