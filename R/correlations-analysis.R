most_correlated_variables <- 1000

#' Correlations, and partial and part correlations
#'
#' Pearson's r, Spearman's rho or Kendall's tau-b for each pair of variables, as SPSS's
#' `CORRELATIONS`, `NONPAR CORR` and `PARTIAL CORR` give them.
#'
#' [output_tables()] gives `descriptives` and `correlations`. The second has, for each `term` `with`
#' each other, `r`, `p`, `p_one_tailed`, `n`, `df`, `sscp` (the cross-product) and `covariance`.
#' Its limits `lower` and `upper`, which `"ci"` prints, are by Fisher's z, with Fieller, Hartley and
#' Pearson's standard errors for ranks.
#' Printing shows r, its two-tailed p and N; [summary()] shows all. As `statistics`, `"xprod"` adds
#' the cross-products and covariances to the printed table, and `"one_tailed"` the one-tailed p.
#' `plot()` draws the scatterplot matrix, or for two variables the second against the first. That
#' takes `groups`, a value for each row of the data, and a `line` for the `"total"` or `"groups"`.
#'
#' A partial correlation takes the controls out of both variables. A part correlation takes them out
#' of `with` (the column) and leaves `term` (the row) whole, so read the outcome's row. There may be
#' up to 1,000 variables.
#'
#' @param formula The variables, as in `~ a + b + c`, or `~ .` for all that are numeric.
#' @param data A data frame. Labels and declared missing codes are honoured.
#' @param control A formula of the variables to hold constant, which may be factors.
#' @param type With `control`: `"partial"` or `"part"`.
#' @param missing `"pairwise"` or `"listwise"`. With `control` it is always listwise.
#' @param method `"pearson"`, `"spearman"` or `"kendall"`. Only the first takes `control`.
#' @inheritParams regress
#' @return An object of class `plumbline_correlations`, which prints its table.
#' @examples
#' correlation_table(~ Ozone + Wind + Temp, airquality)
#' correlation_table(~ mpg + hp, mtcars, control = ~wt, type = "part")
#' @export
correlation_table <- function(formula, data = NULL, control = NULL, type = c("partial", "part"),
                              missing = if (is.null(control)) "pairwise" else "listwise",
                              subset, frequencies, by = NULL, method = "pearson") {
  call <- spelt_out(match.call())
  check_data(data)
  check_choice(method, c("pearson", "spearman", "kendall"))
  if (method != "pearson" && !is.null(control)) refuse("Only Pearson's r takes `control`.")
  type <- check_choice(type[1], c("partial", "part"), name = "type")
  check_choice(missing, c(if (is.null(control)) "pairwise", "listwise"))
  if (is.null(control) && type == "part") refuse("A part correlation needs `control`, as in ~ age.")
  named <- named_in_call(call, by)
  variables <- listed_variables(formula, data, c(all.vars(control), named), numeric = TRUE)
  controls <- if (!is.null(control)) {
    listed_variables(control, data, c(all.vars(formula), named), "control")
  }
  if (length(variables) < 2 || length(variables) > most_correlated_variables) {
    refuse(
      "Correlations take from 2 to {most_correlated_variables} variables, not {length(variables)}."
    )
  }
  names <- variable_names(variables)
  both <- intersect(names, variable_names(controls))
  if (length(both) > 0) refuse("`{both[1]}` is both a variable and a control. It can be only one.")
  source <- analysis_source(c(variables, controls), data, call, environment(formula), by)
  run_analysis(source, by, function(frame) {
    frame <- usable_cases(frame, if (missing == "listwise") names(frame))
    result <- if (method != "pearson") {
      list(
        type = method, pairs = rank_pairs(frame, numeric_columns(frame, names), method),
        controls = 0
      )
    } else if (is.null(control)) {
      pearson_correlations(frame, names)
    } else {
      partial_correlations(drop_unused_levels(frame), names, type)
    }
    new_result(
      c(list(frame = secure_frame(frame), names = names), result), "plumbline_correlations"
    )
  })
}

#' @rawNamespace S3method(analysis_of, plumbline_correlations, correlations_methods)
correlations_methods <- function(x) {
  new_analysis(
    "correlations", tables_of_correlations, correlations_apa_table, correlations_sentences,
    correlations_plot,
    main = "correlations"
  )
}

pearson_correlations <- function(frame, names) {
  pairs <- pairwise_statistics(frame, numeric_columns(frame, names))
  list(type = "pearson", pairs = pairs, controls = 0)
}

partial_correlations <- function(frame, names, type) {
  columns <- numeric_columns(frame, names)
  design <- new_design(attr(frame, "terms"), frame)
  controls <- design$columns[design$assign > length(names)]
  moments <- core_moments(c(controls, columns), row_weights(frame), precise = TRUE) %||%
    refuse_not_finite(frame)
  moments$n <- count_cases(frame)
  partial <- core_partial_products(moments, length(controls))
  own <- length(controls) + seq_along(names)
  left <- diag(partial$products)
  size <- length(names)
  pairs <- new_pairs(
    matrix(moments$n, size, size), moments$means[own], partial$products, matrix(left, size, size),
    moments$weight
  )
  pairs$partial <- pairs$r
  if (type == "part") {
    pairs$r <- pairs$r * sqrt(left / moment_squares(moments)[own])
    diag(pairs$r) <- NA
  }
  list(type = type, pairs = pairs, controls = partial$controls)
}
