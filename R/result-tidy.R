broom_names <- c(
  b = "estimate", r = "estimate", se = "std.error", f = "statistic", p = "p.value",
  lower = "conf.low", upper = "conf.high", source = "term", ss = "sumsq", ms = "meansq"
)

# A result's main table, under the names that broom gives such columns.
#' @rawNamespace S3method(broom::tidy, plumbline_result, tidy_result)
#' @rawNamespace S3method(broom::tidy, plumbline_table, tidy_result)
tidy_result <- function(x, conf.int = TRUE, conf.level = NULL, ...) {
  tables <- output_tables(x, level = conf.level, ...)
  main <- as.data.frame(tables[[analysis_of(open_result(x))$main]] %||% tables[[1]])
  known <- names(main) %in% names(broom_names)
  # A table that has both, as one of models does, keeps its own names.
  if (!anyDuplicated(replace(names(main), known, broom_names[names(main)[known]]))) {
    names(main)[known] <- broom_names[names(main)[known]]
  }
  tibble::as_tibble(main)
}

#' @rawNamespace S3method(broom::tidy, plumbline_split, tidy_split)
tidy_split <- function(x, ...) {
  tables <- lapply(x, broom::tidy, ...)
  tibble::as_tibble(with_group_keys(stack_data(tables), x, vapply(tables, nrow, 0L)))
}
