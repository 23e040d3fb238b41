#' Crosstabulation
#'
#' Counts the cases in each pair of categories and tests their association, as SPSS's CROSSTABS
#' does. Weighted counts are rounded in each cell. A 2 by 2 table also has Yates's correction and
#' Fisher's test, and its phi has a sign. The write-up gives Fisher's test there if some expected
#' count is under 5. Each variable may have up to 100 values.
#'
#' @param formula `~ rows + columns`, and then any layers. Each layer has its tests, and so has
#'   their total.
#' @inheritParams descriptive_table
#' @return A result with the tables `cases`, `cells`, `tests` and `measures`. Printing shows counts
#'   and row percentages; [output_tables()] also takes any of `"n"`, `"expected"`, `"row_percent"`,
#'   `"column_percent"`, `"total_percent"`, `"residual"`, `"standardized"` and `"adjusted"`.
#'   `plot()` draws clustered bars.
#' @examples
#' result <- cross_table(~ cyl + am, mtcars)
#' result
#' apa_report(result)
#' @export
cross_table <- function(formula, data = NULL, subset, frequencies, by = NULL) {
  call <- spelt_out(match.call())
  check_data(data)
  variables <- listed_variables(formula, data, named_in_call(call, by))
  if (length(variables) < 2) refuse("`formula` needs two variables, as in ~ rows + columns.")
  source <- analysis_source(variables, data, call, environment(formula), by)
  run_analysis(source, by, function(frame) new_crosstab(frame, variable_names(variables)))
}

most_crossed_values <- 100

# The last of the `layers` is the total. Each has its `value`, `label` and `counts`.
new_crosstab <- function(frame, names) {
  total <- count_cases(usable_cases(frame, NULL))
  frame <- usable_cases(frame)
  check_single_columns(frame, names)
  for (own in list(names[1], names[2], names[-(1:2)])) {
    check_few_cells(frame, own, most_crossed_values)
  }
  counts <- row_counts(frame)
  values <- lapply(.subset(frame, names[1:2]), function(own) tally(own, counts)$values)
  sizes <- lengths(values, FALSE)
  places <- Map(match, .subset(frame, names[1:2]), values)
  ids <- places[[1]] + sizes[1] * (places[[2]] - 1L)
  layers <- lapply(frame_cells(frame, names[-(1:2)]), function(cell) {
    counted <- floor(count_by(ids[cell$rows], prod(sizes), counts[cell$rows]) + 0.5)
    list(
      value = cell_name(cell$values), label = cell_name(cell$labels),
      counts = matrix(counted, sizes[1])
    )
  })
  if (length(names) > 2) {
    all <- Reduce(`+`, lapply(layers, `[[`, "counts"))
    layers <- c(layers, list(list(value = "Total", label = "Total", counts = all)))
  }
  new_result(class = "plumbline_crosstab", list(
    frame = secure_frame(frame), names = names, values = values, layers = layers, total = total
  ))
}

#' @rawNamespace S3method(analysis_of, plumbline_crosstab, crosstab_methods)
crosstab_methods <- function(x) {
  new_analysis(
    "a crosstabulation", crosstab_tables, crosstab_apa_table, crosstab_sentences, crosstab_plot,
    "tests"
  )
}
