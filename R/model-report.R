# A read-only view of a fit, with all that its tables, sentences and checks share.
#
# * The fit's parts: `plan`, `design`, `moments`, `steps`, `solution`, `settings`, `source`,
#   `endings`, and the `frame` of every block's variables. `samples` lists the moments, since
#   run_report() has others for each model.
# * For each model: its `columns`, residual `df`, `mse`, the `error` to test against (NA if there is
#   none), and `covariance(model)`, which is NULL unless the user gave one.
# * What was asked for: `level`, `vcov`, `outliers`, the `keywords` of tables, and which `models`.
# * Computed when first used: `labels`, `descriptions`, `pairs`, the `design_columns`, the
#   `clusters` of `vcov`, and the statistics of the `cases` that are among the `case_needs`.
new_report <- function(fit, keywords = character(), level = usual_level, outliers = 3, vcov = NULL,
                       models = NULL, times = " * ", frame = whole_frame(fit),
                       case_needs = checked_statistics) {
  check_vcov(vcov, fit)
  state <- fit$plumbline
  parts <- c("plan", "design", "moments", "steps", "solution", "settings", "source", "endings")
  report <- list2env(c(state[parts], list(
    fit = fit, level = level, outliers = outliers, keywords = keywords, vcov = vcov,
    n = state$moments$n, constant = as.integer(has_constant(fit)),
    columns = model_columns(state$steps), frame = frame,
    names = c("(Intercept)", state$design$names, names(fit$model)[1]),
    squares = moment_squares(state$moments, has_constant(fit)), samples = list(state$moments)
  )))
  report$models <- choose_models(models, length(report$columns))
  report$df <- report$n - report$constant - lengths(report$columns)
  report$mse <- ifelse(report$df > 0, state$steps$sse / report$df, NA)
  report$error <- ifelse(report$mse > 0, report$mse, NA)
  report$total <- report$squares[length(report$squares)]
  report$command_order <- columns_of_terms(
    state$design, unlist(lapply(state$plan$blocks, `[[`, "terms"))
  )
  report$covariance <- remembered(function(model) {
    if (!is.na(report$error[model])) given_covariance(report, model)
  })
  # Finding the clusters checks that the rows are unchanged, which is not worth doing twice.
  delayedAssign("design_columns", assign.env = report, {
    fitted_columns(fit, if (inherits(vcov, "formula")) frame else check_unchanged(frame))
  })
  delayedAssign("clusters", case_clusters(fit, vcov, "vcov"), assign.env = report)
  delayedAssign("cases", used_statistics(fit, case_needs), assign.env = report)
  delayedAssign("labels", model_labels(report, times), assign.env = report)
  delayedAssign("descriptions", describe_models(report), assign.env = report)
  delayedAssign("pairs", state$pairs %||% listwise_statistics(state$moments), assign.env = report)
  lockEnvironment(report, bindings = TRUE)
  report
}

# What the checks of assumptions need to know of each case.
checked_statistics <- c("pred", "resid", "zresid", "sdresid", "hat", "mahal", "cook")

wants <- function(report, keyword) keyword %in% report$keywords

choose_models <- function(models, count) {
  if (identical(models, "last")) {
    return(count)
  }
  if (!is.null(models) &&
    (!is.numeric(models) || length(models) == 0 || !all(models %in% seq_len(count)))) {
    refuse("`models` must be \"last\", or numbers from 1 to {count}.")
  }
  sort(unique(as.integer(models %||% seq_len(count))))
}

columns_of_terms <- function(design, terms) {
  position <- match(design$assign, unique(terms))
  order(position)[seq_len(sum(!is.na(position)))]
}

# The columns of a model in the order that they first appear in any model.
in_order_of_appearance <- function(report, columns) columns[order(appearance(report, columns))]

appearance <- function(report, columns) {
  entered <- report$steps$entered
  step <- rep(seq_along(entered), lengths(entered))[match(columns, unlist(entered))]
  step * length(report$command_order) + match(columns, report$command_order)
}

# For each model to be shown, its `solution`, and the `sets` of columns outside it with what each
# would add as `candidates`.
describe_models <- function(report) {
  assign <- report$design$assign
  sets <- lapply(report$columns[report$models], function(inside) {
    outside <- if (wants(report, "outs")) setdiff(report$command_order, inside) else integer()
    unname(split(outside, match(assign[outside], assign[outside])))
  })
  # The final model is solved already, which for a wide one saves most of the work.
  descriptions <- if (identical(report$models, length(report$columns)) && length(sets[[1]]) == 0) {
    list(list(solution = report$solution))
  } else {
    core_describe_models(
      report$moments, report$constant == 1, report$columns[report$models], sets,
      with_inverse = wants(report, "bcov")
    )
  }
  Map(function(description, model, sets) {
    c(description, list(model = model, sets = sets))
  }, descriptions, report$models, sets)
}

# The labels of the `terms`, and of the `columns` from the constant to the outcome.
model_labels <- function(report, times) {
  frame <- report$frame
  design <- report$design
  variables <- variable_labels(frame)
  members <- term_members(report$plan$terms)
  terms <- vapply(members, function(own) paste(variables[own], collapse = times), "")
  columns <- if (is.null(design$pieces)) {
    terms
  } else {
    unlist(Map(function(own, pieces) {
      cross_names(Map(function(label, name, suffixes) {
        if (identical(suffixes, "")) {
          label
        } else {
          paste0(label, ": ", piece_labels(report, name, suffixes))
        }
      }, variables[own], names(pieces), pieces), times)
    }, members, design$pieces))
  }
  list(terms = terms, columns = c("(Constant)", columns, variables[1]), outcome = variables[1])
}

# Tables number the constant 0, the predictors from 1, and the outcome last.
column_names <- function(report, columns) report$names[columns + 1]
column_labels <- function(report, columns) report$labels$columns[columns + 1]
outcome_column <- function(report) length(report$names) - 1

# The printed decimals of each column's variable, or of a dummy or product.
column_decimals <- function(report, columns) {
  members <- c(term_members(report$plan$terms)[report$design$assign], 1)
  vapply(members[columns], function(own) {
    max(vapply(names(report$frame)[own], variable_decimals, 0, frame = report$frame))
  }, 0)
}

terms_of_columns <- function(report, columns) unique(report$design$assign[columns])
