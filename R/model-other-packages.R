# Methods for other packages' generics, registered when those packages load.

#' @exportS3Method sandwich::bread
bread.plumbline <- function(x, ...) unscaled_covariance(x) * nobs(x)

# A coefficient with no finite estimate is left blank.
#' @exportS3Method broom::tidy
tidy.plumbline_logistic <- function(x, ...) { # nolint: object_name_linter.
  table <- by_broom("tidy", x, ...)
  table[table$term %in% unbounded_coefficients(x), -1] <- NA_real_
  table
}

#' @exportS3Method broom::tidy
tidy.plumbline <- function(x, conf.int = FALSE, conf.level = 0.95,
                           exponentiate = FALSE, ...) {
  terms <- names(x$coefficients)
  estimates <- summary(x)$coefficients
  estimates <- estimates[match(terms, rownames(estimates)), , drop = FALSE]
  if (conf.int) estimates <- cbind(estimates, confint(x, level = conf.level))
  if (exponentiate) estimates[, -(2:4)] <- exp(estimates[, -(2:4)])
  names <- c("estimate", "std.error", "statistic", "p.value", "conf.low", "conf.high")
  dimnames(estimates) <- list(NULL, names[seq_len(ncol(estimates))])
  tibble::as_tibble(data.frame(term = terms, estimates))
}

#' @rawNamespace S3method(broom::glance, plumbline_logistic, glance.plumbline)
#' @exportS3Method broom::glance
glance.plumbline <- function(x, ...) by_broom("glance", x, ...)

#' @rawNamespace S3method(broom::augment, plumbline_logistic, augment.plumbline)
#' @exportS3Method broom::augment
augment.plumbline <- function(x, ...) by_broom("augment", x, ...)

# broom's own method, on the fit itself, so that it calls our methods and forces no QR. It warns of
# every subclass.
by_broom <- function(verb, x, ...) {
  check_is_lm(x)
  method <- utils::getS3method(verb, class(x)[2], envir = asNamespace("broom"))
  withCallingHandlers(method(x, ...), warning = function(warning) {
    if (grepl("not maintained by", conditionMessage(warning))) invokeRestart("muffleWarning")
  })
}

# nolint start: object_name_linter.
# insight, which marginaleffects, ggeffects and modelsummary stand on, goes by the first class, and
# finds the cases from the call without knowing `complete` or declared missing codes.

#' @rawNamespace S3method(insight::get_data, plumbline_logistic, get_data.plumbline)
#' @exportS3Method insight::get_data
get_data.plumbline <- function(x, ...) {
  if (inherits(x, "lm")) insight::get_data(as_lm(x), ...) else NextMethod()
}

#' @rawNamespace S3method(insight::get_predicted, plumbline_logistic, get_predicted.plumbline)
#' @exportS3Method insight::get_predicted
get_predicted.plumbline <- function(x, ...) insight::get_predicted(as_lm(x), ...)

# emmeans would take a centred model frame for the raw data.
#' @rawNamespace S3method(emmeans::recover_data, plumbline_logistic, recover_data.plumbline)
#' @exportS3Method emmeans::recover_data
recover_data.plumbline <- function(object, ...) {
  plain <- as_lm(object)
  plain$call$formula[[2]] <- object$terms[[2]] # It would take factor() for a transformation.
  if (length(attr(whole_frame(object), "centres")) > 0) plain$model <- NULL
  emmeans::recover_data(plain, ...)
}

#' @exportS3Method insight::find_statistic
find_statistic.plumbline <- function(x, ...) "t-statistic"

#' @exportS3Method insight::find_statistic
find_statistic.plumbline_logistic <- function(x, ...) "z-statistic"
# nolint end

# emmeans keeps the triangle of the QR, which the moments give as well as the rows would.
#' @exportS3Method emmeans::emm_basis
emm_basis.plumbline <- function(object, ...) { # nolint: object_name_linter.
  check_is_lm(object)
  if (object$rank > 0 && !anyNA(object$coefficients)) {
    whitening <- core_whitening(object$plumbline$moments, object$plumbline$solution$columns)
    triangle <- backsolve(whitening, diag(object$rank))
    object$qr <- qr(`colnames<-`(triangle, names(object$coefficients)), tol = 0)
  }
  utils::getS3method("emm_basis", "lm", envir = asNamespace("emmeans"))(object, ...)
}
