# A path model has the expressions of its `outcome`, `predictor`, `mediators` and `moderators`; the
# `covariates`' terms; the names of the moderators `on` each of a, b and direct; all its
# `variables`; and whether it is `serial`.

most_mediators <- c(parallel = 20, serial = 6)

new_path_model <- function(formula, through, serial, moderators, data) {
  check_formula(formula, 2, "y ~ x")
  named <- function(expressions) setNames(expressions, variable_names(expressions))
  mediators <- named(listed_variables(through, data, name = "through"))
  if (length(mediators) > most_mediators[[1 + serial]]) {
    refuse("A model may have {most_mediators[[1]]} mediators, or {most_mediators[[2]]} in series.")
  }
  if (!is.list(moderators) || length(moderators) > length(names(moderators))) {
    refuse("`moderators` must be a named list, such as list(a = ~ w).")
  }
  on <- Map(function(formula, path) {
    check_choice(path, c("a", "b", "direct"), name = "names(moderators)")
    named(listed_variables(formula, data, name = paste0("moderators$", path)))
  }, moderators, names(moderators))
  all <- unlist(unname(on))
  all <- as.list(all[!duplicated(names(all))])
  if (length(all) > 2) refuse("A model may have two moderators, not {length(all)}.")
  if ("." %in% all.vars(formula) || "offset" %in% all.names(formula[[3]], unique = TRUE)) {
    refuse("`formula` must name the predictor and each covariate, with no dot and no offset.")
  }
  parts <- summands(formula[[3]])
  variables <- term_variables(terms_of_formula(formula))
  if (length(variables) < 2 || !identical(parts[[1]], variables[[2]]) || any(names(parts) != "+")) {
    refuse("`formula` needs the predictor first and alone, then any covariates: y ~ x + age.")
  }
  covariates <- unname(parts[-1])
  check_path_roles(variables[1:2], mediators, all, covariates)
  if (any(vapply(mediators, makes_factor, NA))) refuse("A mediator must be numeric, not a factor.")
  list(
    outcome = variables[[1]], predictor = variables[[2]], mediators = mediators, moderators = all,
    covariates = covariates, on = lapply(on, names), serial = serial,
    variables = unname(unique(c(variables, mediators, all))), env = environment(formula)
  )
}

# The parts add up to the total only if each variable of a path enters in one way.
check_path_roles <- function(ends, mediators, moderators, covariates) {
  sources <- function(expressions) {
    unlist(lapply(expressions, underlying_variables), use.names = FALSE)
  }
  in_paths <- sources(c(ends, mediators))
  if (any(sources(ends[2]) %in% sources(covariates))) {
    refuse("The covariates cannot use the predictor. Give its products in `moderators`.")
  }
  twice <- c(
    in_paths[duplicated(in_paths)], intersect(in_paths, sources(c(moderators, covariates)))
  )
  if (length(twice) > 0) refuse("`{twice[1]}` has two parts in the model. Give it one.")
}

# A column that is picked from an object, as in d$x, is one variable.
underlying_variables <- function(expression) {
  if (any(c("$", "[[", "[") %in% all.names(expression))) deparse1(
    expression
  ) else all.vars(expression)
}

# A formula for each mediator and the outcome, and if nothing is moderated for the total effect.
path_formulas <- function(model) {
  moderated <- function(sources, path) {
    moderators <- model$moderators[model$on[[path]]]
    products <- lapply(moderators, function(w) lapply(sources, function(x) call(":", x, w)))
    c(moderators, unlist(products))
  }
  equation <- function(outcome, ...) {
    eval(call("~", outcome, sum_of(unique(unname(c(list(), ..., model$covariates))))), model$env)
  }
  x <- list(model$predictor)
  mediators <- Map(function(mediator, i) {
    equation(mediator, x, if (model$serial) model$mediators[seq_len(i - 1)], moderated(x, "a"))
  }, model$mediators, seq_along(model$mediators))
  outcome <- equation(
    model$outcome, x, model$mediators, moderated(x, "direct"), moderated(model$mediators, "b")
  )
  c(
    mediators, setNames(list(outcome), variable_names(list(model$outcome))),
    if (length(model$moderators) == 0) setNames(list(equation(model$outcome, x)), total_equation)
  )
}

# Each path through the mediators, as their positions.
indirect_paths <- function(model) {
  count <- length(model$mediators)
  sizes <- if (model$serial) seq_len(count) else 1
  unlist(lapply(sizes, function(size) utils::combn(count, size, simplify = FALSE)), FALSE)
}
