# From the call of a linear or logistic regression to its fit, or one for each group.

model_formula <- function(formula, call, name, env) {
  if (is.null(call$formula)) refuse("{name}() needs a formula, such as y ~ a + b.")
  if (is.character(formula)) formula <- explain_errors(as.formula(formula, env), "`formula`")
  check_formula(formula, 2, "y ~ a + b")
  formula
}

plan_of_call <- function(formula, columns, call, by) {
  others <- c(call_extras(call, c("weights", "offset", "frequencies")), group_expressions(by))
  plan_of_formula(formula, columns, c(others, list(subset = call$subset)))
}

# NULL for no centring.
check_centring <- function(center, data, missing) {
  if (!is.character(center)) check_flag(center)
  if (isFALSE(center)) {
    return(NULL)
  }
  if (!is.data.frame(data) && !is.null(data) || missing != "listwise") {
    refuse("`center` needs a data frame, and missing = \"listwise\". Centre the columns first.")
  }
  center
}

fit_data_frame <- function(data, plan, settings, call, by, estimate = fit_frame) {
  extras <- c(call_extras(call), group_expressions(by))
  source <- build_source(plan$terms, data, extras, call$subset, call$group)
  if (!is.null(source$subset)) call$subset <- source$subset
  complete <- .subset2(source$frame, "(complete)")
  if (!is.null(complete)) source$frame[["(complete)"]][!complete] <- NA
  # Terms that come from a fit have their centres in their recipes already.
  centring <- !is.null(settings$center) && is.null(attr(plan$terms, "predvars"))
  prepared <- function(frame) if (centring) centre_frame(frame, source, settings$center) else frame
  if (identical(settings$method, "model.frame")) {
    return(frame_for_other_packages(prepared(source_frame(source)), settings))
  }
  if (is.null(by)) {
    return(estimate(prepared(source_frame(source)), plan, settings, call))
  }
  own <- replace(call, "formula", list(plan$formula))
  own$by <- NULL
  call_of <- function(frame, condition) {
    own$group <- all_of(c(call$group, condition))
    # Other packages know only `subset`, so the group stands there too.
    own$subset <- if (source$by_condition) all_of(
      c(call$subset, condition)
    ) else attr(frame, "cases")
    own
  }
  together <- function(source, rows, conditions) {
    fit_groups(source, rows, plan, settings, function(i, frame) call_of(frame, conditions[[i]]))
  }
  fits <- analyse_groups(
    source,
    function(frame, condition) estimate(prepared(frame), plan, settings, call_of(frame, condition)),
    if (identical(estimate, fit_frame)) together
  )
  structure(fits, call = call)
}

# The arguments beyond a function's `own`. `offset` belongs to the data, and is left unevaluated.
lm_settings <- function(own, ...) {
  given <- ...names()
  allowed <- c("method", "model", "x", "y", "qr", "singular.ok", "contrasts", "offset")
  check_dots(given, ...length(), allowed, own)
  arguments <- list()
  for (i in which(given != "offset")) arguments[[given[i]]] <- ...elt(i)
  check_choice(arguments[["method"]] %||% "qr", c("qr", "model.frame"), name = "method")
  for (name in intersect(given, c("model", "x", "y", "qr", "singular.ok"))) {
    check_flag(arguments[[name]], name)
  }
  contrasts <- arguments[["contrasts"]]
  if (!is.null(contrasts) &&
    (!is.list(contrasts) || length(contrasts) > length(names(contrasts)))) {
    refuse("`contrasts` must be a named list, such as list(group = \"contr.sum\").")
  }
  c(arguments, if (length(contrasts) > 0) list(typed_contrasts = TRUE))
}
