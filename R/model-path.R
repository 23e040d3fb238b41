# Moments in double precision err by about 1e-16, and collinearity multiplies that error. Past this
# factor, the pass is made again in double-double.
largest_magnification <- 1e3

needs_precision <- function(moments, path) {
  path$magnification > largest_magnification && !moments$precise
}

# The sample with the `path` of models that the plan leads through, as `trace` finds it.
follow_plan <- function(sample, plan, settings, trace = core_path) {
  check_sample(sample)
  options <- plan_options(sample, plan, settings)
  path <- trace(sample$moments, options)
  if (needs_precision(sample$moments, path) && sample$source == "rows") {
    sample$moments <- frame_moments(sample$frame, sample$design, precise = TRUE)
    path <- trace(sample$moments, options)
  }
  if ("too_few_cases" %in% path$endings) {
    refuse(
      "backward() starts from all its terms, and {sample$moments$n} cases are too few for that.",
      "Use forward() or stepwise(), or offer fewer terms."
    )
  }
  with_path(sample, plan, path)
}

with_path <- function(sample, plan, path) {
  if (!is.null(sample$design$pieces)) {
    path$members[uncodable_terms(sample$design)] <- FALSE
    check_coding(
      attr(sample$frame, "terms"), sample$design, models_to_code(plan, sample$design, path)
    )
  }
  sample$path <- path
  sample
}

plan_options <- function(sample, plan, settings) {
  terms <- attr(sample$frame, "terms")
  blocks <- plan$blocks
  for (i in seq_along(blocks)) if (blocks[[i]]$method == "test") blocks[[i]]$method <- "enter"
  criteria <- settings$criteria
  if (!is.null(criteria)) {
    if (is_mixed(criteria)) criteria$max_steps <- min(criteria$max_steps, 2 * length(labels(terms)))
    criteria$penalty <- if (identical(criteria$information, "bic")) log(sample$moments$n) else 2
  }
  path_options(terms, sample$design, blocks, criteria, settings$tolerance)
}

path_options <- function(terms, design, blocks, criteria = NULL, tolerance = NULL) {
  list(
    intercept = attr(terms, "intercept") == 1, assign = design$assign,
    margins = term_margins(terms), blocks = blocks, criteria = criteria, tolerance = tolerance
  )
}

check_sample <- function(sample) {
  moments <- sample$moments
  constant <- is_constant(moments, attr(attr(sample$frame, "terms"), "intercept") == 1)
  frequencies <- .subset2(sample$frame, "(frequencies)")
  if (!is.null(frequencies) && moments$n < min(sum(frequencies > 0), length(constant) + 1)) {
    refuse(
      "`frequencies` count cases, and they add up to only {format(moments$n)}.",
      "If they are not counts, give them as `weights`."
    )
  }
  if (constant[length(constant)]) {
    refuse(
      "The outcome `{names(sample$frame)[1]}` is the same in all {moments$n} case{?s},",
      "so there is nothing to explain. Check the variable, and which cases are selected."
    )
  }
}

# The sets of terms that are fitted on the way. With no constant, the first factor is coded apart
# from the others, so selection must also be able to try each candidate alone.
models_to_code <- function(plan, design, path) {
  steps <- path$steps
  tried <- Map(c, model_columns(steps), steps$refused)
  models <- c(
    lapply(tried, function(columns) unique(design$assign[columns])), list(which(path$members))
  )
  if (attr(plan$terms, "intercept") == 0 && plan$blocks[[1]]$method %in% selection_methods) {
    models <- c(models, intersect(plan$blocks[[1]]$terms, which(attr(plan$terms, "order") == 1)))
  }
  models
}

# For each step, the model's columns in order of entry, without the constant.
model_columns <- function(steps) {
  columns <- integer()
  lapply(seq_along(steps$sse), function(i) {
    columns <<- c(columns[!columns %in% steps$removed[[i]]], steps$entered[[i]])
  })
}
