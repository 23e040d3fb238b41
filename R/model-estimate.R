# From a frame or a sample to a fit.

fit_frame <- function(frame, plan, settings, call) {
  fit_sample(linear_sample(frame, settings), plan, settings, call)
}

linear_sample <- function(frame, settings) {
  check_numeric(.subset2(frame, 1), names(frame)[1], "The outcome")
  take_sample(frame, settings)
}

fit_sample <- function(sample, plan, settings, call) {
  finish_fit(follow_plan(sample, plan, settings), plan, settings, call)
}

finish_fit <- function(sample, plan, settings, call) {
  fit <- new_fit(sample, plan, settings, call)
  report_left_out_columns(fit)
  fit
}

report_left_out_columns <- function(fit) {
  state <- fit$plumbline
  refused <- unlist(state$steps$refused)
  refused <- state$design$names[unique(refused[!refused %in% state$solution$columns])]
  if (length(refused) == 0) {
    return(invisible())
  }
  by_default <- is.null(state$settings$tolerance) && !"backward" %in% block_methods(state$plan)
  problem <- c(
    "{enumerate(refused)} {cli::qty(length(refused))}{?is/are} left out",
    if (by_default) "as constant, or redundant given the other terms." else "for low tolerance."
  )
  if (isFALSE(state$settings$singular.ok)) refuse(problem, "`singular.ok = FALSE` forbids that.")
  caution(problem, class = "plumbline_redundant")
}
