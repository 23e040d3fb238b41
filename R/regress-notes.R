# The footnotes that a regression's tables share.

# What every table says about the outcome and about how the cases were used.
context_notes <- function(report, outcome = TRUE, subset = "Selecting only cases") {
  lapply(c(
    if (outcome) paste("Dependent Variable:", outcome_label(report)),
    if (report$constant == 0 && outcome) "Linear Regression through the Origin",
    if ("(weights)" %in% names(report$frame)) {
      paste(
        "Weighted Least Squares Regression - Weighted by", argument_label(report$frame, "(weights)")
      )
    },
    if (!is.null(subset_text(report))) paste(subset, subset_text(report)),
    centring_sentence(report)
  ), footnote)
}

centring_sentence <- function(report) {
  centres <- attr(report$frame, "centres")
  if (length(centres) > 0) {
    labels <- variable_labels(report$frame, names(centres))
    means <- format_numbers(centres, 2, "adaptive", leading_zero = TRUE)
    sprintf("The mean was subtracted from %s.", enumerate(sprintf("%s (%s)", labels, means)))
  }
}

# How the cases were selected, apart from a split's group, which its tables name already.
subset_text <- function(report) {
  call <- report$fit$call
  # In format 1, a group's call has its rows as a subset that the user never gave.
  if (is.numeric(call$subset) && is.null(attr(report$frame, "subset"))) {
    return(NULL)
  }
  if (is.null(call$group)) {
    return(subset_phrase(call$subset))
  }
  subset_phrase(all_of(setdiff(conjuncts(call$subset), conjuncts(call$group))))
}

outcome_label <- function(report) {
  paste0(report$labels$outcome, if (!is.null(report$fit$offset)) ", less the offset")
}

# A "Predictors:" footnote on one row for each model. A long path lists only what each step changed.
predictor_notes <- function(report, column, rows, models = seq_along(report$columns),
                            heading = "Predictors:") {
  if (length(models) > most_detailed_models) {
    return(list(remark("The predictors of each model are in Variables Entered/Removed.")))
  }
  Map(function(model, rows) {
    labels <- c(
      if (report$constant == 1) "(Constant)",
      report$labels$terms[terms_of_columns(report, report$columns[[model]])]
    )
    footnote(paste(heading, if (length(labels) > 0) list_labels(labels) else "none"), column, rows)
  }, models, rows)
}

# Why some models have no tests.
untestable_notes <- function(report, models = seq_along(report$columns)) {
  df <- report$df[models]
  list(
    if (any(df <= 0)) {
      remark("There are as many coefficients as cases, so nothing is left to test them against.")
    },
    if (any(df > 0 & report$steps$sse[models] == 0)) {
      remark("The fit is perfect, so there is no error to test against and the tests are blank.")
    }
  )
}

selection_note <- function(report) {
  if (selects(report$plan)) {
    remark("The terms were chosen and tested on the same data, so these p values are too small.")
  }
}

wald_note <- function(report, column, f) {
  note <- robust_note(report, column, "These Wald tests")
  if (!is.null(note) && anyNA(f)) {
    note$text <- paste(note$text, "One is blank if that is singular, as with too few clusters.")
  }
  note
}

enough_clusters <- 30

robust_note <- function(report, column, what) {
  vcov <- report$vcov
  if (is.null(vcov)) {
    return(NULL)
  }
  source <- if (is.character(vcov)) {
    paste("the robust", vcov, "covariance")
  } else if (inherits(vcov, "formula")) {
    counts <- vapply(report$clusters, nlevels, 0L)
    clusters <- sprintf("%s (%s clusters)", attr(terms(vcov), "term.labels"), format_count(counts))
    paste("the covariance clustered by", enumerate(clusters))
  } else {
    "the covariance that was given"
  }
  only <- if (is.matrix(vcov) && length(report$columns) > 1) ", in the final model only"
  few <- if (inherits(vcov, "formula") && min(counts) < enough_clusters) {
    " With so few clusters, p values are too small and intervals too narrow."
  }
  footnote(paste0(what, " use ", source, only, ".", few), column)
}

# Says what each factor's coefficients compare.
coding_notes <- function(report, rows) {
  design <- report$design
  term <- c(NA, design$assign)[rows$column + 1]
  lapply(names(Filter(Negate(is.null), design$contrasts)), function(name) {
    levels <- design$levels[[name]]
    contrasted <- vapply(design$pieces, function(pieces) {
      name %in% names(pieces) && !identical(pieces[[name]], levels)
    }, NA)
    own <- which(term %in% which(contrasted))
    footnote(describe_coding(report, name), "term", own[!duplicated(rows$model[own])])
  })
}

# A number with a label for each value is a dichotomy, or may be meant as categories.
coded_number_notes <- function(report, rows, advice = TRUE) {
  lapply(intersect(names(attr(report$frame, "dictionary")), rows$term), function(name) {
    codes <- labelled_codes(report$frame, name)
    label <- variable_labels(report$frame, name)
    text <- if (length(codes) == 2) {
      sprintf("%s is coded %s.", label, toString(paste(codes, "=", names(codes))))
    } else {
      paste0(label, " is taken as a score.", if (advice) paste("", factor_advice))
    }
    if (length(codes) > 1) footnote(text, "term", which(rows$term == name))
  })
}

factor_advice <- "If its values are unordered categories, use factor()."

# Advice has no place in text that may be published.
caution_about_codes <- function(report) {
  for (name in intersect(names(attr(report$frame, "dictionary")), report$design$names)) {
    if (length(labelled_codes(report$frame, name)) > 2) {
      caution("`{name}` has a label for each value, but is taken as a score. {factor_advice}")
    }
  }
}

describe_coding <- function(report, name) {
  label <- variable_labels(report$frame, name)
  reference <- reference_level(report, name)
  if (!is.null(reference)) {
    return(sprintf("The reference level of %s is %s.", label, reference))
  }
  scheme <- report$design$contrasts[[name]]
  kinds <- c(contr.poly = "polynomial", contr.sum = "deviation", contr.helmert = "Helmert")
  kind <- if (is.character(scheme) && scheme %in% names(kinds)) kinds[[scheme]] else "its own"
  sprintf("%s is coded by %s contrasts.", label, kind)
}

left_out_note <- function(report) {
  aliased <- names(which(is.na(report$fit$coefficients)))
  if (length(aliased) > 0) {
    labels <- report$labels$columns[match(aliased, report$names)]
    remark(paste0("Redundant or constant, and so left out: ", enumerate(labels), "."))
  }
}

most_detailed_models <- 12

regression_name <- function(report, family = NULL) {
  methods <- intersect(block_methods(report$plan), selection_methods)
  kind <- if (length(methods) > 0) {
    capitalise(methods[1])
  } else if (length(report$columns) > 1) {
    "Hierarchical"
  } else if (is.null(family)) {
    if (length(report$columns[[1]]) > 1) "Multiple" else "Linear"
  }
  paste(c(kind, family, "Regression"), collapse = " ")
}

# A report whose labels suit APA style.
apa_regression <- function(fit, level, vcov, models, labels = NULL) {
  check_fit(fit)
  apa_view(fit, level, vcov, models, labels)
}

apa_view <- function(fit, level, vcov, models, labels) {
  report <- new_report(fit,
    level = level, vcov = vcov, models = models, times = paste0(" ", sign_of("times"), " "),
    frame = in_words(whole_frame(fit), labels)
  )
  caution_about_codes(report)
  report
}

# A report of the final model alone, for tables or `in_words` for a write-up.
final_report <- function(fit, level, vcov, labels = NULL, in_words = FALSE) {
  if (in_words) {
    return(apa_regression(fit, level, vcov, "last", labels))
  }
  check_fit(fit)
  new_report(fit, level = level, vcov = vcov, models = "last")
}
