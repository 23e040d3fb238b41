most_bars <- 50

frequencies_plot <- function(x, which = NULL, terms = NULL, percent = FALSE, style = list()) {
  if (!is.null(which)) check_choice(which, c("bar", "line", "histogram"))
  check_flag(percent)
  names <- names(Filter(function(tallied) length(tallied$n) > 0, x$tallies))
  if (!is.null(terms)) names <- check_choice(terms, names, several = TRUE)
  if (length(names) == 0) refuse("No variable has a value to plot.")
  draw_pages(setNames(nm = names), list(style = style), "Frequencies", function(name, scene) {
    tallied <- x$tallies[[name]]
    titles <- list(
      main = if (length(names) == 1) "Frequencies" else "", x = variable_labels(x$frame, name),
      y = if (percent) "Percent" else "Frequency"
    )
    count <- length(tallied$n)
    is_spread <- count > most_bars || is.null(which) && count > 12
    if (is.numeric(tallied$values) && (is_spread || identical(which, "histogram"))) {
      return(draw_histogram(scene, as.double(tallied$values), tallied$n, titles$main, titles$x))
    }
    shown <- sort(utils::head(order(-tallied$n), most_bars))
    if (count > most_bars) titles$x <- sprintf("%s (the %d most frequent)", titles$x, most_bars)
    heights <- tallied$n[shown] * if (percent) 100 / sum(tallied$n) else 1
    codes <- category_codes(shown_values(x$frame, name, tallied$values[shown]))
    bars <- one_series(heights)
    draw_series(scene, bars, titles, codes, joined = identical(which, "line"))
  })
}
