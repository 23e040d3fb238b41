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

check_no_vcov <- function(..., vcov = NULL) {
  if (!is.null(vcov)) {
    refuse(
      "`vcov` works for a regression's summary(), output_tables(), apa_table() and apa_report()."
    )
  }
}

# A model's `columns`, estimates `b` and the user's `covariance` of them. NULL where the usual one
# applies: with no `vcov`, or with a matrix, which can only belong to the final model.
robust_model <- function(report, model) {
  vcov <- report$vcov
  last <- model == length(report$columns)
  if (is.null(vcov) || is.matrix(vcov) && !last || is.na(report$error[model])) {
    return(NULL)
  }
  key <- paste0("robust_", model)
  if (is.null(report[[key]])) {
    terms <- terms_of_columns(report, report$columns[[model]])
    fit <- if (last) report$fit else suppressWarnings(refit(report$fit, terms = terms))
    b <- estimated_coefficients(fit)
    covariance <- explain_errors(evaluate_vcov(vcov, fit), "`vcov` failed")
    report[[key]] <- list(
      columns = fit$plumbline$solution$columns, b = b,
      covariance = match_covariance(covariance, names(b))
    )
  }
  report[[key]]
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

# The covariance of some of a model's coefficients; `usual` unless the user gave another.
coefficient_covariances <- function(report, model, rows, columns, usual) {
  robust <- robust_model(report, model)
  if (is.null(robust)) {
    return(usual)
  }
  robust$covariance[cbind(match(rows, robust$columns), match(columns, robust$columns))]
}

# F tests that each set of columns adds nothing to its model: by sums of squares, or by Wald's
# method with the user's covariance.
test_columns <- function(report, models, sets, ss) {
  df <- lengths(sets)
  for (i in which(df > 0 & !is.null(report$vcov))) {
    robust <- robust_model(report, models[i])
    if (is.null(robust)) next
    own <- match(sets[[i]], robust$columns)
    wald <- wald_statistic(robust$b[own], robust$covariance[own, own, drop = FALSE])
    ss[i] <- wald * report$error[models[i]]
  }
  f_test(ss, df, report$error[models], report$df[models])
}

# NA if the covariance is singular, as it is when there are fewer clusters than coefficients.
wald_statistic <- function(b, covariance) {
  se <- sqrt(diag(covariance))
  correlations <- covariance / outer(se, se)
  if (any(se == 0) || rcond(correlations) < 1e-11) NA else sum(b / se * solve(correlations, b / se))
}

wald_note <- function(report, column, f) {
  note <- robust_note(report, column, "These Wald tests")
  if (!is.null(note) && anyNA(f)) {
    note$text <- paste(note$text, "One is blank if that is singular, as with too few clusters.")
  }
  note
}

robust_note <- function(report, column, what) {
  vcov <- report$vcov
  if (is.null(vcov)) {
    return(NULL)
  }
  source <- if (is.character(vcov)) {
    paste("the robust", vcov, "covariance")
  } else if (inherits(vcov, "formula")) {
    counts <- vapply(case_clusters(report$fit, vcov, "vcov"), nlevels, 0L)
    clusters <- sprintf("%s (%s clusters)", attr(terms(vcov), "term.labels"), format_count(counts))
    paste("the covariance clustered by", enumerate(clusters))
  } else {
    "the covariance that was given"
  }
  only <- if (is.matrix(vcov) && length(report$columns) > 1) ", in the final model only"
  footnote(paste0(what, " use ", source, only, "."), column)
}
