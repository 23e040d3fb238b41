#' @rawNamespace S3method(plot, plumbline_result, plot_result)
#' @rawNamespace S3method(plot, plumbline_split, plot_result)
#' @rawNamespace S3method(plot, plumbline_summary, plot_result)
plot_result <- function(x, y, ...) {
  invisible(ask_result(x, "plot", c(if (!missing(y)) list(which = y), list(...))))
}

#' @export
plot.plumbline_table <- function(x, ...) if (has_layout(x)) plot_result(x, ...) else NextMethod()
