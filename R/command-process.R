# Calls of Hayes's PROCESS macro, in the forms of its versions 2 to 4.

# The paths that W moderates in each model of mediation.
process_paths <- list(
  `4` = character(), `5` = "direct", `6` = character(), `7` = "a", `8` = c("a", "direct"),
  `14` = "b", `15` = c("b", "direct"), `58` = c("a", "b"), `59` = c("a", "b", "direct")
)

process_roles <- c("Y", "X", "M", "W", "Z", "V", "COV", "VARS")

# Each option's default.
process_options <- list(
  MODEL = NA, CENTER = 0, MOMENTS = NA, QUANTILE = 0, JN = 0, HC = 5, HC3 = 0, BOOT = 5000,
  SEED = NA, CONF = 95, TOTAL = 0, EFFSIZE = 0, STAND = 0, NORMAL = 0, CONTRAST = 0, PLOT = 0,
  MCX = 0, MCW = 0, MCZ = 0, BC = NA, PERCENT = 0, WMODVAL = NULL, ZMODVAL = NULL
)

parse_process <- function(cursor) {
  spec <- process_options
  while (!at_end(cursor)) {
    if (accept(cursor, "/")) next
    token <- advance(cursor)
    demand(cursor, "=")
    if (token$word %in% process_roles) {
      spec[[token$word]] <- scan_variables(cursor)
    } else if (token$word %in% names(process_options) && !next_is(cursor, "RANDOM")) {
      spec[[token$word]] <- unlist(scan_several(cursor, scan_number))
      if (length(spec[[token$word]]) > 1 && !endsWith(token$word, "MODVAL")) {
        refuse("{tolower(token$word)} takes one number.")
      }
    } else {
      pass_process_option(cursor, token)
    }
  }
  # PROCESS 4 is called once with no variables, to switch it on.
  if (is.null(spec[["Y"]]) && "ACTIVATE" %in% cursor$word) {
    return(function(session) NULL)
  }
  spec <- in_process_3_terms(spec)
  function(session) run_process(session, spec)
}

pass_process_option <- function(cursor, token) {
  is_off <- next_is(cursor, "0")
  skip_subcommand(cursor)
  if (is_off || token$word %in% c("INTPROBE", "LONGNAME", "DECIMALS", "ACTIVATE", "SEED")) {
    return(invisible())
  }
  output <- c("MODELBT", "COVCOEFF", "MATRICES", "DESCRIBE", "XMTEST", "DIAGNOSE", "LISTMISS", "MC")
  if (token$word %in% output) skip_output(token) else refuse_unsupported(token)
}

# Version 2 lists all the variables in VARS, and gives moderators other letters.
in_process_3_terms <- function(spec) {
  model <- spec$MODEL
  if (length(model) != 1 || is.na(model)) refuse("it needs /model, with the model's number.")
  if (!model %in% c(1:3, names(process_paths))) {
    refuse("model {model} is not supported. Models 1 to 8, 14, 15, 58 and 59 are.")
  }
  is_old <- !is.null(spec$VARS)
  if (model <= 3 && !is.null(spec[["M"]])) spec[c("W", "Z", "M")] <- list(spec$M, spec[["W"]], NULL)
  if (!is.null(spec[["V"]])) spec$W <- spec[["V"]]
  needed <- c("Y", "X", if (model > 3) "M", if (!model %in% c(4, 6)) "W", if (model %in% 2:3) "Z")
  given <- names(Filter(length, spec[c("Y", "X", "M", "W", "Z")]))
  if (!setequal(needed, given)) refuse("model {model} takes {enumerate(tolower(needed))}.")
  if (is.na(spec$MOMENTS)) spec$MOMENTS <- is_old && spec$QUANTILE == 0
  if (is.na(spec$BC)) spec$BC <- is_old && spec$PERCENT == 0
  if (spec$HC3 == 1) spec$HC <- 3
  check_level(spec$CONF / 100)
  if (spec$BOOT > 0) check_number(spec$BOOT, 100, most_bootstrap_samples, name = "boot")
  check_process_options(spec, needed)
  spec
}

check_process_options <- function(spec, roles) {
  highest <- c(MCX = 4, MCW = 4, MCZ = 4, HC = 5, CENTER = 2, CONTRAST = 1)
  for (name in names(highest)) {
    if (!spec[[name]] %in% 0:highest[[name]]) {
      refuse("{tolower(name)} takes 0 to {highest[[name]]}.")
    }
  }
  for (role in c("W", "Z")) {
    values <- spec[[paste0(role, "MODVAL")]]
    if (!role %in% roles && (spec[[paste0("MC", role)]] > 0 || length(values) > 0)) {
      refuse("model {spec$MODEL} has no {tolower(role)}, so drop the options that describe it.")
    }
    if (length(values) > 0 && spec$CENTER > 0) {
      refuse("with /center, {tolower(role)}modval may mean raw or centred values. Drop /center.")
    }
  }
}

run_process <- function(session, spec) {
  names <- lapply(
    spec[intersect(process_roles, names(spec))], find_variable_list, session = session
  )
  names$COV <- union(names$COV, setdiff(names$VARS, unlist(names[names(names) != "VARS"])))
  several <- names(which(lengths(names[intersect(c("Y", "X", "W", "Z"), names(names))]) > 1))
  if (length(several) > 0) refuse("{tolower(several[1])} takes one variable.")
  check_numeric_variables(session, unlist(names))
  terms <- lapply(names, lapply, as.symbol)
  contrasts <- list()
  for (role in Filter(function(role) spec[[paste0("MC", role)]] > 0, c("X", "W", "Z"))) {
    terms[[role]] <- lapply(terms[[role]], function(name) call("factor", name))
    coding <- process_coding(session, names[[role]], spec[[paste0("MC", role)]])
    contrasts[variable_names(terms[[role]])] <- list(coding)
  }
  contrasts <- Filter(length, contrasts)
  shared <- list(
    center = process_centring(session, spec, names, terms),
    contrasts = if (length(contrasts) > 0) call_with("list", contrasts)
  )
  if (!is.null(session$settings$weight)) {
    caution("PROCESS ignores WEIGHT, and so it is ignored here.")
  }
  settings <- session$settings
  on.exit(session$settings <- settings)
  session$settings$weight <- NULL
  if (!is.na(spec$SEED)) run_code(session, call("set.seed", spec$SEED))
  run <- if (spec$MODEL <= 3) run_process_moderation else run_process_mediation
  run(session, spec, terms, shared)
}

# Sequential, Helmert and effect coding. Indicators are R's own.
process_coding <- function(session, name, system) {
  count <- length(unique(na.omit(peek(session, seen_values(session, name)))))
  if (count > 50) refuse("{name} has {count} values, which are too many categories.")
  group <- row(matrix(0, count, count - 1))
  code <- col(group)
  coding <- switch(system,
    NULL,
    group > code,
    ((group > code) - (group == code) * (count - code)) / (count - code + 1),
    (group == code + 1) - (group == 1)
  )
  if (!is.null(coding)) call("matrix", as.numeric(coding), as.numeric(count))
}

# 2 leaves variables with two values as they are.
process_centring <- function(session, spec, names, terms) {
  if (spec$CENTER != 2 || spec$MODEL %in% c(4, 6)) {
    return(if (spec$CENTER == 1) TRUE)
  }
  paths <- process_paths[[as.character(spec$MODEL)]] %||% "a"
  roles <- c(if (any(paths != "b")) "X", if ("b" %in% paths) "M", "W", "Z")
  multiplied <- as.character(Filter(is.symbol, unlist(terms[roles], use.names = FALSE)))
  is_score <- function(name) is.null(two_values(peek(session, seen_values(session, name))))
  if (any(vapply(multiplied, is_score, NA))) Filter(is_score, multiplied)
}

process_probing <- function(spec, terms) {
  chosen <- Filter(length, list(W = spec[["WMODVAL"]], Z = spec[["ZMODVAL"]]))
  list(
    at = if (length(chosen) > 0) {
      call_with("list", setNames(chosen, variable_names(unlist(terms[names(chosen)]))))
    } else if (!is.null(terms[["W"]])) {
      if (spec$MOMENTS == 1) "sd_in_range" else "percentiles"
    },
    level = if (spec$CONF != 95) spec$CONF / 100, vcov = if (spec$HC %in% 0:4) paste0("HC", spec$HC)
  )
}

run_process_moderation <- function(session, spec, terms, shared) {
  outcome <- as.character(terms$Y[[1]])
  if (!is.null(two_values(peek(session, seen_values(session, outcome))))) {
    refuse("{outcome} has only two values, and needs logistic regression with the product.")
  }
  x <- terms$X[[1]]
  moderators <- c(terms$W, terms[["Z"]])
  product <- switch(spec$MODEL,
    call("*", x, moderators[[1]]),
    call("*", x, call("(", sum_of(moderators))),
    call("*", call("*", x, moderators[[1]]), moderators[[2]])
  )
  formula <- call("~", terms$Y[[1]], sum_of(c(product, terms[["COV"]])))
  fit <- analysis_call(session, "regress", formula, shared)
  probed <- call("~", call("|", x, sum_of(moderators)))
  analysis <- call_with("simple_slopes", list(fit, probed), process_probing(spec, terms))
  tables <- c(
    "models", "coefficients", "interaction", "conditional_interaction", "slopes", "tests",
    if (spec$JN == 1) "johnson_neyman"
  )
  plots <- c(if (spec$PLOT == 1) plot_code())
  run_procedure(session, "PROCESS", analysis, list(tables_code(tables)), plots)
}

run_process_mediation <- function(session, spec, terms, shared) {
  paths <- process_paths[[as.character(spec$MODEL)]]
  if (spec$JN == 1 && length(paths) > 0) {
    caution("/jn is skipped in a mediation. Give one of its `fits` to simple_slopes().")
  }
  if (spec$BOOT == 0) caution("/boot=0 is skipped: an indirect effect needs its interval.")
  moderators <- lapply(setNames(nm = paths), function(path) call("~", terms$W[[1]]))
  arguments <- list(
    through = call("~", sum_of(terms$M)), serial = if (spec$MODEL == 6) TRUE,
    moderators = if (length(paths) > 0) call_with("list", moderators),
    samples = if (!spec$BOOT %in% c(0, 5000)) spec$BOOT, interval = if (spec$BC == 1) "bc"
  )
  formula <- call("~", terms$Y[[1]], sum_of(c(terms$X, terms[["COV"]])))
  arguments <- c(arguments, process_probing(spec, terms), shared)
  tables <- c(
    "models", "paths", "interactions", "effects", "tests", "conditional", "index",
    if (spec$CONTRAST > 0) "contrasts", if (spec$NORMAL == 1) "sobel"
  )
  analysis <- analysis_call(session, "mediation", formula, arguments)
  plots <- c(if (spec$PLOT == 1) plot_code())
  run_procedure(session, "PROCESS", analysis, list(tables_code(tables)), plots)
}
