block_markers <- c("enter", "stepwise", "forward", "backward", "remove", "test")
selection_methods <- c("stepwise", "forward", "backward")

# A plan holds the `terms` of all blocks together, the `blocks` with their method and the numbers
# of their terms, and the `formula` with its dots spelt out. `others` are the expressions that
# the rest of the call evaluates in the data.
plan_of_formula <- function(formula, columns, others) {
  names <- all.names(formula[[3]])
  parts <- if (any(block_markers %in% names)) split_blocks(formula[[3]])
  if (length(parts$blocks) == 0) {
    if ("." %in% names) {
      # As in lm(), a variable that only helps to compute a weight or a subset is still a predictor.
      whole <- as.character(Filter(is.symbol, others[names(others) != "subset"]))
      formula[[3]] <- expand_dot(formula[[3]], columns, c(all.vars(formula[[2]]), whole))
    }
    terms <- without_outcome(terms_of_formula(formula))
    block <- list(method = "enter", terms = seq_along(attr(terms, "order")))
    return(list(terms = terms, blocks = list(block), formula = formula))
  }
  reserved <- c(all.vars(formula[[2]]), unlist(lapply(others, all.vars)))
  plan_blocks(formula, expand_block_dots(c(list(parts$outside), parts$blocks), columns, reserved))
}

without_outcome <- function(terms) {
  outcome <- attr(terms, "term.labels") %in% rownames(attr(terms, "factors"))[1]
  if (!any(outcome)) {
    return(terms)
  }
  caution(
    "The outcome {attr(terms, 'term.labels')[outcome]} cannot predict itself, and is left out."
  )
  keep_terms(terms, which(!outcome))
}

# The marked blocks, and an enter() block of whatever stands outside them.
split_blocks <- function(right_side) {
  parts <- summands(right_side)
  marked <- vapply(parts, is_call_to, NA, block_markers) & names(parts) == "+"
  for (part in c(parts[!marked], unlist(lapply(parts[marked], function(x) as.list(x)[-1])))) {
    if (any(setdiff(all.names(part), all.vars(part)) %in% block_markers)) {
      refuse(
        "A block must stand on its own, joined to the others by +, not inside {deparse1(part)}.",
        "Write, for example, y ~ enter(a + b) + enter(a:b)."
      )
    }
  }
  outside <- signed_sum(c(list("+" = 1), parts[!marked]))
  list(outside = call("enter", outside), blocks = unname(parts[marked]))
}

expand_block_dots <- function(blocks, columns, reserved) {
  names <- lapply(blocks, all.vars)
  for (i in which(vapply(names, function(own) "." %in% own, NA))) {
    blocks[[i]] <- expand_dot(blocks[[i]], columns, c(reserved, unlist(names[-i])))
  }
  blocks
}

# test(a + b, c) and, as in SPSS, test((a + b) + (c)) both have two subsets.
block_subsets <- function(block) {
  subsets <- as.list(block)[-1]
  if (length(subsets) == 1 && is_call_to(block, "test")) {
    parts <- summands(subsets[[1]])
    if (all(names(parts) == "+") && any(vapply(parts, is_call_to, NA, "("))) subsets <- parts
  }
  if (length(subsets) == 0 || !is.null(names(block)) || length(block) > 2 && block[[1]] != "test") {
    refuse("A block takes terms joined by +, as in enter(a + b), not {deparse1(block)}.")
  }
  unname(subsets)
}

plan_blocks <- function(formula, blocks) {
  subsets <- lapply(blocks, block_subsets)
  whole <- formula
  whole[[3]] <- sum_of(lapply(unlist(subsets), function(subset) call("(", subset)))
  terms <- without_outcome(terms_of_formula(whole))
  keys <- term_keys(terms)
  number <- function(subset) {
    own <- match(term_keys(terms_of_formula(eval(call("~", subset)))), keys)
    own[!is.na(own)]
  }
  numbered <- Map(function(block, subsets) {
    subsets <- lapply(subsets, number)
    list(method = as.character(block[[1]]), terms = unique(unlist(subsets)), subsets = subsets)
  }, blocks, subsets)
  formula[[3]] <- sum_of(c(Filter(function(x) !identical(x, 1), subsets[[1]]), blocks[-1]))
  # The first is what stood outside the markers, which may be nothing, or only an offset.
  if (length(numbered[[1]]$terms) == 0) numbered <- numbered[-1]
  check_blocks(numbered, terms)
  list(terms = keep_terms(terms, seq_along(keys)), blocks = numbered, formula = formula)
}

check_blocks <- function(blocks, terms) {
  offered <- integer()
  for (block in blocks) {
    if (length(block$terms) == 0) {
      refuse("A {block$method}() block has no terms. A `.` takes only columns not named elsewhere.")
    }
    absent <- attr(terms, "term.labels")[setdiff(block$terms, offered)]
    if (block$method == "remove" && length(absent) > 0) {
      refuse("remove() names {enumerate(absent)}, which no earlier block enters.")
    }
    offered <- c(offered, block$terms)
  }
}

block_methods <- function(plan) vapply(plan$blocks, `[[`, "", "method")

selects <- function(plan) any(block_methods(plan) %in% selection_methods)
