# The variables of a terms object, as expressions.
term_variables <- function(terms) as.list(attr(terms, "variables"))[-1]

# Each variable's class, named as in a model frame, and then those of extras such as the weights.
variable_classes <- function(terms) attr(terms, "dataClasses")

`variable_classes<-` <- function(terms, value) `attr<-`(terms, "dataClasses", value)

# The names that model.frame() gives to these expressions.
variable_names <- function(expressions) {
  names <- as.character(expressions)
  for (i in seq_along(expressions)) {
    expression <- expressions[[i]]
    names[i] <- if (is.symbol(expression)) as.character(expression) else deparse1(expression)
  }
  names
}

# For each term, the numbers of its variables.
term_members <- function(terms) {
  factors <- attr(terms, "factors")
  members <- as.list(match(attr(terms, "term.labels"), rownames(factors)))
  for (j in which(attr(terms, "order") > 1)) members[[j]] <- unname(which(factors[, j] > 0))
  members
}

# Term labels, but the same for a:b and b:a.
term_keys <- function(terms) {
  keys <- attr(terms, "term.labels")
  factors <- attr(terms, "factors")
  for (j in which(attr(terms, "order") > 1)) {
    keys[j] <- paste(sort(rownames(factors)[factors[, j] > 0]), collapse = ":")
  }
  keys
}

# For each term, the other terms that it contains.
term_margins <- function(terms) {
  order <- attr(terms, "order")
  margins <- rep(list(integer()), length(order))
  has <- if (any(order > 1)) attr(terms, "factors") > 0
  for (j in which(order > 1)) {
    margins[[j]] <- unname(
      which(colSums(has[has[, j], , drop = FALSE]) == order & order < order[j])
    )
  }
  margins
}

# The formula of some terms, with the outcome, offsets and constant of the whole.
formula_of_terms <- function(terms, kept) {
  variables <- term_variables(terms)
  products <- lapply(term_members(terms)[kept], function(members) {
    Reduce(function(a, b) call(":", a, b), variables[members])
  })
  parts <- c(if (attr(terms, "intercept") == 0) 0, products, variables[attr(terms, "offset")])
  formula <- call("~", variables[[1]], if (length(parts) > 0) sum_of(parts) else 1)
  eval(formula, environment(terms))
}

# The terms object of a smaller model. drop.terms() would misalign `predvars` and lose offsets,
# and a fresh terms() could turn a:b into b:a and so rename its coefficients.
keep_terms <- function(terms, kept) {
  members <- unlist(term_members(terms)[kept])
  used <- sort(unique(c(1L, members, attr(terms, "offset"))))
  smaller <- formula_of_terms(terms, kept)
  attributes(smaller) <- attributes(terms)
  attr(smaller, "variables") <- attr(terms, "variables")[c(1, used + 1)]
  attr(smaller, "predvars") <- attr(terms, "predvars")[c(1, used + 1)]
  attr(smaller, "factors") <-
    if (length(kept) > 0) attr(terms, "factors")[used, kept, drop = FALSE] else integer()
  attr(smaller, "term.labels") <- attr(terms, "term.labels")[kept]
  attr(smaller, "order") <- attr(terms, "order")[kept]
  if (!is.null(attr(terms, "offset"))) attr(smaller, "offset") <- match(attr(terms, "offset"), used)
  unused <- setdiff(seq_along(term_variables(terms)), used)
  if (length(unused) > 0) variable_classes(smaller) <- variable_classes(terms)[-unused]
  smaller
}

terms_of_formula <- function(formula) {
  check_size(length(all.vars(formula)) - 1)
  explain_errors(terms(formula), "The formula cannot be read")
}

expand_dot <- function(expression, columns, named) {
  if (is.null(columns)) refuse("A `.` in the formula needs `data` to take its columns from.")
  free <- columns[!columns %in% named & nzchar(columns)]
  check_size(length(free))
  dot <- if (length(free) > 0) bracketed_sum(lapply(free, as.symbol)) else 1
  do.call(substitute, list(expression, list(. = dot)))
}

# terms() takes cubic time over one long sum, but not over a sum of halves.
bracketed_sum <- function(names) {
  if (length(names) <= 256) {
    return(call("(", sum_of(names)))
  }
  first <- seq_len(length(names) %/% 2)
  call("(", call("+", bracketed_sum(names[first]), bracketed_sum(names[-first])))
}

most_columns <- 4000

check_size <- function(columns, widest = NULL, width = 1) {
  if (columns > most_columns) {
    cause <- if (width > 1) paste0(", of which ", widest, " makes ", width)
    refuse(
      "A model may have up to {most_columns} columns, but this one has {columns}{cause}.",
      "Use fewer terms, or merge categories."
    )
  }
}
