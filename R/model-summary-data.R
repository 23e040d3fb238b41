#' Data known only by its means, SDs and correlations
#'
#' Every model table depends on the data through these figures alone, so a paper's table of them is
#' enough to run any regression on its variables. Pass the result to [regress()] as `data`.
#' Formulas may name the variables, but not transform or multiply them. Whatever needs single
#' cases, such as residuals and plots, says that there are none.
#'
#' @param n The number of cases.
#' @param means,sds Numeric vectors with one value for each variable. Their names, or else the
#'   matrix's, name the variables. Where both have names, they are matched by name.
#' @param correlations The correlation matrix; one triangle may be `NA`. Or a numeric vector of the
#'   lower triangle without its diagonal, row by row, as papers print it.
#' @param labels An optional named character vector of variable labels.
#' @return An object of class `plumbline_summary_data`.
#' @examples
#' paper <- summary_data(
#'   n = 120,
#'   means = c(grade = 61, hours = 9.5, sleep = 7.1),
#'   sds = c(11, 4.2, 1.1),
#'   correlations = c(.42, .25, -.10)
#' )
#' regress(grade ~ hours + sleep, paper)
#' @export
summary_data <- function(n, means, sds, correlations, labels = NULL) {
  check_number(n, 1, open = TRUE)
  correlations <- as_correlation_matrix(correlations, length(means))
  names <- names(means) %||% names(sds) %||% colnames(correlations) %||% rownames(correlations)
  if (is.null(names) || anyDuplicated(names) || !all(nzchar(names))) {
    refuse("Each variable needs its own name. Name the means, as in c(y = 10, x = 3).")
  }
  for (values in list(means, sds)) check_figures(values, names)
  sds <- setNames(sds[order_of_names(names(sds), names, "sds")], names)
  if (any(sds < 0)) refuse("An SD cannot be negative, but that of `{names[sds < 0][1]}` is.")
  order <- order_of_names(colnames(correlations) %||% rownames(correlations), names, "correlations")
  correlations <- matrix(correlations[order, order], length(names), dimnames = list(names, names))
  check_possible_correlations(correlations, names, "Check them for a typing error or a lost sign.")
  if (!is.null(labels) && (!is.character(labels) || !all(names(labels) %in% names))) {
    refuse("`labels` must be text, named by the variables: {enumerate(names)}.")
  }
  structure(
    list(
      n = n, means = setNames(means, names), sds = sds, correlations = correlations, labels = labels
    ),
    class = "plumbline_summary_data"
  )
}

check_figures <- function(values, names) {
  if (!is.numeric(values) || length(values) != length(names) || !all(is.finite(values))) {
    refuse("`means` and `sds` must each have a finite number for {enumerate(names)}.")
  }
}

as_correlation_matrix <- function(r, size) {
  if (is.data.frame(r)) r <- as.matrix(r)
  if (is.numeric(r) && !is.matrix(r) && length(r) == size * (size - 1) / 2) {
    r <- replace(matrix(NA_real_, size, size), upper.tri(diag(size)), r)
  }
  if (!is.numeric(r) || !identical(dim(r), c(size, size))) {
    refuse(
      "For {size} variable{?s}, `correlations` must be a {size} by {size} matrix,",
      "or the {size * (size - 1) / 2} number{?s} below its diagonal."
    )
  }
  r[is.na(r)] <- t(r)[is.na(r)]
  diag(r)[is.na(diag(r))] <- 1
  if (anyNA(r) || any(abs(r) > 1 + 1e-8, abs(r - t(r)) > 1e-8, abs(diag(r) - 1) > 1e-8)) {
    refuse(
      "`correlations` must be complete, symmetric and between -1 and 1, with 1 on the diagonal."
    )
  }
  (r + t(r)) / 2
}

#' @export
print.plumbline_summary_data <- function(x, ...) {
  cat("Summary data of", x$n, "cases\n")
  print(cbind(mean = x$means, sd = x$sds, round(x$correlations, 3)), ...)
  invisible(x)
}

# A frame with the variables and labels, and no rows.
summary_frame <- function(data) {
  list2DF(lapply(setNames(nm = names(data$means)), function(name) {
    structure(double(), label = unname(data$labels[name]))
  }))
}

summary_sample <- function(terms, data) {
  derived <- c(
    Filter(is.call, term_variables(terms)), attr(terms, "term.labels")[attr(terms, "order") > 1]
  )
  if (length(derived) > 0) {
    refuse(
      "{as.character(derived[1])} needs the cases, and summary data has none.",
      "Name the variables as they are, or give summary_data() that term's own figures."
    )
  }
  for (name in setdiff(all.vars(terms), names(data$means))) {
    refuse_unknown_variable(name, names(data$means))
  }
  frame <- build_frame(terms, summary_frame(data))
  design <- new_design(attr(frame, "terms"), frame)
  used <- c(names(design$columns), names(frame)[1])
  products <- data$correlations[used, used] * outer(data$sds[used], data$sds[used]) * (data$n - 1)
  moments <- new_moments(data$n, data$means[used], products)
  list(frame = frame, design = design, moments = moments, source = "summary")
}
