# Centring the numeric variables of products and powers.

# The frame with those variables less their means on its complete cases. Each keeps its name, its
# recipe takes raw values, and the attribute "centres" has the means. `center` may name the only
# variables to centre.
centre_frame <- function(frame, source, center) {
  terms <- attr(frame, "terms")
  variables <- term_variables(terms)
  recipes <- as.list(attr(terms, "predvars"))[-1]
  rows <- attr(frame, "cases")
  evaluate <- function(code) {
    scope <- scope_of_rows(code, source, if (!is_whole(frame)) rows)
    eval(code, scope, environment(terms))
  }
  in_products <- unlist(term_members(terms)[attr(terms, "order") > 1])
  is_product <- lengths(lapply(variables, multiplied_parts)) > 0
  parts <- variables[setdiff(in_products, which(is_product))]
  parts <- as.list(unique(unlist(c(parts, lapply(variables[-1], multiplied_parts)))))
  names(parts) <- variable_names(parts)
  if (is.character(center)) parts <- parts[check_choice(center, names(parts), several = TRUE)]
  values <- lapply(names(parts), function(name) frame[[name]] %||% evaluate(parts[[name]]))
  counts <- replace(row_counts(frame) %||% rep(1, nrow(frame)), incomplete_rows(frame), 0)
  numeric <- vapply(values, function(x) is.numeric(x) && NCOL(x) == 1 && length(x) > 1, NA)
  mean_of <- function(x) core_summaries(list(as.double(x)), as.double(counts), NULL)$mean
  centres <- setNames(vapply(values[numeric], mean_of, 0), names(parts)[numeric])
  for (i in seq_along(variables)[-1]) {
    recipe <- centred_code(recipes[[i]], centres, names(frame)[i])
    if (!identical(recipe, recipes[[i]])) {
      attr(terms, "predvars")[[i + 1]] <- recipe
      frame[[i]] <- evaluate(recipe)
    }
  }
  structure(frame, terms = terms, centres = centres)
}

is_raw_poly <- function(code) is_call_to(code, "poly") && isTRUE(as.logical(deparse(code$raw)))

# The x and w of I(x^2), I(x * w) and poly(x, 2, raw = TRUE).
multiplied_parts <- function(code, inside = FALSE) {
  if (is_call_to(code, c("I", "("))) {
    multiplied_parts(code[[2]], inside)
  } else if (is_call_to(code, "*") && all(lengths(lapply(as.list(code)[-1], all.vars)) > 0)) {
    unlist(lapply(as.list(code)[-1], multiplied_parts, TRUE))
  } else if (is_raw_poly(code) || is_call_to(code, "^") && deparse1(code[[3]]) %in% 2:9) {
    multiplied_parts(code[[2]], TRUE)
  } else if (inside) {
    list(code)
  }
}

centred_code <- function(code, centres, name = deparse1(code), inside = FALSE) {
  if (is.symbol(code)) name <- as.character(code)
  if (name %in% names(centres)) {
    return(call("(", call("-", code, centres[[name]])))
  }
  if (length(multiplied_parts(code)) > 0 || inside && is_call_to(code, c("I", "("))) {
    for (i in if (is_call_to(code, "*")) 2:3 else 2) {
      code[[i]] <- centred_code(code[[i]], centres, inside = TRUE)
    }
  }
  code
}
