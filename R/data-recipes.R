# Variables such as scale(x) and x - mean(x), whose value for one case depends on the other cases.
# Each is computed on the cases that the analysis stands for, and leaves a recipe: the expression
# with what it learned from those cases written in, so that it treats new cases alike.

rowwise_functions <- c(
  "(", "+", "-", "*", "/", "^", "%%", "%/%", "==", "!=", "<", "<=", ">", ">=", "&", "|", "!", "$",
  "[[", "%in%", "c", ":", "cbind", "I", "offset", "abs", "sign", "sqrt", "exp", "log", "log2",
  "log10", "log1p", "sin", "cos", "round", "floor", "ceiling", "pmin", "pmax", "ifelse", "is.na",
  "factor", "as.factor", "as_factor", "ordered", "relevel", "as.numeric", "as.double", "as.integer",
  "as.vector", "as.character", "drop"
)
summary_functions <- c(
  "mean", "weighted.mean", "median", "quantile", "sd", "var", "mad", "IQR", "min", "max", "sum"
)
# Their arguments are ordinary values, so recipes can be written into them.
basis_functions <- c("scale", "poly", "ns", "bs", "cut", "[")

most_repeated_rows <- 1e7

calls_only <- function(expression, functions) {
  !is.call(expression) || isTRUE(function_name(expression) %in% functions) &&
    all(vapply(as.list(expression)[-1], calls_only, NA, functions))
}

is_rowwise <- function(expression) calls_only(expression, rowwise_functions)

# `evaluate` computes an expression on the cases, and `counts` are their frequencies.
write_recipe <- function(expression, evaluate, counts = NULL, value = evaluate(expression)) {
  if (is_rowwise(expression)) {
    return(expression)
  }
  name <- function_name(expression)
  if (name %in% c(rowwise_functions, summary_functions, basis_functions)) {
    for (i in which(vapply(as.list(expression), is.call, NA)[-1]) + 1) {
      expression[[i]] <- write_recipe(expression[[i]], evaluate, counts)
    }
  }
  if (!is.null(counts) && name %in% names(counted_recipes)) {
    counted_recipes[[name]](expression, evaluate, counts)
  } else if (name %in% summary_functions) {
    unname(value)
  } else if (name %in% rowwise_functions) {
    expression
  } else {
    makepredictcall(value, expression)
  }
}

counted_summary <- function(statistic) {
  function(call, evaluate, counts) {
    x <- as.double(evaluate(call[[2]]))
    if (anyNA(x[counts > 0]) && !isTRUE(evaluate(call$na.rm))) {
      return(NA_real_)
    }
    statistic(core_summaries(list(x), counts, NULL))
  }
}

counted_scale <- function(call, evaluate, counts) {
  call <- match.call(base::scale, call)
  columns <- core_summaries(asplit(as.matrix(evaluate(call$x)), 2), counts, NULL)
  centre <- evaluate(call$center %||% TRUE)
  if (isTRUE(centre)) call$center <- centre <- columns$mean
  if (isTRUE(evaluate(call$scale %||% TRUE))) {
    call$scale <- sqrt((columns$squares + columns$n * (columns$mean - centre)^2) / (columns$n - 1))
  }
  call
}

# The three-term recurrence of orthogonal polynomials, in the form that poly() takes.
counted_poly <- function(call, evaluate, counts) {
  plain <- evaluate(call)
  if (is.null(attr(plain, "coefs")) || !is.null(call$coefs)) {
    return(call)
  }
  x <- evaluate(call[[2]])
  if (is.null(attr(plain, "coefs")$alpha)) refuse_uncounted(call)
  alpha <- numeric()
  norm2 <- c(1, sum(counts))
  previous <- 0
  current <- 1
  for (k in seq_len(ncol(plain))) {
    alpha[k] <- sum(counts * x * current^2) / norm2[k + 1]
    following <- (x - alpha[k]) * current - norm2[k + 1] / norm2[k] * previous
    previous <- current
    current <- following
    norm2[k + 2] <- sum(counts * current^2)
  }
  call$coefs <- list(alpha = alpha, norm2 = norm2)
  call
}

# These take any frequencies, whole or not. Other functions need the rows repeated.
counted_recipes <- list(
  mean = counted_summary(function(x) x$mean),
  sd = counted_summary(function(x) sqrt(x$squares / (x$n - 1))),
  var = counted_summary(function(x) x$squares / (x$n - 1)), scale = counted_scale,
  poly = counted_poly
)

refuse_uncounted <- function(expression) {
  refuse(
    "{deparse1(expression)} depends on the other cases, and cannot be computed with these",
    "`frequencies`. Make it a column of the data first."
  )
}

# The frame, which has some `rows` of the `source` or all, with such variables computed on it alone.
recompute_variables <- function(frame, source, rows) {
  counts <- .subset2(frame, "(frequencies)")
  counts <- if (is.numeric(counts)) pmax(as.double(counts), 0, na.rm = TRUE)
  if (length(source$dependent) == 0 || is.null(rows) && is.null(counts)) {
    return(frame)
  }
  terms <- attr(frame, "terms")
  for (i in source$dependent) {
    expression <- term_variables(terms)[[i]]
    made <- explain_errors(doing = paste(deparse1(expression), "cannot be computed"), {
      make_variable(expression, scope_of_rows(expression, source, rows), environment(terms), counts)
    })
    frame[[i]] <- plain_values(made$value)
    attr(terms, "predvars")[[i + 1]] <- made$recipe
  }
  structure(frame, terms = terms)
}

# What an expression reads, on some rows. Objects outside the data are cut down only if they must
# be, so that x - mean(all$x) keeps the mean of all.
scope_of_rows <- function(expression, source, rows) {
  env <- environment(attr(source$frame, "terms"))
  scope <- lapply(setNames(nm = all.vars(expression)), function(name) {
    source$scope[[name]] %||% get0(name, env)
  })
  if (is.null(rows)) {
    return(scope)
  }
  inside <- names(scope) %in% attr(source$frame, "columns")
  scope[inside] <- slice_scope(scope[inside], nrow(source$frame), rows)
  trial <- tryCatch(suppressWarnings(eval(expression, scope, env)), error = function(error) NULL)
  if (NROW(trial) == length(rows)) scope else slice_scope(scope, nrow(source$frame), rows)
}

slice_scope <- function(scope, n, rows) {
  lapply(scope, function(x) if (NROW(x) == n && !is.function(x)) slice_rows(x, rows) else x)
}

slice_rows <- function(x, rows) if (length(dim(x)) == 2) x[rows, , drop = FALSE] else x[rows]

# The `value` and `recipe` of an expression, where each row stands for `counts` cases.
make_variable <- function(expression, scope, env, counts = NULL) {
  evaluate <- function(expression) eval(expression, scope, env)
  if (is.null(counts)) {
    value <- evaluate(expression)
    return(list(value = value, recipe = write_recipe(expression, evaluate, value = value)))
  }
  has_formulas <- calls_only(expression, c(rowwise_functions, "[", names(counted_recipes))) &&
    !grepl("trim *=", deparse1(expression))
  if (!has_formulas) {
    return(make_by_repeating(expression, scope, env, counts))
  }
  recipe <- write_recipe(expression, evaluate, counts)
  list(value = evaluate(recipe), recipe = recipe)
}

# Where the rows cannot be repeated, other counts show whether the frequencies would matter.
make_by_repeating <- function(expression, scope, env, counts) {
  repeatable <- all(counts == round(counts)) && sum(counts) <= most_repeated_rows
  rows <- rep(seq_along(counts), if (repeatable) counts else 1 + 2 * (counts > min(counts)))
  made <- make_variable(expression, slice_scope(scope, length(counts), rows), env)
  first <- match(seq_along(counts), rows)
  repeated <- slice_rows(made$value, first)
  value <- eval(if (repeatable) made$recipe else expression, scope, env)
  seen <- function(x) as.vector(slice_rows(x, !is.na(first)))
  agrees <- isTRUE(all.equal(seen(value), seen(repeated)))
  if (!agrees && !repeatable) refuse_uncounted(expression)
  list(value = if (agrees) value else repeated, recipe = made$recipe)
}
