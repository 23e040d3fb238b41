# The statistics of each model of a report, and of their coefficients.

fit_statistics <- function(report) {
  r_squared <- pmin(report$steps$explained / report$total, 1)
  list(
    r = sqrt(r_squared), r_squared = r_squared,
    adj_r_squared = 1 - report$mse / (report$total / (report$n - report$constant)),
    std_error = sqrt(report$mse)
  )
}

# Each step is tested on the larger of the two models that it lies between.
change_statistics <- function(report) {
  added <- diff(c(0, lengths(report$columns)))
  larger <- seq_along(added) - (added < 0)
  moved <- Map(function(entered, removed, added) {
    utils::head(if (added < 0) removed else entered, abs(added))
  }, report$steps$entered, report$steps$removed, added)
  test <- test_columns(report, larger, moved, abs(report$steps$change))
  list(
    r_squared_change = report$steps$change / report$total, f_change = test$f, df1 = abs(added),
    df2 = report$df[larger], p_change = test$p
  )
}

# A step's f squared is against what the larger of its two models leaves unexplained.
size_statistics <- function(report) {
  sse <- replace(report$steps$sse, report$steps$sse == 0, NA)
  larger <- seq_along(sse) - (diff(c(0, lengths(report$columns))) < 0)
  r_squared <- fit_statistics(report)$r_squared
  c(r_squared_limits(r_squared, lengths(report$columns), report$df, report$level), list(
    f_squared = report$steps$explained / sse,
    f_squared_change = abs(report$steps$change) / sse[larger]
  ))
}

selection_criteria <- function(report) {
  n <- report$n
  p <- n - report$df
  sse <- ifelse(is.na(report$error), NA, report$steps$sse)
  list(
    aic = information_criterion(sse, n, p, 2), apc = sse / report$total * (n + p) / (n - p),
    cp = sse / full_model_mse(report) + 2 * p - n, sbc = information_criterion(sse, n, p, log(n))
  )
}

full_model_mse <- function(report) {
  last <- length(report$columns)
  if (length(report$columns[[last]]) == length(report$design$names)) {
    return(report$error[last])
  }
  block <- list(method = "enter", terms = unique(report$design$assign))
  options <- path_options(
    report$plan$terms, report$design, list(block), NULL, report$settings$tolerance
  )
  full <- core_path(report$moments, options)
  df <- report$n - length(full$solution$columns)
  if (df > 0 && full$steps$sse > 0) full$steps$sse / df else NA
}

# Every statistic of every coefficient of the report's models.
coefficient_statistics <- function(report) {
  rows <- estimated_rows(report)
  sums <- sums_of_rows(report, rows)
  b <- rows$b
  df <- report$df[rows$model]
  squares <- sums$squares
  total <- sums$total
  se <- sqrt(rows$variance)
  t <- ifelse(se > 0, b / se, NA)
  margin <- critical_t(report$level, unique(df))[match(df, unique(df))] * se
  tolerance <- pmin(1 / (squares * rows$inverse), 1)
  beta <- b * sqrt(squares / total)
  part <- beta * sqrt(tolerance)
  list(
    model = rows$model, column = rows$column, term = column_names(report, rows$column), b = b,
    se = se, beta = beta, t = t, p = t_test_p(t, df), lower = b - margin, upper = b + margin,
    beta_lower = (b - margin) * sqrt(squares / total),
    beta_upper = (b + margin) * sqrt(squares / total),
    zero_order = sums$products / sqrt(squares) / sqrt(total),
    partial = part / sqrt(part^2 + report$steps$sse[rows$model] / total),
    part = part, part_squared = part^2, tolerance = tolerance, vif = 1 / tolerance
  )
}

# Each model's coefficients in order of appearance, with their `inverse` diagonal and `variance`.
estimated_rows <- function(report) {
  solutions <- lapply(report$descriptions, `[[`, "solution")
  field <- function(name) unlist(lapply(solutions, `[[`, name))
  rows <- list(
    model = rep(report$models, lengths(report$columns[report$models]) + report$constant),
    column = field("columns"), b = field("b"), inverse = field("inverse_diagonal")
  )
  rows$variance <- rows$inverse * report$mse[rows$model]
  for (model in report$models[!is.null(report$vcov)]) {
    given <- report$covariance(model)
    if (!is.null(given)) rows$variance[rows$model == model] <- diag(given)
  }
  lapply(rows, `[`, order(rows$model, appearance(report, rows$column), na.last = FALSE))
}

# For each row, its column's sum of `squares` and of `products` with the outcome, and the outcome's
# `total`. They are about zero if there is no constant.
sums_of_rows <- function(report, rows) {
  size <- outcome_column(report)
  at <- c(seq.int(1, by = size + 1, length.out = size), (size - 1) * size + seq_len(size))
  sums <- vapply(report$samples, function(own) {
    own$products[at] + if (report$constant == 1) 0 else own$weight * tcrossprod(own$means)[at]
  }, double(2 * size))
  sample <- pmin(rows$model, length(report$samples))
  predictor <- replace(rows$column, rows$column == 0, NA)
  list(
    squares = sums[cbind(predictor, sample)], products = sums[cbind(size + predictor, sample)],
    total = sums[size, sample]
  )
}

faithful_decimals <- function(fit) {
  moments <- fit$plumbline$moments
  sizes <- sqrt(c(1, moment_squares(moments, centred = FALSE) / moments$weight))
  spread <- sqrt(utils::tail(moment_squares(moments, has_constant(fit)), 1) / moments$weight)
  pmin(ceiling(log10(50 * sizes[fit$plumbline$solution$columns + 1] / spread)), 30)
}

# The F test of each of the report's models against no predictors.
model_tests <- function(report) {
  models <- report$models
  columns <- report$columns[models]
  test <- test_columns(report, models, columns, report$steps$explained[models])
  c(test, list(df1 = lengths(columns), df2 = report$df[models]))
}

# What dropping each of some `sets` of columns would cost. There is a list of sets for each model.
drop_tests <- function(report, models, sets) {
  dropped <- moved_sums(report$moments, report$constant == 1, report$columns[models], sets)
  model <- rep(models, lengths(sets))
  test <- test_columns(report, model, unlist(sets, recursive = FALSE), dropped$ss)
  c(list(model = model, ss = dropped$ss, df1 = dropped$df, df2 = report$df[model]), test)
}

# The correlation and covariance of each pair of a model's slopes, which are given by column.
coefficient_pairs <- function(report, description) {
  solution <- description$solution
  model <- description$model
  cells <- matrix_cells(report$columns[[model]])
  covariances <- function(i, j) {
    usual <- solution$inverse[cbind(match(i, solution$columns), match(j, solution$columns))]
    coefficient_covariances(report, model, i, j, usual * report$mse[model])
  }
  covariance <- covariances(cells[, 1], cells[, 2])
  sds <- lapply(1:2, function(side) sqrt(covariances(cells[, side], cells[, side])))
  list(
    model = rep(model, nrow(cells)), term = cells[, 1], with = cells[, 2],
    r = covariance / sds[[1]] / sds[[2]], covariance = covariance
  )
}

# The coefficients that some `rows` would have if each numeric variable were z scored before its
# products were made (Friedrich, 1982). NA where the model lacks a product's own variables.
z_scored_coefficients <- function(report, rows) {
  parts <- column_parts(report)
  own <- match(parts$names, vapply(parts$of, paste, "", collapse = "\n"))
  means <- report$moments$means[own]
  size <- report$moments$weight * (1 - 1 / report$n)
  sds <- sqrt(report$squares[own] / size)
  spread <- sqrt(report$total / size)
  vapply(seq_along(rows$column), function(i) {
    if (rows$column[i] == 0) {
      return(NA_real_)
    }
    mine <- parts$names %in% parts$of[[rows$column[i]]]
    shares <- vapply(which(rows$model == rows$model[i] & rows$column > 0), function(j) {
      theirs <- parts$names %in% parts$of[[rows$column[j]]]
      contains <- all(theirs[mine]) && all(parts$numeric[theirs & !mine])
      if (contains) rows$b[j] * prod(means[theirs & !mine]) else 0
    }, 0)
    sum(shares) * prod(sds[mine & parts$numeric]) / spread
  }, 0)
}

# The `names` of all that is multiplied to make columns, which are `numeric`, and those `of` each.
column_parts <- function(report) {
  pieces <- lapply(report$design$pieces, function(own) Map(paste, names(own), own, sep = "\r"))
  of <- unlist(lapply(pieces, function(own) strsplit(cross_names(own, "\n"), "\n")), FALSE)
  names <- unique(unlist(of))
  list(names = names, of = of, numeric = !sub("\r.*", "", names) %in% names(report$design$levels))
}
