# Rows such as "Mean" and "SD" that people keep under their data.

plain_summary_labels <- paste0(
  "^((grand |overall )?(means?|totals?)|median|variance|sd|std|sem|",
  "st(d|andard)? ?(dev|deviation|error)|minimum|maximum|skew(ness)?|kurtosis)$"
)

# These may also be a person's name, or an answer. Some can be told by their numbers.
doubtful_summary_labels <- list(
  average = mean, avg = mean, m = mean, sum = sum, min = min, max = max, n = length, count = length,
  se = NULL, var = NULL, mode = NULL, range = NULL
)

most_summary_rows <- 15

# The numbers of those rows. Each begins with a label that no case above has in that column.
summary_rows <- function(columns, empty) {
  last <- utils::tail(which(!empty), most_summary_rows)
  text_of <- function(x, rows) if (is.list(x)) cell_text(x[rows]) else as.character(x[rows])
  cells <- do.call(cbind, lapply(columns, text_of, last))
  first <- max.col(!is.na(cells), "first")
  written <- cells[cbind(seq_along(last), first)]
  labels <- trimws(gsub(" +", " ", gsub("[.:=_]|[(].*[)]", " ", tolower(written))))
  plain <- grepl(plain_summary_labels, labels)
  labelled <- plain | labels %in% names(doubtful_summary_labels)
  trailing <- which(rev(cumprod(rev(labelled))) == 1 & last > which(!empty)[1])
  for (i in trailing) {
    above <- seq_len(last[i] - 1)
    own <- na.omit(text_of(columns[[first[i]]], above))
    if (written[i] %in% own) next
    statistic <- doubtful_summary_labels[[labels[i]]]
    if (plain[i] || empty[last[i] - 1] || all(looks_numeric(own)) ||
      is_summary_of(statistic, lapply(columns, text_of, c(above, last[i])))) {
      mention(
        "Passed over as summaries under the data, and not cases:",
        "{enumerate(dQuote(written[i:length(last)], FALSE))}."
      )
      return(last[i]:length(empty))
    }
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
