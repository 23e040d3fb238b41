# Times plumbline beside its peers, in one process. See run.R.

simulate <- function(rows, predictors, active = predictors) {
  x <- matrix(rnorm(rows * predictors), rows, dimnames = list(NULL, paste0("x", 1:predictors)))
  slopes <- c(runif(active, 0.1, 0.5), numeric(predictors - active))
  data.frame(y = drop(x %*% slopes) + rnorm(rows), x)
}

# The median time of a call, over at least three runs and about a second.
milliseconds <- function(call, env) {
  times <- numeric()
  gc()
  while (length(times) < 3 || sum(times) < 1 && length(times) < 2000) {
    start <- bench::hires_time()
    eval(call, env)
    times <- c(times, bench::hires_time() - start)
  }
  1000 * median(times)
}

# `ours` against the fastest of the peers, which are named by their package and function.
race <- function(job, target, ours, ...) {
  env <- parent.frame()
  peers <- as.list(substitute(list(...)))[-1]
  installed <- vapply(sub("::.*| .*", "", names(peers)), requireNamespace, NA, quietly = TRUE)
  own <- milliseconds(substitute(ours), env)
  times <- vapply(peers[installed], milliseconds, 0, env)
  ratio <- min(times) / own
  cat(sprintf("\n%s\n  %-44s %10.2f ms\n", job, "plumbline", own))
  cat(sprintf("  %-44s %10.2f ms\n", names(times), times), sep = "")
  cat(sprintf("  %-44s not installed\n", names(peers)[!installed]), sep = "")
  verdict <- sprintf("; target %.3gx: %s", target, if (isTRUE(ratio >= target)) "met" else "MISSED")
  cat(sprintf("  %.3gx the fastest peer%s\n", ratio, if (is.na(target)) "" else verdict))
}

# `under` is any target, in milliseconds.
report_time <- function(job, call, under = NA) {
  own <- milliseconds(substitute(call), parent.frame())
  verdict <- sprintf("; target %s ms: %s", under, if (isTRUE(own < under)) "met" else "MISSED")
  cat(
    sprintf("\n%s\n  %-44s %10.2f ms%s\n", job, "plumbline", own, if (is.na(under)) "" else verdict)
  )
}

# The most that R's heap grows while `code` runs.
peak_megabytes <- function(code) {
  before <- sum(gc(reset = TRUE)[, 2])
  force(code)
  after <- gc()
  sum(after[, ncol(after)]) - before
}

quietly <- function(code) invisible(utils::capture.output(code))
