# UNIANOVA, and GLM with one outcome.

parse_unianova <- function(cursor) {
  start <- cursor$at
  outcomes <- scan_variables(cursor)
  subcommands <- cursor$word[which(cursor$word == "/") + 1]
  lacking <- c(
    "random factors" = any(abbreviates(subcommands, "RANDOM")),
    "repeated measures" = any(abbreviates(subcommands, "WSFACTOR")),
    "several outcomes" = length(outcomes) > 1 || !is_spelt_out(outcomes)
  )
  if (any(lacking)) {
    cursor$at <- start
    return(parse_skipped(cursor, paste("with", names(which(lacking))[1])))
  }
  spec <- list2env(list(outcome = outcomes[[1]]$from, type = 3, alpha = .05))
  if (accept(cursor, "BY")) spec$factors <- scan_variables(cursor)
  if (accept(cursor, "WITH")) spec$covariates <- scan_variables(cursor)
  skipped <- c(
    "TEST", "LMATRIX", "KMATRIX", "MMATRIX", "OUTFILE", "MBPDESIGN", "BPDESIGN", "FDESIGN"
  )
  scan_subcommands(cursor, unianova_handlers(cursor, spec), skipped = skipped)
  cursor$saves <- !is.null(spec$save)
  function(session) run_unianova(session, as.list(spec))
}

unianova_handlers <- function(cursor, spec) {
  add <- function(field, read) function() spec[[field]] <- c(spec[[field]], list(read(cursor)))
  prints <- c("DESCRIPTIVE", "HOMOGENEITY", "PARAMETER", "ETASQ", "OPOWER")
  saves <- c("PRED", "RESID", "ZRESID", "SRESID", "DRESID", "SEPRED", "COOK", "LEVER")
  list(
    METHOD = function() {
      spec$type <- min(
        option_number(scan_options(cursor, "SSTYPE", refuse_unsupported)$SSTYPE, 3), 3
      )
      check_count(spec$type, 1, 3, "SSTYPE")
    },
    INTERCEPT = function() {
      spec$origin <- demand_keyword(cursor, c("INCLUDE", "EXCLUDE")) == "EXCLUDE"
    },
    CRITERIA = function() {
      options <- scan_options(cursor, c("ALPHA", "EPS"), refuse_unsupported)
      spec$alpha <- check_number(option_number(options$ALPHA, .05), 0, 1, TRUE, "ALPHA")
    },
    PRINT = options_into(cursor, spec, "print", prints),
    SAVE = options_into(cursor, spec, "save", saves, refuse_unsupported),
    MISSING = missing_handler(cursor, spec, "LISTWISE"),
    REGWGT = value_into(cursor, spec, "weights", scan_name),
    ROBUST = function() spec$robust <- demand_keyword(cursor, paste0("HC", 0:4)),
    DESIGN = function() spec$design <- scan_several(cursor, scan_effect),
    CONTRAST = add("contrasts", scan_factor_contrast), POSTHOC = add("post_hoc", scan_post_hoc),
    EMMEANS = add("means", scan_emmeans), PLOT = function() scan_profiles(cursor, spec)
  )
}

# The variables of a * b, a BY b or a(b).
scan_effect <- function(cursor, depth = 0) {
  tokens <- list(scan_name(cursor))
  while (accept(cursor, c("*", "BY"))) tokens <- c(tokens, list(scan_name(cursor)))
  c(tokens, if (depth < 10) in_parentheses(cursor, function(cursor) scan_effect(cursor, depth + 1)))
}

scan_factor_contrast <- function(cursor) {
  factor <- in_parentheses(cursor, scan_name) %||% refuse_token(cursor, "a factor in parentheses")
  accept(cursor, "=")
  token <- current_token(cursor)
  kind <- demand_keyword(cursor, c(toupper(contrast_kinds), "SPECIAL"))
  numbers <- unlist(list_in_parentheses(cursor, scan_number))
  if (kind == "POLYNOMIAL" && length(numbers) > 0) {
    refuse_unsupported(token, "a polynomial's spacing")
  }
  list(factor = factor, kind = kind, numbers = numbers)
}

scan_post_hoc <- function(cursor) {
  factors <- scan_variables(cursor)
  methods <- list_in_parentheses(cursor, function(cursor) {
    method <- accept_keyword(cursor, names(syntax_post_hoc))
    if (is.null(method)) skip_output(advance(cursor))
    list_in_parentheses(cursor, scan_number)
    unname(syntax_post_hoc[method])
  })
  list(factors = factors, methods = unlist(methods))
}

scan_emmeans <- function(cursor) {
  means <- list()
  while (!at_subcommand_end(cursor)) {
    keyword <- demand_keyword(cursor, c("TABLES", "WITH", "COMPARE", "ADJ"))
    if (keyword == "COMPARE") means$compares <- TRUE
    means[[tolower(keyword)]] <- switch(keyword,
      TABLES = Filter(function(token) token$word != "OVERALL", in_parentheses(cursor, scan_effect)),
      WITH = list_in_parentheses(cursor, function(cursor) {
        name <- scan_name(cursor)
        demand(cursor, "=")
        list(name = name, value = if (!accept(cursor, "MEAN")) scan_number(cursor))
      }),
      COMPARE = in_parentheses(cursor, scan_name),
      ADJ = tolower(keyword_in_parentheses(cursor, c("LSD", "BONFERRONI", "SIDAK")))
    )
  }
  means
}

scan_profiles <- function(cursor, spec) {
  while (!at_subcommand_end(cursor)) {
    token <- advance(cursor)
    if (token$word == "PROFILE") {
      spec$profiles <- c(spec$profiles, list_in_parentheses(cursor, scan_effect))
    } else if (accept(cursor, "=")) {
      advance(cursor) # It only says how the chart looks.
      list_in_parentheses(cursor, scan_number)
    } else if (abbreviates(token$word, "RESIDUALS")) {
      spec$residual_plot <- TRUE
    } else {
      skip_output(token)
    }
  }
}
