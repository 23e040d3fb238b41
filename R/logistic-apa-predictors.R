# Each predictor of the final model, as a change in the odds.
odds_sentences <- function(report, digits) {
  all <- logit_coefficients(report, length(report$columns))
  slopes <- which(all$column > 0 & !is.na(all$p))
  shown <- sort(utils::head(slopes[order(-all$wald[slopes])], most_reported_predictors))
  terms <- sort(unique(all$number[!is.na(all$number)]))
  if (length(shown) == 0) {
    return(separation_sentences(report))
  }
  entangled <- terms[rowSums(related_terms(report, terms)) > 0]
  rows <- name_slopes(report, lapply(all, `[`, shown), entangled)
  decimals <- digits %||% ratio_decimals(rows)
  rows$ratio <- format_numbers(rows$odds_ratio, decimals, leading_zero = TRUE)
  rows$found <- is_significant(rows$p, report$level)
  # A product's is a ratio of ratios, and with no constant a level's is its own odds.
  of_product <- attr(report$plan$terms, "order")[rows$term] > 1
  is_ratio <- !of_product & (report$constant == 1 | rows$per_unit)
  rows$statistics <- paste(
    stated(ifelse(is_ratio, "OR", "Exp(B)"), rows$odds_ratio, decimals),
    stated_interval(report$level, rows$lower, rows$upper, decimals),
    paste("Wald", stated_chi_squared(rows$wald, 1, rows$p)),
    sep = ", "
  )
  of_term <- function(term) {
    own <- which(rows$term == term)
    claims <- vapply(own, function(i) odds_claim(report, lapply(rows, `[[`, i)), "")
    c(joint_wald_sentence(report, all, term), paste0(claims, ", ", rows$statistics[own], "."))
  }
  c(
    separation_sentences(report),
    if (length(shown) < length(slopes)) {
      sprintf("The %d strongest of the %d coefficients follow.", length(shown), length(slopes))
    },
    if (length(terms) > 1) "Each odds ratio holds the other predictors constant.",
    unlist(lapply(unique(rows$term), of_term)), entangled_sentences(report, entangled),
    if (any(of_product)) paste("The", italic("Exp(B)"), "of a product is a ratio of odds ratios.")
  )
}

odds_claim <- function(report, row) {
  odds <- paste("the odds that", event_phrase(report, "was"))
  if (!row$per_unit && is.null(row$levels)) {
    return(
      sprintf("The coefficient of %s was %s", row$label, significant_or_not(row$p, report$level))
    )
  }
  if (row$per_unit && !row$found) {
    return(sprintf("The odds were not significantly related to %s", row$label))
  }
  if (row$per_unit) {
    return(
      sprintf(
        "For each additional unit of %s, %s were %s times as high", row$label, odds, row$ratio
      )
    )
  }
  where <- sprintf("where %s was %s", report$labels$terms[row$term], row$levels[2])
  if (row$found) {
    sprintf(
      "%s were %s times as high %s as where it was %s", capitalise(odds), row$ratio, where,
      row$levels[1]
    )
  } else {
    sprintf(
      "The odds did not differ significantly between cases %s and those where it was %s", where,
      row$levels[1]
    )
  }
}

joint_wald_sentence <- function(report, rows, term) {
  own <- which(rows$number == term & is.na(rows$column) & !is.na(rows$p))
  # Inside an interaction, a factor's dummies compare its levels at one value of the other.
  if (length(own) > 0 && length(moderators_of(report, term)) == 0 && report$constant == 1) {
    sprintf(
      "Taken as a whole, %s was %s, Wald %s.", rows$label[own],
      significant_or_not(rows$p[own], report$level),
      stated_chi_squared(rows$wald[own], rows$df[own], rows$p[own])
    )
  }
}
