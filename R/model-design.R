# A design is the columns that model.matrix() would make, without the constant and without making
# them. It has:
# * `columns`: each a variable, or a list of parts that the core multiplies as it reads. A part is
#   list(a matrix or vector, which column), or list(a factor, the value of each level).
# * `names` and `assign`: each column's coefficient name, and the number of its term.
# * Unless every term is one number: `pieces`, for each term its variables and the suffixes that
#   they add to the columns' names; and each factor's `contrasts` and `levels`.
new_design <- function(terms, frame, contrasts = NULL, levels = NULL) {
  labels <- attr(terms, "term.labels")
  members <- term_members(terms)
  variables <- .subset(frame, names(variable_classes(terms)))
  plain <- vapply(variables, function(x) is.numeric(x) && !is.matrix(x), NA)
  check_size(length(labels))
  if (all(attr(terms, "order") == 1) && all(plain[unlist(members)])) {
    return(list(columns = variables[unlist(members)], names = labels, assign = seq_along(labels)))
  }

  used <- sort(unique(unlist(members)))
  categorical <- intersect(used, which(vapply(variables, is_categorical, NA)))
  for (name in names(variables)[categorical]) {
    variables[[name]] <- as_coded_factor(
      variables[[name]], name, contrasts[[name]], levels[[name]],
      function(values) value_labels(frame, name, values)
    )
  }
  indicators <- needs_indicators(terms, categorical)
  codings <- lapply(seq_along(labels), function(j) {
    Map(code_variable, variables[members[[j]]], indicators[members[[j]], j])
  })
  widths <- vapply(codings, function(term) prod(lengths(lapply(term, `[[`, "parts"))), 0)
  check_size(sum(widths), labels[which.max(widths)], max(widths))
  pieces <- lapply(codings, lapply, `[[`, "suffixes")
  prefixes <- lapply(members, function(own) rownames(attr(terms, "factors"))[own])
  names <- unlist(Map(function(p, s) cross_names(Map(paste0, p, s), ":"), prefixes, pieces))
  if (anyDuplicated(names)) {
    refuse("Two coefficients would be named {names[duplicated(names)][1]}. Rename one's variable.")
  }
  factors <- variables[categorical]
  list(
    columns = unlist(lapply(codings, multiply_codings), recursive = FALSE),
    names = names, assign = rep(seq_along(labels), widths), pieces = pieces,
    contrasts = lapply(factors, attr, "contrasts"), levels = lapply(factors, base::levels)
  )
}

# The settings' `contrasts`, under the names of the frame's factors. `g` also names `factor(g)`.
# Only those that the user typed need this.
match_contrasts <- function(settings, frame) {
  contrasts <- settings$contrasts
  if (length(contrasts) == 0 || !isTRUE(settings$typed_contrasts)) {
    return(contrasts)
  }
  terms <- attr(frame, "terms")
  used <- unique(unlist(term_members(terms)))
  known <- names(variable_classes(terms))[used]
  sources <- lapply(term_variables(terms)[used], all.vars)
  categorical <- vapply(.subset(frame, known), is_categorical, NA)
  matched <- lapply(names(contrasts), function(name) {
    own <- if (name %in% known) known == name else vapply(sources, identical, NA, name)
    if (any(own) && !any(own & categorical)) {
      refuse(
        "`contrasts` names `{name}`, which is a number in this model and has no categories.",
        "Write factor({name}) in the formula."
      )
    }
    known[own & categorical]
  })
  # After update() or selection, a name may rightly be of a term that has gone.
  absent <- names(contrasts)[lengths(matched) == 0]
  others <- setdiff(known[categorical], unlist(matched))
  if (length(absent) > 0 && length(others) > 0) {
    caution(
      "`contrasts` names `{absent[1]}`, which the model lacks.{suggestion(absent[1], others)}"
    )
  }
  setNames(rep(contrasts, lengths(matched)), unlist(matched))
}

as_coded_factor <- function(x, name, contrasts, levels, label) {
  if (is.logical(x)) {
    x <- structure(as.vector(x) + 1L, levels = c("FALSE", "TRUE"), class = "factor")
  } else if (is.null(levels)) {
    if (is.character(x)) check_not_numbers_as_text(x, name)
    x <- as_groups(x)
    check_not_identifier(nlevels(x), length(x), name)
    check_size(nlevels(x) - 1, name, nlevels(x) - 1)
  } else if (!identical(base::levels(x), levels)) {
    x <- factor(x, levels, exclude = NULL)
  }
  if (nlevels(x) < 2) {
    return(x)
  }
  default <- as.character(getOption("contrasts"))[1 + is.ordered(x)]
  contrasts <- contrasts %||% attr(x, "contrasts") %||% default
  if (nlevels(x) > 95 && identical(contrasts, "contr.poly")) {
    refuse(
      "`{name}` is an ordered factor with {nlevels(x)} levels, too many for polynomial contrasts.",
      "Use factor({name}, ordered = FALSE)."
    )
  }
  if (is_named_coding(contrasts)) contrasts <- named_coding(contrasts, levels(x), label(levels(x)))
  empty <- x[0]
  explain_errors(
    contrasts(empty, how.many = if (is.matrix(contrasts)) ncol(contrasts)) <- contrasts,
    paste0("The contrasts of `", name, "` cannot be used")
  )
  # A function of the user's may be gone when the fit is next used, so its matrix is kept.
  scheme <- attr(empty, "contrasts")
  is_own <- is.character(scheme) && !scheme %in% getNamespaceExports("stats")
  structure(x, contrasts = if (is_own) stats::contrasts(empty) else scheme)
}

# Where a factor has a column for every level: in a term whose margin is absent, and, when there
# is no constant, at its first appearance.
needs_indicators <- function(terms, categorical) {
  factors <- attr(terms, "factors")
  indicators <- factors == 2 & row(factors) %in% categorical
  if (attr(terms, "intercept") == 0) {
    indicators[utils::head(which(factors > 0 & row(factors) %in% categorical), 1)] <- TRUE
  }
  indicators
}

code_variable <- function(x, indicators) {
  if (!is.factor(x)) {
    parts <- lapply(seq_len(NCOL(x)), function(j) list(x, j))
    return(list(parts = parts, suffixes = if (NCOL(x) > 1) column_suffixes(x) else ""))
  }
  if (nlevels(x) < 2) {
    return(list(parts = list(list(x, 0)), suffixes = ""))
  }
  coding <- contrasts(x[0], contrasts = !indicators)
  parts <- lapply(seq_len(ncol(coding)), function(j) list(x, as.double(coding[, j])))
  list(parts = parts, suffixes = column_suffixes(coding))
}

column_suffixes <- function(matrix) colnames(matrix) %||% as.character(seq_len(ncol(matrix)))

# Every combination of one part from each variable, the first variable changing fastest.
multiply_codings <- function(codings) {
  Reduce(function(columns, coding) {
    unlist(lapply(coding$parts, function(part) lapply(columns, c, list(part))), recursive = FALSE)
  }, codings, list(list()))
}

cross_names <- function(names, separator) {
  Reduce(function(a, b) c(outer(a, b, paste, sep = separator)), names)
}

# The terms that hold a factor with a single level, which R cannot code.
uncodable_terms <- function(design) {
  single <- names(design$levels)[lengths(design$levels) < 2]
  which(vapply(design$pieces, function(pieces) any(names(pieces) %in% single), NA))
}

# All models share one set of columns, so each must code its factors as the whole formula does.
check_coding <- function(terms, design, models) {
  categorical <- which(names(variable_classes(terms)) %in% names(design$levels))
  in_products <- any(attr(terms, "factors")[categorical, attr(terms, "order") > 1] > 0)
  if (!in_products && attr(terms, "intercept") == 1) {
    return(invisible())
  }
  whole <- colSums(needs_indicators(terms, categorical))
  categories <- rownames(attr(terms, "factors"))[categorical]
  for (kept in unique(Filter(length, lapply(models, sort)))) {
    own <- terms(formula_of_terms(terms, kept))
    counts <- colSums(
      needs_indicators(own, which(rownames(attr(own, "factors")) %in% categories))
    )
    recoded <- kept[counts != whole[kept]]
    if (length(recoded) > 0) {
      refuse(
        "The coding of {attr(terms, 'term.labels')[recoded[1]]} would change from one model to the",
        "next. Enter the terms that an interaction contains before it, and keep them in;",
        "with no constant, force one factor in with the first block."
      )
    }
  }
}
