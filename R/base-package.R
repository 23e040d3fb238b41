#' @section Options:
#' * `plumbline.threads`: the most threads to use. The default is the number of cores, up to 8.
#'   Results do not depend on it.
#' * `plumbline.progress`: whether work that takes over two seconds shows its progress. The default
#'   is `interactive()`.
#' * `plumbline.vector_width`: the most doubles in one instruction: 2, 4 (AVX2) or 8 (AVX-512). The
#'   default is the widest that the processor has.
#' @keywords internal
#' @useDynLib plumbline, .registration = TRUE
#' @import stats
#' @importFrom Rcpp sourceCpp
"_PACKAGE"

.onLoad <- function(libname, pkgname) {
  if (is.null(getOption("plumbline.progress"))) options(plumbline.progress = interactive())
}

`%||%` <- function(value, otherwise) if (is.null(value)) otherwise else value
