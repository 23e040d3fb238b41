# `translate` turns the typed arguments into typed code.
new_syntax_function <- function(translate, fewest = 1, most = fewest) {
  list(translate = translate, arguments = c(fewest, most))
}

# A function of numbers that R has too. `guarded` ones give a missing value outside their domain.
numeric_function <- function(name, guarded = FALSE, count = 1, ...) {
  fixed <- list(...)
  new_syntax_function(fewest = count, function(values, token, ...) {
    code <- as.call(c(as.symbol(name), lapply(values, numeric_code, token), fixed))
    typed(if (guarded) call("spss_valid", code) else code)
  })
}

# A statistic of each case's valid values.
row_function <- function(name, fewest_valid = 1) {
  new_syntax_function(most = Inf, function(values, token, least, ...) {
    numbers <- lapply(values, numeric_code, token)
    typed(call_with("spss_across", name, max(least, fewest_valid), numbers))
  })
}

counting_function <- function(test) {
  new_syntax_function(most = Inf, function(values, token, ...) {
    columns <- call_with("cbind", lapply(values, numeric_code, token))
    typed(call("rowSums", test(call("is.na", columns))))
  })
}

# A function of a variable itself, and not of any expression.
variable_function <- function(translate, most = 1) {
  new_syntax_function(most = most, function(values, token, session, ...) {
    name <- values[[1]]$name %||% refuse_at(token, "{token$text} takes a variable's name.")
    translate(session, name, values, token)
  })
}

# ANY and RANGE compare their first argument with each `size` of the others.
matching_function <- function(size, test) {
  new_syntax_function(size + 1, Inf, translate = function(values, token, ...) {
    check_same_type(values, token)
    codes <- lapply(values, `[[`, "code")
    if ((length(codes) - 1) %% size != 0) refuse_at(token, "{token$text} takes pairs of limits.")
    if (length(codes) * length(all.names(codes[[1]])) > 4 * most_expression_tokens) {
      refuse_at(token, "this {token$text} is too large. Compute its first argument beforehand.")
    }
    groups <- split(codes[-1], (seq_along(codes[-1]) - 1) %/% size)
    typed(any_of(lapply(unname(groups), function(group) test(codes[[1]], group))), "logical")
  })
}

syntax_functions <- list(
  ABS = numeric_function("abs"), SQRT = numeric_function("sqrt", TRUE),
  EXP = numeric_function("exp", TRUE), MOD = numeric_function("spss_mod", count = 2),
  LN = numeric_function("log", TRUE), LG10 = numeric_function("log10", TRUE),
  RND = numeric_function("spss_round"), TRUNC = numeric_function("spss_trunc"),
  SIN = numeric_function("sin"), COS = numeric_function("cos"),
  ARSIN = numeric_function("asin", TRUE), ARTAN = numeric_function("atan"),
  CDFNORM = numeric_function("pnorm"), CDF.CHISQ = numeric_function("pchisq", TRUE, 2),
  SIG.CHISQ = numeric_function("pchisq", TRUE, 2, lower.tail = FALSE),
  SUM = row_function("sum"), MEAN = row_function("mean"), SD = row_function("sd", 2),
  VARIANCE = row_function("var", 2),
  MIN = row_function("min"), MAX = row_function("max"),
  NMISS = counting_function(identity), NVALID = counting_function(function(test) call("!", test)),
  MISSING = new_syntax_function(function(values, token, session, ...) {
    name <- values[[1]]$name
    code <- if (is.null(name)) values[[1]]$code else valid_values(session, name)
    typed(call("is.na", code), "logical")
  }),
  SYSMIS = variable_function(
    function(session, name, ...) typed(call("is.na", stored_values(session, name)), "logical")
  ),
  VALUE = variable_function(
    function(session, name, values, ...) typed(stored_values(session, name), values[[1]]$type)
  ),
  LAG = variable_function(most = 2, function(session, name, values, token) {
    distance <- if (length(values) == 2) values[[2]]$code else 1
    if (!is.numeric(distance) || !distance %in% 1:1000) {
      refuse_at(token, "LAG goes back from 1 to 1000 cases.")
    }
    note_pending(session, "lag", name)
    lagged <- call("spss_lag", values[[1]]$code, distance)
    if (values[[1]]$type == "text") typed(call("spss_text", lagged), "text") else typed(lagged)
  }),
  ANY = matching_function(1, function(x, group) call("==", x, group[[1]])),
  RANGE = matching_function(
    2, function(x, group) call("&", call(">=", x, group[[1]]), call("<=", x, group[[2]]))
  )
)
