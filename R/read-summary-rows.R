# Rows such as "Mean" and "SD" that people keep under their data.

plain_summary_labels <- paste0(
  "^((grand |overall )?(means?|totals?)|median|variance|minimum|maximum|skew(ness)?|kurtosis|",
  "st(d|andard)? ?(dev|deviation|error))$"
)

# These may also be a person, a state or an answer. Most can be told by their numbers.
doubtful_summary_labels <- list(
  mean = mean, average = mean, avg = mean, m = mean, sd = stats::sd, std = stats::sd, sum = sum,
  total = sum, min = min, max = max, n = length, count = length, var = stats::var, se = NULL,
  sem = NULL, mode = NULL, range = NULL
)

most_summary_rows <- 15

# The numbers of those rows and of any notes under them. The first has a label that no case above
# has in its column.
summary_rows <- function(columns, empty) {
  last <- utils::tail(which(!empty), most_summary_rows)
  text_of <- function(x, rows) if (is.list(x)) cell_text(x[rows]) else as.character(x[rows])
  cells <- do.call(cbind, lapply(columns, text_of, last))
  first <- max.col(!is.na(cells), "first")
  written <- cells[cbind(seq_along(last), first)]
  labels <- trimws(gsub(" +", " ", gsub("[.:=_]|[(].*[)]", " ", tolower(written))))
  plain <- grepl(plain_summary_labels, labels)
  labelled <- plain | labels %in% names(doubtful_summary_labels)
  is_note <- rowSums(matrix(looks_numeric(cells), nrow(cells))) == 0
  only_such_follow <- rev(cumprod(rev(labelled | is_note))) == 1
  # A mean goes by many names, but an SD is often just under it.
  over_sd <- c(grepl("^(sd|std|standard dev)", labels[-1]), FALSE) & !looks_numeric(written)
  begins_summaries <- function(i) {
    above <- seq_len(last[i] - 1)
    own <- na.omit(text_of(columns[[first[i]]], above))
    is_apart <- plain[i] || empty[last[i] - 1] || all(looks_numeric(own))
    statistic <- if (labelled[i]) doubtful_summary_labels[[labels[i]]] else mean
    is_confirmed <- only_such_follow[i] || labels[i] == "mean" || over_sd[i]
    !written[i] %in% c(own, written[-i]) && is_confirmed &&
      (only_such_follow[i] && is_apart ||
        is_summary_of(statistic, lapply(columns, text_of, c(above, last[i]))))
  }
  start <- Find(begins_summaries, which((labelled | over_sd) & last > which(!empty)[1]))
  if (!is.null(start)) {
    mention(
      "Passed over as summaries under the data, and not cases:",
      "{enumerate(dQuote(written[start:length(last)], FALSE))}."
    )
    last[start]:length(empty)
  }
}

# Whether, in every column of numbers, the last is that statistic of the others as it might be
# rounded.
is_summary_of <- function(statistic, columns) {
  agrees <- vapply(columns, function(text) {
    numbers <- suppressWarnings(as.numeric(chartr(",", ".", text)))
    last <- numbers[length(numbers)]
    others <- na.omit(numbers[-length(numbers)])
    if (is.null(statistic) || is.na(last) || length(others) == 0) {
      return(NA)
    }
    decimals <- nchar(sub("^[^.,]*[.,]?", "", text[length(text)]))
    abs(statistic(others) - last) <= 0.51 * 10^-min(decimals, 6)
  }, NA)
  any(agrees, na.rm = TRUE) && all(agrees, na.rm = TRUE)
}
