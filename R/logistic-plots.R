logistic_plot <- function(x, which = NULL, terms = NULL, level = usual_level, rules = "standard",
                          style = list()) {
  report <- logistic_report(x, level, "last")
  scene <- list(
    report = report, terms = terms, rules = as_cutoffs(rules), style = style,
    tally = function() prediction_summaries(report)$tally(length(report$columns)),
    subtitle = paste("Event:", event_phrase(report))
  )
  kinds <- list(
    curve = plot_logistic_curves, odds = plot_odds, roc = plot_roc, calibration = plot_calibration,
    influence = plot_logistic_influence, classification = plot_classification
  )
  draw <- function(kind, scene) kind(scene)
  if (is.null(which)) {
    rows <- finite_slopes(report)
    first <- if (length(rows$b) > 0) c(if (has_curves(report)) "curve", "odds")
    overview <- kinds[c(first, "roc", "calibration")]
    scene$strongest <- rows$number[which.max(rows$wald)]
    return(draw_pages(overview, scene, scene$subtitle, draw, titles = TRUE))
  }
  results <- lapply(kinds[check_choice(which, names(kinds), several = TRUE)], draw, scene)
  if (length(results) == 1) results[[1]] else results
}

finite_slopes <- function(report) {
  rows <- logit_coefficients(report, length(report$columns))
  lapply(rows, `[`, which(rows$column > 0 & !is.na(rows$b)))
}

plot_odds <- function(scene) {
  rows <- finite_slopes(scene$report)
  if (length(rows$b) == 0) refuse("The model has no finite odds ratio to plot.")
  size <- readable_size(0.85)
  margins <- graphics::par("mai")
  room <- floor(
    (graphics::par("fin")[2] - sum(margins[c(1, 3)])) / line_inches(min(readable_sizes(size)))
  )
  shown <- lapply(rows, `[`, sort(utils::head(order(-rows$wald), max(room, 1))))
  count <- length(shown$b)
  width <- min(max(text_inches(shown$label, size)), 0.45 * graphics::par("fin")[1])
  on.exit(graphics::par(mai = margins))
  graphics::par(mai = replace(margins, 2, max(width + margin_line_inches(), margins[2])))

  scene$style[c("log", "yaxt")] <- list("x", "n")
  x <- lapply(shown[c("odds_ratio", "lower", "upper")], function(x) pmin(pmax(x, 1e-30), 1e30))
  main <- if (count < length(rows$b)) sprintf(
    "The %d Strongest Odds Ratios", count
  ) else "Odds Ratios"
  open_canvas(scene, c(1, unlist(x)), c(0.5, count + 0.5), main, "Odds Ratio", "")
  labels <- fit_labels(shown$label, width, graphics::par("pin")[2] / count, size)
  graphics::mtext(
    labels$text, 2, 0.5, at = count:1, las = 1, cex = labels$size * graphics::par("cex")
  )
  draw_guides(v = 1)
  graphics::segments(x$lower, count:1, x$upper, col = plot_colours$case, lwd = 1.5)
  graphics::points(x$odds_ratio, count:1, pch = 15, col = plot_colours$case)
  list2DF(rows[c("term", "odds_ratio", "lower", "upper")])
}

plot_roc <- function(scene) {
  tally <- scene$tally()
  curve <- roc_curve(tally)
  drawn <- lapply(curve, `[`, evenly(length(curve$true), most_drawn_cases))
  open_canvas(scene, 0:1, 0:1, "ROC Curve", "1 - Specificity", "Sensitivity")
  draw_guides(0, 1)
  graphics::lines(drawn$false, drawn$true, col = plot_colours$case, lwd = 2)
  area <- paste("Area =", format_numbers(roc_area(tally, usual_level)$area))
  draw_legend(NULL, NULL, area, places = "bottomright")
  data.frame(cut = c(0, tally$p), sensitivity = curve$true, specificity = 1 - curve$false)
}

plot_calibration <- function(scene) {
  groups <- hosmer_lemeshow_groups(scene$tally())
  shares <- list(
    n = groups$n, predicted = groups$expected / groups$n, observed = groups$events / groups$n
  )
  limits <- range(shares$predicted, shares$observed)
  open_canvas(scene, limits, limits, "Calibration", "Predicted Share", "Observed Share")
  draw_guides(0, 1)
  graphics::lines(shares$predicted, shares$observed, col = plot_colours$case)
  graphics::points(shares$predicted, shares$observed, pch = 16, col = plot_colours$case)
  list2DF(shares)
}

plot_logistic_influence <- function(scene) {
  values <- used_logistic_values(scene$report$fit, c("lever", "sresid", "cook"))
  x <- values$lever
  y <- values$sresid
  limit <- scene$rules$outlier
  open_canvas(
    scene, grDevices::extendrange(c(0, x)), c(1.25 * y, -limit, limit), "Influence (Area: Cook's)",
    "Leverage", "Studentized Residual"
  )
  if (length(x) > most_drawn_cases) draw_cases(x[!is.na(y)], y[!is.na(y)])
  draw_guides(h = c(-limit, limit))
  cook <- values$cook / influence_limit(scene$rules, scene$report)
  draw_cook_bubbles(x, y, cook)
  flag_cases(x, y, values$case, ifelse(cook >= 1 | abs(y) >= limit, 1 + cook, 0), mark = FALSE)
  list2DF(values[c("case", "lever", "sresid", "cook")])
}

plot_classification <- function(scene) {
  report <- scene$report
  values <- used_logistic_values(report$fit, "pred")
  breaks <- seq(0, 1, .05)
  bins <- findInterval(values$pred, breaks, left.open = TRUE, all.inside = TRUE)
  counts <- matrix(count_by(bins + 20 * values$event, 40, values$counts), 20)
  tops <- rowSums(counts)
  open_canvas(
    scene, 0:1, c(0, 1.3 * tops), "Observed Groups and Predicted Probabilities",
    "Predicted Probability", "Frequency"
  )
  colours <- series_colours(2)
  graphics::rect(
    breaks[-21], c(0 * tops, counts[, 1]), breaks[-1], c(counts[, 1], tops),
    col = rep(colours, each = 20), border = "white"
  )
  draw_guides(v = report$settings$cut)
  draw_legend(
    breaks[-1], tops, outcome_labels(report), fill = colours, places = c("topright", "topleft")
  )
  data.frame(from = breaks[-21], to = breaks[-1], others = counts[, 1], events = counts[, 2])
}
