stated_alpha <- function(x, level) {
  own <- scale_alpha(x$covariance, x$n, level)
  paste0(
    "Cronbach's ", sign_of("alpha"), " = ", format_numbers(own$alpha, 2), ", ",
    stated_interval(level, own$lower, own$upper, 2, leading_zero = FALSE),
    if (!is.na(own$omega)) {
      paste0(", McDonald's ", sign_of("omega"), " = ", format_numbers(own$omega, 2))
    }
  )
}

reliability_apa_table <- function(x, level = usual_level, labels = NULL) {
  x$frame <- in_words(x$frame, labels)
  data <- c(
    item_descriptives(x), item_statistics(x$covariance, x$means)[c("r", "alpha_if_deleted")]
  )
  note <- sprintf("%s = %s. %s.", italic("N"), format_count(x$n), stated_alpha(x, level))
  new_table(data, "Item Statistics and Reliability", list(term = stub("Item", item_labels(x))),
    columns = c(describing_columns(2)[-1], list(
      r = column(paste("Item-rest", italic("r")), decimals = 2),
      alpha_if_deleted = column(paste(sign_of("alpha"), "if deleted"), decimals = 2)
    )),
    notes = lapply(c(note, subset_sentence(x$frame), item_warnings(x)), remark)
  )
}

# The words are George and Mallery's (2003).
alpha_words <- c(
  unacceptable = -Inf, poor = .5, questionable = .6, acceptable = .7, good = .8, excellent = .9
)

reliability_sentences <- function(x, level = usual_level, labels = NULL) {
  x$frame <- in_words(x$frame, labels)
  alpha <- scale_alpha(x$covariance, x$n, level)$alpha
  if (is.na(alpha)) {
    return(list("The items' sum did not vary, so it has no reliability."))
  }
  without <- item_statistics(x$covariance, x$means)$alpha_if_deleted
  best <- which.max(without)
  list(c(
    sprintf(
      "The internal consistency of the %d items was %s (%s = %s), %s.", length(x$names),
      size_word(max(alpha, 0), alpha_words), italic("N"), format_count(x$n), stated_alpha(x, level)
    ),
    if (length(x$reversed) > 0) {
      sprintf("Scores on %s were reversed first.", enumerate(variable_labels(x$frame, x$reversed)))
    },
    sample_sentences(x$frame, x$n), item_warnings(x),
    if (isTRUE(without[best] > alpha + .02) && length(opposed_items(x)) == 0) {
      sprintf(
        "Without %s, %s would be %s.", item_labels(x)[best], sign_of("alpha"),
        format_numbers(without[best], 2)
      )
    }
  ))
}
