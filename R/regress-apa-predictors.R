most_reported_predictors <- 10

predictor_sentences <- function(report) {
  rows <- coefficient_statistics(report)
  slopes <- which(rows$column > 0 & !is.na(rows$p))
  if (length(slopes) == 0) {
    return(NULL)
  }
  shown <- sort(utils::head(slopes[order(-abs(rows$t[slopes]))], most_reported_predictors))
  terms <- sort(terms_of_columns(report, rows$column[slopes]))
  entangled <- terms[rowSums(related_terms(report, terms)) > 0]
  rows <- lapply(rows, `[`, shown)
  decimals <- apa_decimals(rows$b, rows$se)
  statistics <- paste(
    stated("B", rows$b, decimals), stated_interval(report$level, rows$lower, rows$upper, decimals),
    paste(sign_of("beta"), "=", format_numbers(rows$beta, 2)),
    stated_t(rows$t, report$df[rows$model], rows$p),
    stated_share(italic("sr"), rows$part_squared, 3),
    sep = ", "
  )
  amounts <- format_numbers(abs(rows$b), decimals, "estimate", leading_zero = TRUE)
  differences <- paste(amounts, "units", ifelse(rows$b > 0, "higher", "lower"))
  claim <- function(i) slope_claim(report, rows$column[i], differences[i], rows$p[i], entangled)
  claims <- vapply(seq_along(shown), claim, "")
  c(
    if (length(shown) < length(slopes)) {
      sprintf("The %d strongest of the %d coefficients follow.", length(shown), length(slopes))
    },
    if (length(terms) > 1) "Each coefficient holds the other predictors constant.",
    paste0(claims, ", ", statistics, "."),
    if (length(entangled) > 0) {
      "A term that is also part of a product or a power cannot be read on its own."
    }
  )
}

# What a coefficient says, in the data's units where it has a plain meaning.
slope_claim <- function(report, column, difference, p, entangled) {
  term <- report$design$assign[column]
  label <- column_labels(report, column)
  pieces <- report$design$pieces[[term]]
  numeric <- is.null(pieces) || identical(unname(pieces), list(""))
  levels <- compared_levels(report, column)
  outcome <- paste("Predicted", report$labels$outcome)
  if (term %in% entangled || !numeric && is.null(levels)) {
    return(sprintf("The coefficient of %s was %s", label, significant_or_not(p)))
  }
  if (is.null(levels)) {
    found <- sprintf("%s was %s for each additional unit of %s", outcome, difference, label)
    return(if (is_significant(p)) found else sprintf("The slope of %s was not significant", label))
  }
  where <- sprintf("where %s was %s", report$labels$terms[term], levels[2])
  if (is_significant(p)) {
    sprintf("%s was %s %s than where it was %s", outcome, difference, where, levels[1])
  } else {
    template <- "%s did not differ significantly between cases %s and where it was %s"
    sprintf(template, outcome, where, levels[1])
  }
}
