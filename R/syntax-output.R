# Showing and writing what syntax gave.

#' @export
print.plumbline_syntax <- function(x, ...) {
  for (procedure in x$output) show_procedure(procedure)
  invisible(x)
}

# A procedure has a `title`, and `tables` and `plots` or else a `note` of why it was skipped.
add_output <- function(session, procedure) {
  class(procedure) <- "plumbline_procedure"
  session$output[[length(session$output) + 1]] <- procedure
  if (!session$quiet) show_procedure(procedure)
}

show_procedure <- function(procedure) {
  if (is.null(procedure$note)) print(procedure$tables) else writeLines(c(procedure$note, ""))
  if (length(procedure$plots) == 0) {
    return(invisible())
  }
  if (interactive() || grDevices::dev.cur() > 1) {
    draw_procedure_plots(procedure)
  } else {
    mention("No graphics device is open, so the plots are not drawn. write_output() includes them.")
  }
}

draw_procedure_plots <- function(procedure) {
  for (call in procedure$plots) {
    tryCatch(eval(call, procedure$scope, topenv()), plumbline_error = function(error) {
      caution("A plot is skipped. {conditionMessage(error)}")
    })
  }
}

#' @rawNamespace S3method(as_blocks, plumbline_syntax, syntax_blocks)
syntax_blocks <- function(x, options) {
  unlist(recursive = FALSE, lapply(x$output, function(procedure) {
    c(
      new_block("heading", text = procedure$title),
      as_blocks(procedure$note %||% procedure$tables, options),
      if (!is.null(options$pictures)) options$pictures(function() draw_procedure_plots(procedure))
    )
  }))
}
