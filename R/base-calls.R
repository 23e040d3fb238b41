# Building R calls, and taking them apart.

# A call from lists of arguments, without those that are NULL.
call_with <- function(name, ...) {
  as.call(c(as.symbol(name), Filter(Negate(is.null), c(list(), ...))))
}

any_of <- function(tests) Reduce(function(a, b) call("|", a, b), tests)
all_of <- function(tests) {
  all <- NULL
  for (test in tests) all <- if (is.null(all)) test else call("&", all, test)
  all
}

# The conditions that a & b & c joins.
conjuncts <- function(test) {
  if (is_call_to(test, "&")) c(conjuncts(test[[2]]), conjuncts(test[[3]])) else c(test)
}

is_call_to <- function(expression, names) {
  is.call(expression) && is.symbol(expression[[1]]) && as.character(expression[[1]]) %in% names
}

sum_of <- function(expressions) Reduce(function(a, b) call("+", a, b), expressions)

# The operands of a + b - c, named by their signs. A loop, since a sum may be thousands long.
summands <- function(expression) {
  found <- list()
  while (is_call_to(expression, c("+", "-")) && length(expression) == 3) {
    found <- c(setNames(list(expression[[3]]), as.character(expression[[1]])), found)
    expression <- expression[[2]]
  }
  c(list("+" = expression), found)
}

signed_sum <- function(parts) {
  Reduce(function(sum, i) call(names(parts)[i], sum, parts[[i]]), seq_along(parts)[-1], parts[[1]])
}

within_range <- function(code, range) {
  above <- if (range[1] > -Inf) call(">=", code, range[1])
  below <- if (range[2] < Inf || is.null(above)) call("<=", code, range[2])
  all_of(c(above, below))
}

# The d of d$x.
data_frame_names <- function(expression) {
  names <- all.names(expression)
  names[which(names == "$") + 1]
}

# The x of d$x.
field_names <- function(expression) {
  names <- all.names(expression)
  names[which(names == "$") + 2]
}

function_name <- function(call) utils::tail(all.names(call[[1]]), 1)

# The expressions of a call's arguments that are evaluated in the data, under a frame's names.
call_extras <- function(call, names = c("weights", "offset", "frequencies", "complete")) {
  extras <- as.list(call)[names[names %in% names(call)]]
  setNames(extras, sprintf("(%s)", names(extras)))
}
