# What a factorial ANOVA was asked for, with its `report`, and a probe for each of its `factors`.
study_factorial <- function(x, level = usual_level, vcov = NULL, labels = NULL, in_words = FALSE) {
  study <- attr(x, "factorial")
  study$report <- final_report(x, level, vcov %||% study$vcov, labels, in_words)
  expressions <- attr(study$report$frame, "expressions")[factor_names(x)]
  study$factors <- lapply(expressions, function(expression) {
    probe <- with_probe_values(new_probe(study$report, expression), study$report, "sd")
    # Its key in a table is the variable's own name.
    replace(probe, "name", if (makes_factor(expression)) all.vars(expression)[1] else probe$name)
  })
  study
}

# What oneway_anova() would hold for an `outcome` and some `groups` of the model's cases.
as_oneway <- function(report, groups, name = "(cell)", outcome = frame_outcome(report$frame)) {
  own <- check_unchanged(report$frame)
  frame <- setNames(list(outcome, groups), c(names(own)[1], name))
  frame[["(frequencies)"]] <- row_counts(own)
  frame <- list2DF(frame)
  kept <- c("expressions", "dictionary", "spoken")
  attributes(frame)[kept] <- attributes(own)[kept]
  list(frame = frame, groups = summarise_levels(frame))
}

level_codes <- function(probe) {
  if (is.factor(probe$values)) probe$values else factor(probe$values, probe$levels)
}

# The cells of some factors as one factor, the first changing slowest, and with no empty cell. Its
# levels are the cells' places among all that there could be.
cell_factor <- function(probes, size) {
  cells <- rep(1L, size)
  for (probe in probes) cells <- (cells - 1) * length(probe$levels) + as.integer(level_codes(probe))
  as_groups(cells)
}

# The model's error tests the observed means of one factor.
post_hoc_oneway <- function(study, name) {
  report <- check_usual_errors(study$report)
  x <- as_oneway(report, level_codes(study$factors[[name]]), name)
  attr(x$groups, "error") <- list(
    error = utils::tail(report$error, 1), df2 = report$fit$df.residual
  )
  c(x, list(post_hoc = study$post_hoc[[name]]))
}

check_usual_errors <- function(report) {
  if (!is.null(report$vcov)) {
    refuse("Post hoc tests have no robust form. For that, compare with adjusted_means().")
  }
  report
}

# With covariates, it is the residuals whose spread should be equal.
cells_oneway <- function(study) {
  report <- study$report
  cells <- cell_factor(study$factors, nrow(report$frame))
  if (length(covariate_names(report$fit)) == 0 && is.null(report$fit$weights)) {
    return(as_oneway(report, cells))
  }
  residuals <- sample_statistics(report$fit, "wresid")$wresid
  x <- as_oneway(report, cells, outcome = residuals)
  x$groups$mean[] <- 0
  c(x, list(of_residuals = TRUE))
}

planned_weights <- function(study) {
  Map(function(given, probe) {
    if (is.character(given)) {
      contrast_weights(given, probe$level_labels)
    } else {
      as_contrast_matrix(given, list(level = probe$levels, label = probe$level_labels))
    }
  }, study$contrasts, study$factors[names(study$contrasts)])
}

# For each factor that has contrasts, their rows.
planned_rows <- function(study) {
  Map(function(weights, probe) {
    weights %*% rows_at(study$report, list(probe), list(diag(ncol(weights))))
  }, planned_weights(study), study$factors[names(study$contrasts)])
}
