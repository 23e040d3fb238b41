most_reported_predictors <- 10
beta_sizes <- c(negligible = 0, small = .1, medium = .3, large = .5)

predictor_sentences <- function(report, bootstrap = NULL, digits = NULL) {
  rows <- with_bootstrap(coefficient_statistics(report), report, bootstrap)
  slopes <- which(rows$column > 0 & !is.na(rows$p))
  if (length(slopes) == 0) {
    return(NULL)
  }
  shown <- sort(utils::head(slopes[order(-abs(rows$t[slopes]))], most_reported_predictors))
  terms <- sort(terms_of_columns(report, rows$column[slopes]))
  entangled <- terms[rowSums(related_terms(report, terms)) > 0]
  rows <- read_slopes(report, lapply(rows, `[`, shown), entangled, !is.null(bootstrap), digits)
  # A factor's comparisons stay with its test, and other slopes that say nothing go together.
  assign <- report$design$assign
  absent <- !rows$found & !rows$term %in% assign[duplicated(assign)]
  of_term <- function(term) {
    own <- which(rows$term == term)
    claims <- vapply(own, function(i) slope_claim(report, lapply(rows, `[[`, i)), "")
    c(whole_term_sentence(report, term), paste0(claims, ", ", rows$statistics[own], "."))
  }
  c(
    if (length(shown) < length(slopes)) {
      sprintf("The %d strongest of the %d coefficients follow.", length(shown), length(slopes))
    },
    if (length(terms) > 1) "Each coefficient holds the other predictors constant.",
    unlist(lapply(unique(rows$term[!absent]), of_term)),
    absent_sentence(rows$label[absent], rows$statistics[absent]),
    # Where predictors overlap much, a beta says little of the size of an association.
    size_sentences(report, lapply(rows, `[`, rows$found & rows$per_unit & rows$vif < 5)),
    entangled_sentences(report, entangled)
  )
}

# Adds to the slopes their `statistics` and `difference` as text, whether one was `found`, and their
# names.
read_slopes <- function(report, rows, entangled, resampled, digits) {
  decimals <- apa_decimals(rows$b, rows$se, digits)
  tests <- if (resampled) {
    stated("SE", rows$se, decimals)
  } else {
    stated_t(rows$t, report$df[rows$model], rows$p)
  }
  rows$statistics <- paste(
    stated("B", rows$b, decimals), stated_interval(report$level, rows$lower, rows$upper, decimals),
    paste(sign_of("beta"), "=", format_numbers(rows$beta, digits %||% 2)), tests,
    stated_share(italic("sr"), rows$part_squared, 3),
    sep = ", "
  )
  amounts <- format_numbers(abs(rows$b), decimals, leading_zero = TRUE)
  rows$difference <- paste(amounts, "units", ifelse(rows$b > 0, "higher", "lower"))
  rows$found <- if (resampled) rows$lower * rows$upper > 0 else is_significant(rows$p, report$level)
  name_slopes(report, rows, entangled)
}

# Adds each `term` and `label`, any `levels` that it compares, and whether it reads `per_unit`.
name_slopes <- function(report, rows, entangled) {
  rows$term <- report$design$assign[rows$column]
  rows$label <- column_labels(report, rows$column)
  alone <- !rows$term %in% entangled
  rows$levels <- Map(
    function(column, alone) if (alone) compared_levels(report, column), rows$column, alone
  )
  for (i in which(lengths(rows$levels) > 0)) {
    rows$levels[[i]] <- sub("^(TRUE|FALSE)$", "\\L\\1", rows$levels[[i]], perl = TRUE)
    compared <- paste(rev(rows$levels[[i]]), collapse = " vs. ")
    rows$label[i] <- sprintf("%s (%s)", report$labels$terms[rows$term[i]], compared)
  }
  is_score <- function(term) {
    pieces <- report$design$pieces[[term]]
    is.null(pieces) || identical(unname(pieces), list(""))
  }
  rows$per_unit <- alone & lengths(rows$levels) == 0 & vapply(rows$term, is_score, NA)
  rows
}

# What a coefficient says, in the data's units where it has a plain meaning.
slope_claim <- function(report, row) {
  outcome <- paste("Predicted", report$labels$outcome)
  if (row$per_unit) {
    return(sprintf("%s was %s for each additional unit of %s", outcome, row$difference, row$label))
  }
  if (row$found && !is.null(moderation <- moderation_claim(report, row))) {
    return(moderation)
  }
  if (is.null(row$levels)) {
    return(
      sprintf("The coefficient of %s was %ssignificant", row$label, if (row$found) "" else "not ")
    )
  }
  where <- sprintf("where %s was %s", report$labels$terms[row$term], row$levels[2])
  if (row$found) {
    sprintf("%s was %s %s than where it was %s", outcome, row$difference, where, row$levels[1])
  } else {
    template <- "%s did not differ significantly between cases %s and those where it was %s"
    sprintf(template, outcome, where, row$levels[1])
  }
}

# Which way a product of a score and one other variable changes that score's slope, or NULL.
moderation_claim <- function(report, row) {
  pieces <- report$design$pieces[[row$term]]
  scores <- names(pieces)[vapply(pieces, identical, NA, "")]
  if (length(pieces) != 2 || length(scores) == 0 || length(moderators_of(report, row$term)) > 0) {
    return(NULL)
  }
  other <- setdiff(names(pieces), scores[1])
  labels <- variable_labels(report$frame, c(scores[1], other))
  levels <- dummy_levels(report, other)
  place <- match(row$column, which(report$design$assign == row$term))
  change <- sprintf("The slope of %s was %s", labels[1], row$difference)
  if (length(scores) == 2) {
    sprintf("%s for each additional unit of %s", change, labels[2])
  } else if (length(levels) == length(pieces[[other]]) + 1) {
    sprintf(
      "%s where %s was %s than where it was %s", change, labels[2], levels[place + 1], levels[1]
    )
  }
}

whole_term_sentence <- function(report, term) {
  columns <- solution_columns(report, length(report$columns))
  own <- intersect(which(report$design$assign == term), columns)
  # Inside an interaction, a factor's dummies compare its levels at one value of the other.
  is_whole <- length(own) > 1 && length(moderators_of(report, term)) == 0
  test <- if (is_whole && report$constant == 1) {
    test_hypothesis(report, outer(own, columns, `==`))$joint
  }
  if (isTRUE(test$p >= 0)) {
    sprintf(
      "Taken as a whole, %s was %s, %s.", report$labels$terms[term],
      significant_or_not(test$p, report$level), stated_f_test(test)
    )
  }
}

# Says at which values of its moderators each coefficient holds.
entangled_sentences <- function(report, entangled) {
  products <- attr(report$fit$terms, "order")[report$fit$assign] > 1
  # An empty cell moves the place where the other coefficients hold.
  has_gap <- anyNA(report$fit$coefficients[report$fit$assign > 0][products])
  held <- lapply(entangled, function(term) {
    values <- vapply(moderators_of(report, term), resting_value, "", report = report)
    if (length(values) > 0 && !anyNA(values) && !has_gap) {
      where <- paste(variable_labels(report$frame, names(values)), "was", values)
      paste(report$labels$terms[term], "where", enumerate(where))
    }
  })
  if (any(lengths(held) > 0)) {
    template <- "Because of the interaction, the coefficients describe %s."
    moderated <- lengths(lapply(entangled, moderators_of, report = report)) > 0
    others <- entangled[moderated & lengths(held) == 0]
    c(
      sprintf(template, enumerate_clauses(unlist(held))),
      if (length(others) > 0) {
        sprintf("That of %s cannot be read on its own.", enumerate(report$labels$terms[others]))
      }
    )
  } else if (length(entangled) > 0) {
    "A term that is also part of a product or a power cannot be read on its own."
  }
}

absent_sentence <- function(labels, statistics) {
  if (length(labels) == 1) {
    sprintf("The coefficient of %s was not significant, %s.", labels, statistics)
  } else if (length(labels) > 1) {
    listed <- enumerate_clauses(paste0(labels, ", ", statistics))
    sprintf("These coefficients were not significant: %s.", listed)
  }
}

# The course's words for the betas, and the largest in the data's own units.
size_sentences <- function(report, rows) {
  if (length(rows$beta) == 0 || anyNA(rows$beta) || report$constant == 0) {
    return(NULL)
  }
  words <- factor(size_word(rows$beta, beta_sizes), rev(names(beta_sizes)))
  groups <- vapply(split(rows$label, words, drop = TRUE), enumerate, "", most = Inf)
  top <- which.max(abs(rows$beta))
  change <- abs(rows$beta[top]) * sqrt(report$total / (report$n - 1))
  shown <- function(x) format_numbers(x, apa_decimals(x, NA), leading_zero = TRUE)
  c(
    sprintf(
      "Judged by %s, the association was %s.", sign_of("beta"),
      enumerate_clauses(paste(names(groups), "for", groups))
    ),
    if (is.null(report$fit$weights) && report$source != "pairwise") {
      sprintf(
        "One standard deviation more of %s (%s units) went with %s units %s of %s.",
        rows$label[top], shown(change / abs(rows$b[top])), shown(change),
        if (rows$b[top] > 0) "more" else "less", outcome_label(report)
      )
    }
  )
}
