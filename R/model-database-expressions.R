# dbplyr translates a function by its name, and the engine's function often means something else.
# Here an expression is rewritten so that every engine computes what R would, or else is refused.
# The `scope` has an `example` row, the `env` to evaluate on it, the `connection` and its
# `dialect`.
portable <- function(expression, scope) {
  scope$whole <- expression
  rewrite(innermost(expression), scope)
}

# What the engine has to compute: an expression without the wrappers that only R's formulas need.
innermost <- function(expression) {
  while (makes_factor(expression) || is_call_to(expression, "offset")) expression <- expression[[2]]
  expression
}

# R takes NaN as missing. Engines that have it take it as a number, and the largest of all.
rewrite <- function(expression, scope) {
  code <- rewrite_with_nan(expression, scope)
  bare <- expression
  while (is_call_to(bare, c("(", "I"))) bare <- bare[[2]]
  can_be_nan <- scope$dialect$has_nan && uses_columns(expression, scope) &&
    (is.symbol(bare) || is_call_to(bare, c("+", "-", "*", "/", "%%"))) &&
    identical(sql_kind(expression, scope), "number")
  if (!can_be_nan) {
    return(code)
  }
  dbplyr::sql(sprintf("NULLIF(%s, CAST('NaN' AS %s))", as_sql(code, scope), scope$dialect$double))
}

rewrite_with_nan <- function(expression, scope) {
  if (!uses_columns(expression, scope)) {
    return(sql_literal(single_value(expression, scope), scope))
  }
  if (is.symbol(expression)) {
    return(rewrite_column(expression, scope))
  }
  name <- sub("^(base|stats|dplyr)::", "", deparse1(expression[[1]]))
  rule <- rewriting_rule(name) %||% refuse_sql_function(name, scope)
  code <- rule(name, as.list(expression)[-1], scope)
  if (is_call_to(code, "(")) code else translated(code, name, scope)
}

# Each call is translated by itself, since dbplyr runs out of stack on a deep one.
translated <- function(code, name, scope) call("(", structure(as_sql(code, scope), operator = name))

as_sql <- function(code, scope) {
  explain_errors(
    dbplyr::translate_sql(!!code, con = scope$connection, window = FALSE),
    "The model could not be translated to SQL"
  )
}

plain_functions <- c(
  "abs", "sign", "exp", "sin", "cos", "tan", "atan", "atan2", "sinh", "cosh", "tanh"
)

# A rule is a function of a call's name, its arguments and the scope. NULL if there is none.
rewriting_rule <- function(name) {
  if (name %in% plain_functions) {
    return(rewrite_function)
  }
  switch(name,
    `+` = ,
    `-` = ,
    `*` = rewrite_arithmetic,
    `^` = rewrite_power,
    log = ,
    log10 = rewrite_logarithm,
    sqrt = ,
    asin = ,
    acos = rewrite_bounded,
    `(` = ,
    I = rewrite_brackets,
    as.numeric = ,
    as.double = rewrite_conversion,
    is.na = function(name, arguments, scope) call(name, rewrite(arguments[[1]], scope)),
    `!` = ,
    `&` = ,
    `|` = rewrite_logic,
    `==` = ,
    `!=` = ,
    coalesce = rewrite_alike,
    `<` = ,
    `<=` = ,
    `>` = ,
    `>=` = ,
    between = rewrite_ordering,
    `/` = rewrite_division,
    `%%` = ,
    `%/%` = rewrite_whole_division,
    as.integer = ,
    trunc = rewrite_truncation,
    floor = ,
    ceiling = rewrite_whole_number,
    round = rewrite_rounding,
    `%in%` = rewrite_membership,
    ifelse = ,
    if_else = rewrite_choice,
    pmin = ,
    pmax = rewrite_extreme,
    complete.cases = rewrite_completeness
  )
}

refuse_unfaithful <- function(what, scope) {
  refuse(
    "A database cannot compute {what} as R does, in {deparse1(scope$whole)}.",
    "Make the variable with dplyr::mutate(), which follows the database's rules,",
    "or bring the rows into R with dplyr::collect()."
  )
}

refuse_sql_function <- function(name, scope) {
  if (name %in% c("mean", "median", "sd", "var", "sum", "min", "max", "quantile", "scale")) {
    refuse(
      "A database cannot compute {name}() within a model, in {deparse1(scope$whole)}, since it",
      "depends on other rows. Make the variable first with dplyr::mutate()."
    )
  }
  refuse(
    "A database cannot compute {name}() as R does, in {deparse1(scope$whole)}.",
    "Write the term with arithmetic, as in x + I(x^2), make it with dplyr::mutate(),",
    "or bring the rows into R with dplyr::collect()."
  )
}

uses_columns <- function(expression, scope) any(all.vars(expression) %in% names(scope$example))

example_value <- function(expression, scope) {
  doing <- paste(deparse1(expression), "cannot be computed")
  explain_errors(suppressWarnings(eval(expression, scope$example, scope$env)), doing)
}

# "number", "condition" or "text". A bare NA goes with any of them.
sql_kind <- function(expression, scope) {
  value <- example_value(expression, scope)
  if (is.numeric(value)) {
    "number"
  } else if (!is.logical(value)) {
    "text"
  } else if (uses_columns(expression, scope) || !all(is.na(value))) {
    "condition"
  }
}

outside_values <- function(expression, scope) {
  values <- example_value(expression, scope)
  if (is.factor(values)) values <- as.character(values)
  if (!is.atomic(values) || is.object(values)) {
    refuse_unfaithful(paste("with a", class(values)[1]), scope)
  }
  as.vector(values)
}

single_value <- function(expression, scope) {
  value <- outside_values(expression, scope)
  if (length(value) != 1) {
    refuse(
      "{deparse1(expression)} has {length(value)} value{?s} in R, but a database's rows have no",
      "order to match them by. Use a column of the table, or a single value."
    )
  }
  value
}

# dbplyr would write only 15 digits, and infinity as text.
sql_literal <- function(value, scope) {
  if (is.na(value)) {
    return(NA)
  }
  if (is.numeric(value)) dbplyr::sql(sql_number(value, scope$dialect)) else value
}

rewrite_column <- function(column, scope) {
  value <- scope$example[[as.character(column)]]
  if (is.numeric(value)) {
    double_code(column, scope)
  } else if (is.character(value) && scope$dialect$name == "SQLite") {
    # A column may compare without regard to case. Appending "" gives text that compares exactly.
    call("(", call("paste0", column, ""))
  } else {
    column
  }
}

# Cast, since an engine's integers overflow, and drop the fraction when they divide.
double_code <- function(code, scope) {
  dbplyr::sql(sprintf("CAST(%s AS %s)", as_sql(code, scope), scope$dialect$double))
}

number_code <- function(expression, scope, if_text = "with text in place of a number",
                        code = rewrite(expression, scope)) {
  switch(sql_kind(expression, scope) %||% "number",
    number = code,
    condition = bquote((ifelse(.(code), .(sql_literal(1, scope)), .(sql_literal(0, scope))))),
    text = refuse_unfaithful(if_text, scope)
  )
}

condition_code <- function(expression, scope) {
  code <- rewrite(expression, scope)
  switch(sql_kind(expression, scope) %||% "condition",
    condition = code,
    number = bquote((.(code) != 0)),
    text = refuse_unfaithful("with text in place of a condition", scope)
  )
}

# Values that are compared, or that stand in for one another.
alike_codes <- function(arguments, scope) {
  codes <- lapply(arguments, rewrite, scope)
  kinds <- unique(unlist(lapply(arguments, sql_kind, scope)))
  if (length(kinds) > 1) lapply(arguments, number_code, scope) else codes
}

rewrite_brackets <- function(name, arguments, scope) rewrite_with_nan(arguments[[1]], scope)

rewrite_conversion <- function(name, arguments, scope) number_code(arguments[[1]], scope)

# NaN passes through these, so it need only be caught at the end.
rewrite_arithmetic <- function(name, arguments, scope) {
  operand <- function(x) number_code(x, scope, code = rewrite_with_nan(x, scope))
  if (name == "*" || length(arguments) == 1) {
    return(call_with(name, unchained(name, lapply(arguments, operand))))
  }
  # A loop, since a long sum would use up the stack.
  parts <- summands(call_with(name, arguments))
  sum <- operand(parts[[1]])
  for (i in seq_along(parts)[-1]) {
    sign <- names(parts)[i]
    code <- call_with(sign, unchained(sign, list(sum, operand(parts[[i]]))))
    sum <- translated(code, sign, scope)
  }
  sum
}

rewrite_function <- function(name, arguments, scope) {
  call_with(name, lapply(arguments, number_code, scope))
}

# Outside a function's domain R gives NaN. An engine stops, even for a row that `subset` leaves out.
rewrite_bounded <- function(name, arguments, scope) {
  x <- number_code(arguments[[1]], scope)
  inside <- if (name == "sqrt") bquote(.(x) >= 0) else bquote(abs(.(x)) <= 1)
  call(name, call("ifelse", inside, x, NA))
}

rewrite_logarithm <- function(name, arguments, scope) {
  arguments <- as.list(match.call(function(x, base) NULL, call_with(name, arguments)))
  logarithm <- function(expression) {
    x <- number_code(expression, scope)
    infinite <- bquote(ifelse(.(x) == 0, .(sql_literal(-Inf, scope)), NA))
    call("(", call("coalesce", call(name, bquote(ifelse(.(x) > 0, .(x), NA))), infinite))
  }
  code <- logarithm(arguments$x)
  if (is.null(arguments$base)) code else call("/", code, logarithm(arguments$base))
}

rewrite_power <- function(name, arguments, scope) {
  x <- number_code(arguments[[1]], scope)
  power <- number_code(arguments[[2]], scope)
  if (isTRUE(fixed_number(arguments[[2]], scope) %in% 1:1000)) {
    return(call("^", x, power))
  }
  defined <- bquote(.(x) > 0 | .(x) == 0 & .(power) >= 0 | .(x) < 0 & floor(.(power)) == .(power))
  infinite <- bquote(ifelse(.(x) == 0 & .(power) < 0, .(sql_literal(Inf, scope)), NA))
  bquote(coalesce((ifelse(.(defined), .(x), NA))^.(power), .(infinite)))
}

# a + b + c needs no inner brackets, and SQLite's parser has room for few.
unchained <- function(name, operands) {
  first <- operands[[1]]
  chains <- name %in% c("+", "*", "&", "|") && length(operands) == 2
  if (chains && is_call_to(first, "(") && identical(attr(first[[2]], "operator"), name)) {
    operands[[1]] <- first[[2]]
  }
  operands
}

rewrite_logic <- function(name, arguments, scope) {
  call_with(name, unchained(name, lapply(arguments, condition_code, scope)))
}

rewrite_alike <- function(name, arguments, scope) call_with(name, alike_codes(arguments, scope))

# The order of text depends on the locale.
rewrite_ordering <- function(name, arguments, scope) {
  call_with(name, lapply(arguments, number_code, scope, "the order of text"))
}

# Engines give NULL for x / 0, which would drop the row.
rewrite_division <- function(name, arguments, scope) {
  top <- number_code(arguments[[1]], scope)
  bottom <- number_code(arguments[[2]], scope)
  quotient <- call("/", top, bottom)
  if (isTRUE(fixed_number(arguments[[2]], scope) != 0)) {
    return(quotient)
  }
  infinite <- bquote(ifelse(.(top) != 0, .(top) * .(sql_literal(Inf, scope)), NA))
  bquote(ifelse(.(bottom) != 0, .(quotient), .(infinite)))
}

fixed_number <- function(expression, scope) {
  if (uses_columns(expression, scope)) NA else single_value(expression, scope)
}

# SQL's remainder has the dividend's sign, and SQLite's drops fractions first.
rewrite_whole_division <- function(name, arguments, scope) {
  top <- number_code(arguments[[1]], scope)
  bottom <- number_code(arguments[[2]], scope)
  divisor <- fixed_number(arguments[[2]], scope)
  if (!isTRUE(divisor != 0 && divisor %% 1 == 0)) {
    refuse_unfaithful(paste(name, "by anything but a fixed whole number"), scope)
  }
  quotient <- whole_code("floor", call("/", top, bottom), scope)
  if (name == "%/%") quotient else bquote(.(top) - .(bottom) * .(quotient))
}

rewrite_whole_number <- function(name, arguments, scope) {
  whole_code(name, number_code(arguments[[1]], scope), scope)
}

# floor() or ceiling(). Some engines give a 64-bit integer, which a large double would overflow.
whole_code <- function(name, x, scope) {
  whole <- double_code(call(name, x), scope)
  bquote((ifelse(abs(.(x)) < .(sql_literal(2^53, scope)), .(whole), .(x))))
}

# Some engines round when they make an integer.
rewrite_truncation <- function(name, arguments, scope) {
  x <- number_code(arguments[[1]], scope)
  bquote(sign(.(x)) * .(whole_code("floor", call("abs", x), scope)))
}

# R rounds a half to the even number, and SQL away from zero.
rewrite_rounding <- function(name, arguments, scope) {
  arguments <- as.list(match.call(function(x, digits) NULL, call_with(name, arguments)))
  if (!isTRUE(fixed_number(arguments$digits %||% 0, scope) == 0)) {
    refuse_unfaithful("round() with `digits`", scope)
  }
  x <- number_code(arguments$x, scope)
  below <- whole_code("floor", x, scope)
  is_odd <- bquote(.(below) != 2 * .(whole_code("floor", call("/", below, 2), scope)))
  up <- bquote(.(x) - .(below) > 0.5 | .(x) - .(below) == 0.5 & .(is_odd))
  bquote(.(below) + (ifelse(.(up), 1, 0)))
}

# In R, %in% is never NA.
rewrite_membership <- function(name, arguments, scope) {
  if (uses_columns(arguments[[2]], scope)) refuse_unfaithful("%in% a column", scope)
  x <- rewrite(arguments[[1]], scope)
  values <- outside_values(arguments[[2]], scope)
  known <- values[!is.na(values)]
  if (length(known) == 0) {
    return(if (anyNA(values)) call("is.na", x) else FALSE)
  }
  if (is.character(known) != identical(sql_kind(arguments[[1]], scope), "text")) {
    refuse_unfaithful("with text in place of a number", scope)
  }
  if (is.character(known)) {
    listed <- quote_levels(scope$connection, known)
  } else {
    x <- number_code(arguments[[1]], scope)
    listed <- sql_number(as.double(known), scope$dialect)
  }
  found <- dbplyr::sql(sprintf("(%s IN (%s))", as_sql(x, scope), paste(listed, collapse = ", ")))
  if (anyNA(values)) bquote(is.na(.(x)) | .(found)) else bquote((!is.na(.(x))) & .(found))
}

rewrite_choice <- function(name, arguments, scope) {
  if (length(arguments) != 3) refuse_unfaithful(paste0(name, "() without three arguments"), scope)
  definition <- if (name == "ifelse") ifelse else dplyr::if_else
  arguments <- unname(as.list(match.call(definition, call_with(name, arguments)))[-1])
  branches <- alike_codes(arguments[-1], scope)
  # ifelse() would give a factor's codes.
  if (any(vapply(arguments[-1], function(x) is.factor(example_value(x, scope)), NA))) {
    refuse_unfaithful("a choice between factors", scope)
  }
  call_with("ifelse", c(list(condition_code(arguments[[1]], scope)), branches))
}

# Engines disagree on whether LEAST() and GREATEST() pass over a NULL.
rewrite_extreme <- function(name, arguments, scope) {
  skips_missing <- as.logical(fixed_number(arguments[["na.rm"]] %||% FALSE, scope))
  if (is.na(skips_missing)) refuse_unfaithful("with that `na.rm`", scope)
  arguments[["na.rm"]] <- NULL
  values <- lapply(unname(arguments), number_code, scope)
  if (skips_missing) values <- lapply(values, function(x) call_with("coalesce", c(list(x), values)))
  beats <- if (name == "pmin") "<=" else ">="
  extreme <- function(values) {
    if (length(values) == 1) {
      return(values[[1]])
    }
    first_wins <- all_of(lapply(values[-1], function(other) call(beats, values[[1]], other)))
    call("ifelse", call("(", first_wins), values[[1]], extreme(values[-1]))
  }
  extreme(values)
}

rewrite_completeness <- function(name, arguments, scope) {
  all_of(lapply(arguments, function(x) bquote((!is.na(.(rewrite(innermost(x), scope)))))))
}
