sandwich_types <- c("HC0", "HC1", "HC2", "HC3", "HC4", "HC4m", "HC5", "HAC")

check_vcov <- function(vcov, fit) {
  if (is.null(vcov) || is.matrix(vcov) && is.numeric(vcov)) {
    return(invisible())
  }
  if (!is.function(vcov)) {
    if (inherits(vcov, "formula")) {
      check_formula(vcov, 1, "~ school")
    } else {
      check_choice(vcov, sandwich_types)
    }
    need_package("sandwich", "compute robust standard errors")
  }
  if (!inherits(fit, "lm")) {
    refuse(
      "To compute `vcov` takes one complete row for each case, which frequencies, pairwise",
      "deletion, summary data and databases do not give. It may still be a matrix."
    )
  }
}

# The user's covariance of a model's coefficients, in the order of its columns. NULL where the usual
# one applies: a matrix can only belong to the final model, which is the fit's own and has no
# `terms`.
given_covariance <- function(fit, vcov, terms = NULL) {
  if (is.null(vcov) || is.matrix(vcov) && !is.null(terms)) {
    return(NULL)
  }
  if (!is.null(terms)) fit <- suppressWarnings(refit(fit, terms = terms))
  covariance <- explain_errors(evaluate_vcov(vcov, fit), "`vcov` failed")
  match_covariance(covariance, names(estimated_coefficients(fit)))
}

evaluate_vcov <- function(vcov, fit) {
  if (is.matrix(vcov)) {
    vcov
  } else if (is.function(vcov)) {
    vcov(as_lm(fit))
  } else if (inherits(vcov, "formula")) {
    sandwich::vcovCL(fit, list2DF(case_clusters(fit, vcov, "vcov")), type = "HC1")
  } else if (vcov == "HAC") {
    sandwich::vcovHAC(fit)
  } else {
    suppressWarnings(sandwich::vcovHC(fit, type = vcov)) # What it warns of, we then refuse.
  }
}

match_covariance <- function(covariance, names) {
  if (is.matrix(covariance) && all(names %in% rownames(covariance)) &&
    all(names %in% colnames(covariance))) {
    covariance <- covariance[names, names, drop = FALSE]
  } else if (!identical(dim(covariance), rep(length(names), 2)) || !is.null(rownames(covariance))) {
    refuse("`vcov` must give a matrix with a row and a column for each of {enumerate(names)}.")
  }
  if (!all(is.finite(covariance)) || any(diag(covariance) < 0)) {
    refuse(
      "`vcov` gave variances that are missing or negative. A case with a leverage of 1 does that",
      "to HC2 and above; try \"HC1\"."
    )
  }
  covariance
}
