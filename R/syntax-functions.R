# The functions of numbers and of missing values.

# `translate` turns the typed arguments into typed code.
new_syntax_function <- function(translate, fewest = 1, most = fewest) {
  list(translate = translate, arguments = c(fewest, most))
}

# A function whose code is `make` of its arguments' code. `takes` has an n for each number and a t
# for each text. `make` is a function, or the name of the one to call.
simple_function <- function(make, takes = "n", gives = "number", fewest = nchar(takes)) {
  new_syntax_function(fewest = fewest, most = nchar(takes), function(values, token, ...) {
    is_text <- strsplit(takes, "")[[1]][seq_along(values)] == "t"
    codes <- Map(function(value, is_text) {
      if (is_text) text_code(value, token) else numeric_code(value, token)
    }, values, is_text)
    typed(if (is.character(make)) call_with(make, codes) else do.call(make, codes, TRUE), gives)
  })
}

# One of R's functions, with a missing value outside its domain.
guarded_function <- function(name) simple_function(function(x) call("spss_valid", call(name, x)))

rounding_function <- function(name) {
  simple_function(takes = "nn", fewest = 1, function(x, unit = NULL) {
    if (is.null(unit)) call(name, x) else call("*", call(name, call("spss_divide", x, unit)), unit)
  })
}

# A statistic of each case's valid values.
row_function <- function(name, fewest_valid = 1) {
  new_syntax_function(most = Inf, function(values, token, least, ...) {
    check_same_type(values, token)
    if (name %in% c("min", "max") && "text" %in% vapply(values, `[[`, "", "type")) {
      return(typed(call_with("spss_extreme_text", name, lapply(values, trimmed_code)), "text"))
    }
    numbers <- lapply(values, numeric_code, token)
    type <- if (name %in% c("min", "max") && values[[1]]$type == "any") "any" else "number"
    typed(call_with("spss_across", name, max(least, fewest_valid), numbers), type)
  })
}

# Text counts as missing where it has a missing code.
missing_test <- function(value, session) {
  is_variable <- !is.null(value$name) && !is.null(session)
  call("is.na", if (is_variable) mark("valid", variable_id(session, value$name)) else value$code)
}

counting_function <- function(test) {
  new_syntax_function(most = Inf, function(values, token, session, ...) {
    typed(call("rowSums", test(call_with("cbind", lapply(values, missing_test, session)))))
  })
}

# A function of a variable itself, and not of any expression. `translate` gets the variable's id.
variable_function <- function(translate, most = 1) {
  new_syntax_function(most = most, function(values, token, session, ...) {
    name <- values[[1]]$name %||% refuse_at(token, "{token$text} takes a variable's name.")
    translate(if (is.null(session)) 0 else variable_id(session, name), values, token)
  })
}

# ANY and RANGE compare their first argument with each `size` of the others.
matching_function <- function(name, size) {
  new_syntax_function(size + 1, Inf, translate = function(values, token, session, ...) {
    check_same_type(values, token)
    if (!is.null(session) && (length(values) - 1) %% size != 0) {
      refuse_at(token, "{token$text} takes pairs of limits.")
    }
    typed(call_with(name, lapply(values, comparable_code, token)), "logical")
  })
}

translate_lag <- function(id, values, token) {
  distance <- if (length(values) == 2) values[[2]]$code else 1
  if (!is.numeric(distance) || !distance %in% 1:1000) {
    refuse_at(token, "LAG goes back from 1 to 1000 cases.")
  }
  typed(mark("lag", id, distance), values[[1]]$type)
}

translate_sysmis <- function(values, token, session, ...) {
  name <- if (!is.null(session)) values[[1]]$name
  value <- if (is.null(name)) values[[1]] else stored_value(session, name)
  typed(call("is.na", numeric_code(value, token)), "logical")
}

numeric_functions <- function() {
  list(
    ABS = simple_function("abs"), SQRT = guarded_function("sqrt"), EXP = guarded_function("exp"),
    LN = guarded_function("log"), LG10 = guarded_function("log10"),
    LNGAMMA = guarded_function("lgamma"), MOD = simple_function("spss_mod", "nn"),
    RND = rounding_function("spss_round"), TRUNC = rounding_function("spss_trunc"),
    SIN = simple_function("sin"), COS = simple_function("cos"), TAN = simple_function("tan"),
    ARSIN = guarded_function("asin"), ARCOS = guarded_function("acos"),
    ARTAN = simple_function("atan"), CDFNORM = simple_function("pnorm"),
    PROBIT = guarded_function("qnorm"),
    UNIFORM = simple_function(function(size) call("*", call("runif", mark("count")), size)),
    NORMAL = simple_function(function(size) call("*", call("rnorm", mark("count")), size)),
    SUM = row_function("sum"), MEAN = row_function("mean"), MEDIAN = row_function("median"),
    SD = row_function("sd", 2), VARIANCE = row_function("var", 2), VAR = row_function("var", 2),
    CFVAR = row_function("cv", 2), MIN = row_function("min"), MAX = row_function("max"),
    NMISS = counting_function(identity), NVALID = counting_function(function(test) call("!", test)),
    MISSING = new_syntax_function(function(values, token, session, ...) {
      typed(missing_test(values[[1]], session), "logical")
    }),
    SYSMIS = new_syntax_function(translate_sysmis),
    VALUE = variable_function(function(id, given, ...) typed(mark("stored", id), given[[1]]$type)),
    LAG = variable_function(translate_lag, most = 2),
    ANY = matching_function("spss_any", 1), RANGE = matching_function("spss_range", 2)
  )
}
