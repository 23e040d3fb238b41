explore_plot <- function(x, which = "boxplot", terms = NULL, style = list()) {
  headings <- c(
    boxplot = "Boxplot", histogram = "Histogram", qq = "Normal Q-Q Plot", bar = "Means",
    line = "Means"
  )
  check_choice(which, names(headings))
  names <- if (is.null(terms)) x$outcomes else check_choice(terms, x$outcomes, several = TRUE)
  least <- if (which == "qq") 2 else 1
  samples <- Filter(function(own) {
    own$term %in% names && length(own$tally$n) >= least
  }, explored_samples(x))
  if (length(samples) == 0) refuse("No group has enough values for this plot.")
  owners <- vapply(samples, `[[`, "", "term")
  is_single <- which %in% c("histogram", "qq")
  panels <- if (is_single) samples else split(samples, factor(owners, unique(owners)))
  main <- if (length(panels) == 1) headings[[which]] else ""
  draw <- if (is_single) draw_sample else draw_samples
  draw_pages(panels, list(style = style), headings[[which]], function(panel, scene) {
    draw(scene, x, panel, which, main)
  })
}

draw_sample <- function(scene, x, sample, which, main) {
  label <- variable_labels(x$frame, sample$term)
  if (length(x$factors) > 0) label <- with_contrast(label, cell_name(sample$cell$labels))
  if (which == "histogram") {
    return(draw_histogram(scene, sample$values, sample$counts, main, label))
  }
  own <- describe_tally(sample$tally)
  ranked <- rank_cases(sample$cases, (sample$values - own$mean) / own$sd, sample$counts)
  draw_qq(scene, ranked, main, label, own$mean, own$sd)
}

draw_samples <- function(scene, x, samples, which, main) {
  factors <- variable_labels(x$frame, x$factors)
  titles <- list(
    main = main, x = paste(factors, collapse = " / "),
    y = variable_labels(x$frame, samples[[1]]$term)
  )
  named <- function(chosen) vapply(samples, function(own) cell_name(own$cell$labels[chosen]), "")
  if (which == "boxplot") {
    groups <- lapply(samples, function(own) c(own, list(hinges = hinges_of(own$tally))))
    return(draw_boxplots(scene, groups, titles, category_codes(named(TRUE))))
  }
  first <- seq_along(factors) == 1
  means <- bind_fields(lapply(samples, explored_statistics))
  places <- named(first)
  lines <- named(!first)
  bars <- list(
    x = match(places, unique(places)), y = means$mean, line = match(lines, unique(lines)),
    lower = means$lower, upper = means$upper
  )
  titles[c("x", "y", "lines")] <- list(
    toString(factors[first]), paste("Mean of", titles$y), cell_name(factors[!first])
  )
  scene$subtitle <- "With 95% intervals."
  draw_series(scene, bars, titles, category_codes(unique(places)), unique(lines), which == "line")
}
