slopes_plot <- function(x, which = "lines", level = NULL, vcov = NULL, style = list()) {
  check_choice(which, c("lines", "johnson_neyman"))
  study <- study_slopes(x, level, vcov)
  scene <- list(style = style)
  if (which == "lines") draw_predictions(scene, study) else draw_regions(scene, study)
}

# The outcome along the predictor, with a line for each value of the first moderator and a panel
# for each of the second.
draw_predictions <- function(scene, study, main = "Simple Slopes", as_profile = FALSE) {
  report <- study$report
  focal <- study$focal
  others <- Filter(function(probe) probe$name != focal$name, study$moderators)
  if (!as_profile) {
    focal$at <- seq_along(focal$levels)
    focal$called <- focal$level_labels
  }
  codes <- if (length(focal$at) > 0) category_codes(probe_texts(focal))
  if (is.null(codes)) focal$at <- seq(focal$range[1], focal$range[2], length.out = 60)
  probes <- c(list(focal), others)
  grid <- probe_grid(c(probes, study$held))
  tested <- test_rows(report, rows_at(report, c(probes, study$held), grid$points))
  place <- function(i) if (i > length(probes)) rep(1L, grid$size) else grid$places[[i]]
  curves <- data.frame(
    x = unname((codes %||% focal$at)[place(1)]), y = tested$estimate, lower = tested$lower,
    upper = tested$upper, line = place(2), panel = place(3)
  )
  lines <- if (length(others) > 0) others[[1]]
  cases <- if (is.null(codes)) {
    list(x = focal$values, y = as.double(frame_outcome(report$frame)), line = case_places(lines))
  }
  titles <- list(x = focal$label, y = outcome_label(report), lines = lines$label)
  panels <- if (length(others) > 1) point_phrases(others[2], "=") else main
  panel_of <- if (length(others) > 1 && !is.null(cases)) case_places(others[[2]])
  scene$heights <- c(curves$lower, curves$upper, if (!is.null(cases)) range(cases$y))
  draw_pages(seq_along(panels), scene, main, titles = TRUE, function(i, scene) {
    own <- if (is.null(panel_of)) cases else lapply(cases, `[`, panel_of %in% i)
    names <- if (!is.null(lines)) brief_texts(lines)
    draw_curves(scene, curves[curves$panel == i, ], c(titles, main = panels[i]), names, codes, own)
  })
  curves
}

brief_texts <- function(probe) {
  long <- c("1 SD below the mean", "1 SD above the mean", " percentile")
  replace_all(probe_texts(probe), long, c("-1 SD", "+1 SD", ""))
}

# Which of a moderator's values each case has, if it has only a few.
case_places <- function(probe) {
  if (!is.null(probe) && !has_regions(probe)) {
    match(probe$values, probe$levels[probe$at] %||% probe$at)
  }
}

draw_regions <- function(scene, study) {
  report <- study$report
  probe <- study$moderators[[1]]
  regions <- johnson_neyman(report, study$focal, study$moderators) %||% refuse(
    "The Johnson-Neyman plot needs a first moderator that is numeric, with more than two values."
  )
  grid <- probe_grid(study$moderators[-1])
  lines <- split(list2DF(regions), regions$line)
  main <- "Johnson-Neyman Plot"
  drawn <- draw_pages(unname(lines), scene, main, titles = TRUE, function(line, scene) {
    x <- sort(c(seq(probe$range[1], probe$range[2], length.out = 100), line$from[-1]))
    rows <- effects_along(report, study$focal, study$moderators, grid, line$point[1], x)
    tested <- test_rows(report, if (length(rows) == 1) rows[[1]] else rows[[line$contrast[1]]])
    title <- if (grid$size > 1) point_phrases(study$moderators[-1], "=")[line$point[1]]
    ylab <- capitalise(effect_name(study$focal, line$contrast[1]))
    title <- title %||% if (length(lines) == 1) main else ""
    open_canvas(scene, x, c(0, tested$lower, tested$upper), title, probe$label, ylab)
    colours <- c("grey55", plot_colours$case)
    for (i in seq_along(line$from)) {
      own <- x >= line$from[i] & x <= line$to[i]
      draw_band(x[own], tested$lower[own], tested$upper[own], colours[1 + abs(line$sign[i])])
    }
    graphics::lines(x, tested$estimate, lwd = 2)
    graphics::abline(h = 0)
    if (length(line$from) > 1) draw_guides(v = line$from[-1])
    graphics::rug(probe$values[evenly(length(probe$values), 500)], quiet = TRUE)
    draw_legend(rep(x, 3), c(tested$lower, tested$upper, 0 * x),
      c("Not significant", "Significant"),
      fill = faded(colours, 0.25), border = NA
    )
    data.frame(x, b = tested$estimate, lower = tested$lower, upper = tested$upper)
  })
  if (length(drawn) == 1) drawn[[1]] else drawn
}

# Adjusted means along the first probe.
draw_profile <- function(scene, report, probes, held = list()) {
  study <- list(report = report, focal = probes[[1]], moderators = probes[-1], held = held)
  scene$subtitle <- if (length(probes) < 3) paste("With", format_percent(report$level), "intervals")
  draw_predictions(scene, study, "Estimated Marginal Means", as_profile = TRUE)
}
