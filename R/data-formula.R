# What the analyses other than regress() share: reading their variables from a formula.

# The source of some expressions, with the call's subset, frequencies and groups.
analysis_source <- function(expressions, data, call, env, by = NULL) {
  check_cases(data)
  terms <- terms_of_formula(eval(call("~", sum_of(expressions)), env))
  extras <- c(call_extras(call, "frequencies"), group_expressions(by))
  build_source(terms, data, extras, call$subset)
}

# The variables of a formula such as ~ a + b. A dot is every column not `named` elsewhere.
listed_variables <- function(formula, data, named = NULL, name = "formula", numeric = FALSE) {
  check_formula(formula, 1, "~ a + b", name)
  if (numeric && "." %in% all.names(formula) && is.list(data)) {
    worded <- names(data)[vapply(data, function(x) is.factor(x) || is.character(x), NA)]
    passed <- setdiff(worded, c(named, all.vars(formula)))
    if (length(passed) > 0) mention("Left out for not being numeric: {enumerate(passed)}.")
    named <- c(named, passed)
  }
  if ("." %in% all.names(formula)) formula[[2]] <- expand_dot(formula[[2]], names(data), named)
  terms <- terms_of_formula(formula)
  if (length(attr(terms, "order")) == 0 || any(attr(terms, "order") > 1)) {
    refuse("`{name}` must list variables joined by +. For a product, write I(a * b).")
  }
  term_variables(terms)[unlist(term_members(terms))]
}

# The source of an outcome and one other variable.
pair_source <- function(formula, data, call, example, by = NULL) {
  check_formula(formula, 2, example)
  check_data(data)
  named <- c(all.vars(formula[[2]]), named_in_call(call, by))
  several <- is_call_to(formula[[3]], c("*", ":"))
  others <- if (!several) listed_variables(formula[-2], data, named)
  if (length(others) != 1 || identical(others[[1]], formula[[2]])) {
    refuse(
      "The formula must have one variable on each side, as in {example}. For more, use regress()."
    )
  }
  outcome <- if (is_call_to(formula[[2]], c("+", "-", "*", "/", "^"))) {
    call("I", formula[[2]])
  } else {
    formula[[2]]
  }
  source <- analysis_source(c(outcome, others), data, call, environment(formula), by)
  check_numeric(source$frame[[1]], names(source$frame)[1], "The outcome")
  source
}

named_in_call <- function(call, by) {
  check_by(by)
  c(all.vars(call$frequencies), all.vars(by))
}

# Checks the named variables of a frame, and gives them as columns for the core.
numeric_columns <- function(frame, names) {
  for (name in names) check_numeric(.subset2(frame, name), name, "Each variable")
  .subset(frame, names)
}

# The variables of `by`, as extras for build_frame().
group_expressions <- function(by) {
  if (is.null(by)) {
    return(list())
  }
  check_formula(by, 1, "~ group")
  expressions <- term_variables(terms_of_formula(by))
  if (length(expressions) == 0) refuse("`by` must name a variable, as in by = ~ group.")
  setNames(expressions, paste0("(by) ", variable_names(expressions)))
}

# The `focal` variables of ~ a + b | c, and those that are `given`.
conditioned_variables <- function(formula) {
  sides <- if (is_call_to(formula[[2]], "|")) as.list(formula[[2]])[-1] else list(formula[[2]], 1)
  listed <- lapply(sides, function(side) term_variables(terms_of_formula(eval(call("~", side)))))
  list(focal = listed[[1]], given = listed[[2]])
}
