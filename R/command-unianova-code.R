# The R code of UNIANOVA.

run_unianova <- function(session, spec) {
  outcome <- find_variable(session, spec$outcome)
  factors <- find_variable_list(session, spec$factors)
  covariates <- find_variable_list(session, spec$covariates)
  check_numeric_variables(session, c(outcome, covariates))
  weights <- if (!is.null(spec$weights)) find_variable(session, spec$weights)
  formula <- unianova_formula(session, spec, outcome, factors, covariates)
  unused <- setdiff(c(factors, covariates), all.vars(formula))
  post_hoc <- list()
  for (own in Filter(function(own) length(own$methods) > 0, spec$post_hoc)) {
    post_hoc[find_variable_list(session, own$factors)] <- list(own$methods)
  }
  if (length(post_hoc) > 0 && length(c(covariates, weights)) > 0) {
    caution("POSTHOC is skipped, since it would ignore covariates and weights. Use /EMMEANS.")
    post_hoc <- list()
  }
  contrasts <- list()
  for (own in spec$contrasts) {
    contrasts[[find_variable(session, own$factor)]] <- factor_contrast_code(session, own)
  }
  arguments <- list(
    post_hoc = if (length(post_hoc) > 0) call_with("list", post_hoc),
    contrasts = if (length(contrasts) > 0) call_with("list", contrasts),
    weights = if (!is.null(weights)) as.symbol(weights), type = if (spec$type != 3) spec$type,
    power = if (!is.null(spec$print$OPOWER)) TRUE
  )
  conditions <- c(positive_only(session, weights), if (length(unused) > 0) all_complete(unused))
  analysis <- analysis_call(session, "factorial_anova", formula, arguments, conditions)
  show_unianova(session, spec, call("suppressMessages", analysis))
  if (!is.null(spec$save)) {
    save_case_statistics(session, spec, outcome, NULL, weights, centred_leverage = FALSE)
  }
}

unianova_formula <- function(session, spec, outcome, factors, covariates) {
  code <- function(name) {
    if (!name %in% c(factors, covariates)) refuse("{name} must come after BY or WITH.")
    if (name %in% factors) call("factor", as.symbol(name)) else as.symbol(name)
  }
  effect <- function(tokens) {
    names <- vapply(tokens, find_variable, "", session = session)
    product_code(names, code)
  }
  terms <- if (length(spec$design) > 0) {
    lapply(Filter(function(own) own[[1]]$word != "INTERCEPT", spec$design), effect)
  } else {
    c(lapply(covariates, code), Reduce(function(a, b) call("*", a, b), lapply(factors, code)))
  }
  # A covariate stays one even if its values have labels.
  labelled <- Filter(function(name) length(session$variables[[name]][["labels"]]) > 0, covariates)
  scores <- lapply(setNames(nm = labelled), function(name) call("I", as.symbol(name)))
  right <- sum_of(c(if (isTRUE(spec$origin)) 0, terms)) %||% 1
  call("~", as.symbol(outcome), do.call(substitute, list(right, scores)))
}

# The term of some variables, each written by `code`. A score that is named twice is squared.
product_code <- function(names, code) {
  Reduce(function(a, b) call(":", a, b), lapply(unique(names), function(name) {
    power <- as.numeric(sum(names == name))
    if (power > 1 && is.symbol(code(name))) call("I", call("^", code(name), power)) else code(name)
  }))
}

factor_contrast_code <- function(session, contrast) {
  name <- find_variable(session, contrast$factor)
  count <- length(unique(na.omit(peek(session, seen_values(session, name)))))
  if (contrast$kind == "SPECIAL") {
    if (length(contrast$numbers) %% count != 0) refuse("SPECIAL needs {count} numbers to a row.")
    return(call("matrix", contrast$numbers, ncol = as.numeric(count), byrow = TRUE))
  }
  reference <- c(contrast$numbers, count)[1]
  if (!contrast$kind %in% c("SIMPLE", "DEVIATION", "INDICATOR") || reference == count) {
    if (contrast$kind == "POLYNOMIAL" && length(unique(diff(contrast$numbers))) > 1) {
      refuse("POLYNOMIAL takes equally spaced levels. Give other weights with SPECIAL.")
    }
    return(tolower(contrast$kind))
  }
  check_count(reference, 1, count, name = "the reference level")
  paste0(tolower(contrast$kind), "_", reference)
}

show_unianova <- function(session, spec, analysis) {
  level <- if (spec$alpha != .05) 1 - spec$alpha
  optional <- c(
    DESCRIPTIVE = "descriptives", HOMOGENEITY = "homogeneity", PARAMETER = "coefficients"
  )
  main <- tables_code(level = level, c(
    "factors", optional[names(optional) %in% names(spec$print)], "effects", "contrasts",
    "contrast_tests", "comparisons", "homogeneous_subsets"
  ))
  robust <- if (!is.null(spec$robust)) {
    call("setNames", tables_code("coefficients", level = level, vcov = spec$robust), "robust")
  }
  means <- lapply(spec$means, function(own) {
    tables <- c("means", if (isTRUE(own$compares)) c("comparisons", "tests"))
    call("output_tables", adjusted_means_code(session, own, level), tables)
  })
  names(means) <- sprintf("emmeans_%d", seq_along(means))
  plots <- c(
    lapply(spec$profiles, function(tokens) {
      call("plot", adjusted_means_code(session, list(tables = tokens), level))
    }),
    if (isTRUE(spec$residual_plot)) plot_code("zresid")
  )
  asked <- c(if (!is.null(level)) main, robust, means)
  further <- if (length(c(robust, means)) > 0) {
    bquote(.(asked_tables)[grep("^(robust|emmeans)", names(.(asked_tables)))])
  }
  run_procedure(
    session, "Univariate Analysis of Variance", analysis, c(main, further), plots, asked
  )
}

adjusted_means_code <- function(session, means, level) {
  names <- vapply(means$tables, find_variable, "", session = session)
  compared <- names
  if (!is.null(means[["compare"]])) compared <- find_variable(session, means[["compare"]])
  given <- setdiff(names, compared)
  sides <- sum_of_names(compared) %||% 1
  if (length(given) > 0) sides <- call("|", sides, sum_of_names(given))
  held <- Filter(function(own) !is.null(own$value), means$with)
  at <- lapply(held, `[[`, "value")
  names(at) <- vapply(held, function(own) find_variable(session, own$name), "")
  call_with("adjusted_means", list(
    quote(result), call("~", sides),
    adjust = if (isTRUE(means$compares)) means[["adj"]] %||% "lsd",
    at = if (length(at) > 0) call_with("list", at), level = level
  ))
}
