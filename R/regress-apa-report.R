regression_sentences <- function(x, level = NULL, vcov = NULL, rules = "standard", order = NULL,
                                 bootstrap = NULL, labels = NULL, digits = NULL, number = NULL) {
  bootstrap <- matching_bootstrap(bootstrap, x, level, vcov)
  report <- apa_regression(x, level %||% bootstrap$level %||% usual_level, vcov, "last", labels)
  table <- table_sentence(number)
  predictors <- predictor_sentences(report, bootstrap, digits)
  list(
    c(opening_sentences(report), if (!is.null(bootstrap)) resampling_sentence(bootstrap)),
    model_sentences(report),
    if (length(predictors) > 0) c(table, predictors),
    assumption_sentences(report, rules, order)
  )
}

table_sentence <- function(number) {
  if (!is.null(number)) check_table_number(number)
  paste(
    if (is.null(number)) "The regression table" else paste("Table", number),
    "gives every coefficient."
  )
}

most_reported_steps <- 8

opening_sentences <- function(report) {
  weighted <- if (is.null(report$fit$weights)) "" else "weighted "
  c(
    sprintf(
      "A %s%s was used to predict %s (%s = %s).", weighted, tolower(regression_name(report)),
      outcome_label(report), italic("N"), format_count(report$n)
    ),
    sample_sentences(report$frame, report$n, report$source == "pairwise"),
    subset_sentence(phrase = subset_text(report)),
    if (report$constant == 0) "The model had no constant, so variance is measured about zero.",
    centring_sentence(report), selection_sentences(report), alpha_sentence(report$level),
    note_texts(list(robust_note(report, NULL, "Tests and intervals"), left_out_note(report)))
  )
}

# The `methods` say which limits were used.
selection_sentences <- function(report, methods = block_methods(report$plan)) {
  blocks <- report$plan$blocks[block_methods(report$plan) %in% selection_methods]
  if (length(blocks) == 0) {
    return(NULL)
  }
  offered <- length(unique(unlist(lapply(blocks, `[[`, "terms"))))
  paste0(
    "Selection considered ", offered, " candidate", if (offered > 1) "s", ", ",
    criteria_phrase(report$settings$criteria, methods),
    ". Because the same data chose the terms, the ", italic("p"),
    " values are too small and the results are exploratory."
  )
}

criteria_phrase <- function(criteria, methods) {
  if (criteria$scale == "information") {
    return(paste("by the lowest", toupper(criteria$information)))
  }
  name <- italic(ifelse(limits_are_f(criteria), "F", "p"))
  values <- vapply(c(criteria$to_enter, criteria$to_remove), format, "", nsmall = 2)
  limits <- paste(name, "=", sub("^0", "", values), c("to enter", "to remove"))
  used <- c("forward", "backward") %in% methods | "stepwise" %in% methods
  paste("with", enumerate(limits[used]))
}

model_sentences <- function(report) {
  last <- length(report$columns)
  if (length(report$columns[[last]]) == 0) {
    return("No predictor was in the final model.")
  }
  fit <- lapply(fit_statistics(report), `[`, last)
  test <- model_tests(report)
  summary <- sprintf(
    "The %smodel, with %s, accounted for %s of the variance, %s",
    if (last > 1) "final " else "", terms_phrase(report, report$columns[[last]]),
    share_as_percent(fit$r_squared), stated_share(italic("R"), fit$r_squared)
  )
  c(
    if (last > most_reported_steps) {
      sprintf("The analysis took %d steps.", last)
    } else if (last > 1) {
      step_sentences(report)
    },
    if (is.na(test$p)) {
      c(paste0(summary, "."), note_texts(untestable_notes(report, last)))
    } else {
      sprintf(
        "%s, adjusted %s. The model was %s, %s.", summary,
        stated_share(italic("R"), fit$adj_r_squared), significant_or_not(test$p, report$level),
        stated_f_test(test)
      )
    }
  )
}

step_sentences <- function(report) {
  changes <- change_statistics(report)
  describe <- function(step) describe_step(report, step, lapply(changes, `[`, step))
  vapply(seq_along(report$columns), describe, "")
}

describe_step <- function(report, step, change) {
  removed <- report$steps$removed[[step]]
  moved <- if (length(removed) > 0) removed else report$steps$entered[[step]]
  if (length(moved) == 0) {
    return(sprintf("Step %d changed nothing.", step))
  }
  wording <- if (length(removed) > 0) {
    "removing %s gave up %s"
  } else if (step == 1) {
    "%s accounted for %s"
  } else if (change$r_squared_change < .001) {
    "adding %s accounted for %s more"
  } else {
    "adding %s accounted for a further %s"
  }
  effect <- sprintf(
    wording, terms_phrase(report, moved), share_as_percent(abs(change$r_squared_change))
  )
  symbol <- paste0(if (step > 1) sign_of("change"), italic("R"))
  test <- if (!is.na(change$p_change)) {
    f_test_phrase(change$f_change, change$df1, change$df2, change$p_change, italic)
  }
  statistics <- toString(c(stated_share(symbol, change$r_squared_change), test))
  sprintf("In Step %d, %s of the variance, %s.", step, effect, statistics)
}

terms_phrase <- function(report, columns) {
  enumerate(report$labels$terms[sort(terms_of_columns(report, columns))])
}
