# Printing and summarising any result.

#' @export
print.plumbline_table <- function(x, width = getOption("width"), ...) {
  if (has_layout(x)) {
    writeLines(render_console(lay_out(x, most_console_rows, most_console_columns), width))
  } else {
    print(as.data.frame(x), ...)
  }
  invisible(x)
}

most_console_rows <- 1000

most_console_columns <- 60

#' @export
print.plumbline_tables <- function(x, ...) {
  for (table in x) {
    print(table, ...)
    cat("\n")
  }
  invisible(x)
}

#' @export
print.plumbline_text <- function(x, width = getOption("width"), ...) {
  writeLines(render_paragraphs(unlist(paragraphs_of(as.vector(x))), width))
  invisible(x)
}

#' @rawNamespace S3method(print, plumbline, print_result)
#' @rawNamespace S3method(print, plumbline_logistic, print_result)
#' @rawNamespace S3method(print, plumbline_result, print_result)
#' @rawNamespace S3method(print, plumbline_split, print_result)
#' @rawNamespace S3method(print, plumbline_summary, print_result)
print_result <- function(x, ...) {
  check_no_vcov(...)
  misplaced <- intersect(...names(), c("statistics", "level", "outliers", "models"))
  if (length(misplaced) > 0) refuse("`{misplaced[1]}` works for summary() and output_tables().")
  print(result_tables(x, view = "print"), ...)
  invisible(x)
}

#' @rawNamespace S3method(summary, plumbline_result, summarise_result)
#' @rawNamespace S3method(summary, plumbline_split, summarise_result)
summarise_result <- function(object, statistics = NULL, ...) {
  result_tables(
    object, c(if (!is.null(statistics)) list(statistics = statistics), list(...)), "summary"
  )
}
