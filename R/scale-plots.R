reliability_plot <- function(x, style = list()) {
  r <- item_statistics(x$covariance, x$means)$r
  titles <- list(main = "Items and the Rest of Their Scale", x = "Item", y = "Correlation")
  bars <- one_series(r)
  drawn <- draw_bars(list(style = style), bars, titles, category_codes(item_labels(x)))
  draw_guides(h = .3)
  drawn
}
